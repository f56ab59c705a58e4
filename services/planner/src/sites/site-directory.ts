import { setTimeout as sleep } from 'node:timers/promises';
import { ForageError, Guide, OWNER, type Viewer } from '@forage/api';
import { type Catalog, geographyKey, type SiteRecord, siteNotBuilt } from '@forage/catalog';
import { nearestSites, type Point } from '@forage/geo';
import { type EventBus, type Logger, SITE_EVENTS } from '@forage/platform';
import { warmUpRouters } from '../warm-up.ts';
import type { ModelCache, SiteRecords } from './model-cache.ts';
import { builtSiteAt, NEARBY_METERS, noSiteAt } from './site-choice.ts';
import type { SiteModel } from './site-model.ts';

/** After an event, requests wait this long for the change. Then what is in memory answers them. */
const GRACE_MS = 500;
/** A load that takes longer goes on, and a later refresh finds it done. Meanwhile other sites get their turn. */
const MAX_TURN_MS = 5000;

/** Knows which version each site serves, so that a request for a loaded site does not depend on the store. */
export class SiteDirectory {
  /** A server loads a site whose map has changed, in use or not, since its next walk would wait for that. */
  loadsChangedMaps = false;
  readonly #sites = new Map<string, SiteRecords>();
  readonly #changing = new Map<string, Promise<unknown>>();
  /** The records that are kept because their successors could not be loaded. */
  readonly #outdated = new WeakSet<SiteRecords>();
  /** Refreshes run one at a time, so that an older reading never replaces a newer one. */
  #refreshed: Promise<unknown> = Promise.resolve();
  #knowsAllSites = false;

  constructor(
    private readonly catalog: Catalog,
    private readonly models: ModelCache,
    private readonly bus: EventBus,
    private readonly logger: Logger,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.bus.subscribe({ topic: SITE_EVENTS, handle: ({ siteId }) => this.#noteChange(siteId) });
  }

  /** Version 0 is the serving one. */
  async open(
    siteId: string,
    version: number,
    viewer = OWNER,
  ): Promise<{ site: SiteRecord; model: SiteModel }> {
    try {
      return await this.#open(siteId, version, viewer);
    } catch (error) {
      if (ForageError.from(error).reason !== 'MAP_CHANGED') throw error;
      await this.refresh(siteId);
      return this.#open(siteId, version, viewer);
    }
  }

  async #open(
    siteId: string,
    version: number,
    viewer: Viewer,
  ): Promise<{ site: SiteRecord; model: SiteModel }> {
    await this.#changing.get(siteId);
    let records = this.#sites.get(siteId);
    if (!records || !(version || records.site.servingVersion) || version > records.site.latestVersion) {
      // It may be newer than the last poll.
      records = {
        site: await this.catalog.requireSite(siteId),
        guide: await this.catalog.guides.get(siteId),
      };
      await this.refresh(siteId);
    }
    const { site } = records;
    const view = await this.catalog.siteViews.require(site, viewer);
    if (!version && !site.servingVersion) throw siteNotBuilt(siteId);
    const model = await this.models.get(records, version || site.servingVersion);
    await this.catalog.siteViews.requireVersion(site, model.version, viewer);
    return { site: view, model };
  }

  /** The id of the site for a request that names none. */
  async siteAt(start: Point, viewer = OWNER): Promise<string> {
    await Promise.all(this.#changing.values());
    if (!this.#knowsAllSites) await this.refreshAll();
    // The view of a built site may take a read, and lies within a margin of its stored bounds.
    const near = new Set(nearestSites(this.known(), start, 2 * NEARBY_METERS));
    const candidates = this.known().filter((site) => !site.servingVersion || near.has(site));
    const sites = await this.catalog.siteViews.of(candidates, viewer);
    const site = builtSiteAt(sites, start);
    if (!site) throw noSiteAt(sites, start);
    return site.siteId;
  }

  known(): SiteRecord[] {
    return [...this.#sites.values()].map(({ site }) => site);
  }

  outdatedCount(): number {
    return [...this.#sites.values()].filter((records) => this.#outdated.has(records)).length;
  }

  refresh(siteId: string): Promise<void> {
    return this.#inTurn(async () => {
      const site = await this.catalog.sites.get({ siteId });
      if (site) await this.#adopt({ site, guide: await this.catalog.guides.get(siteId) });
      else this.#sites.delete(siteId);
    });
  }

  refreshAll(): Promise<void> {
    return this.#inTurn(async () => {
      const gone = new Set(this.#sites.keys());
      const guides = await this.catalog.guides.all();
      for (const site of await this.catalog.sites.list()) {
        const { siteId } = site;
        gone.delete(siteId);
        await this.#adopt({ site, guide: guides.get(siteId) ?? Guide.create({ siteId }) });
      }
      for (const siteId of gone) this.#sites.delete(siteId);
      this.#knowsAllSites = true;
    });
  }

  /** A site that is in use moves to its new version or guide only once that is in memory. */
  async #adopt(records: SiteRecords): Promise<void> {
    const { site } = records;
    const known = this.#sites.get(site.siteId);
    const isInUse = known !== undefined && this.models.has(known, known.site.servingVersion);
    const hasNewMap = known !== undefined && geographyKey(known.guide) !== geographyKey(records.guide);
    try {
      if (site.servingVersion && (isInUse || (hasNewMap && this.loadsChangedMaps))) {
        const loading = this.models.get(records, site.servingVersion);
        const model = await Promise.race([loading, sleep(MAX_TURN_MS, undefined, { ref: false })]);
        if (!model && isInUse) return;
        if (model && hasNewMap) await warmUpRouters(model);
      }
    } catch (error) {
      if (!(error instanceof ForageError)) throw error;
      this.logger.error({ site: site.siteId, reason: error.reason }, 'new version not loaded');
      if (isInUse) return void this.#outdated.add(known);
    }
    this.#sites.set(site.siteId, records);
  }

  async #noteChange(siteId: string): Promise<void> {
    const refreshing = this.refresh(siteId);
    const grace = Promise.race([refreshing.catch(() => {}), sleep(GRACE_MS, undefined, { ref: false })]);
    this.#changing.set(siteId, grace);
    await grace;
    if (this.#changing.get(siteId) === grace) this.#changing.delete(siteId);
    await refreshing;
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#refreshed.then(task);
    this.#refreshed = done.catch(() => {});
    return done;
  }
}
