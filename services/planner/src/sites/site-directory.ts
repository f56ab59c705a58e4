import { setTimeout as sleep } from 'node:timers/promises';
import { ForageError, type Site } from '@forage/api';
import type { Point } from '@forage/geo';
import {
  type Catalog,
  type EventBus,
  type Logger,
  type PlatformConfig,
  repeat,
  SITE_EVENTS,
} from '@forage/platform';
import type { PlannerSettings } from '../settings.ts';
import type { ModelCache } from './model-cache.ts';
import { builtSiteAt, noSiteAt, notBuilt } from './site-choice.ts';
import type { SiteModel } from './site-model.ts';

/** After an event, requests wait this long for the change. Then what is in memory answers them. */
const GRACE_MS = 500;

/** Knows which version each site serves, so that a request for a loaded site never touches the store. */
export class SiteDirectory {
  readonly #sites = new Map<string, Site>();
  readonly #changing = new Map<string, Promise<unknown>>();
  /** Refreshes run one at a time, so that an older reading never replaces a newer one. */
  #refreshed: Promise<unknown> = Promise.resolve();
  #knowsAllSites = false;
  #stopPolling?: () => Promise<void>;

  constructor(
    private readonly catalog: Catalog,
    private readonly models: ModelCache,
    private readonly bus: EventBus,
    private readonly config: Pick<PlatformConfig, 'resident'>,
    private readonly settings: Pick<PlannerSettings, 'plannerPollSeconds'>,
    private readonly logger: Logger,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.bus.subscribe({ topic: SITE_EVENTS, handle: ({ siteId }) => this.#noteChange(siteId) });
    if (!this.config.resident) return;
    await this.refreshAll();
    this.#stopPolling = repeat(
      this.settings.plannerPollSeconds * 1000,
      () => this.refreshAll(),
      (error) => this.logger.warn({ err: error }, 'sites not refreshed'),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.#stopPolling?.();
  }

  /** Version 0 is the serving one. */
  async open(siteId: string, version: number): Promise<{ site: Site; model: SiteModel }> {
    await this.#changing.get(siteId);
    if (!this.#sites.get(siteId)?.servingVersion && !(version && this.#sites.has(siteId))) {
      await this.catalog.requireSite(siteId);
      await this.refresh(siteId);
    }
    const site = this.#sites.get(siteId) ?? (await this.catalog.requireSite(siteId));
    if (!version && !site.servingVersion) throw notBuilt(siteId);
    return { site, model: await this.models.get(site, version || site.servingVersion) };
  }

  /** The id of the site for a request that names none. */
  async siteAt(start: Point): Promise<string> {
    await Promise.all(this.#changing.values());
    if (!this.#knowsAllSites) await this.refreshAll();
    const sites = [...this.#sites.values()];
    const site = builtSiteAt(sites, start);
    if (!site) throw noSiteAt(sites, start);
    return site.siteId;
  }

  refresh(siteId: string): Promise<void> {
    return this.#inTurn(async () => {
      const site = await this.catalog.sites.get(siteId);
      if (site) await this.#adopt(site);
      else this.#sites.delete(siteId);
    });
  }

  refreshAll(): Promise<void> {
    return this.#inTurn(async () => {
      const gone = new Set(this.#sites.keys());
      for (const site of await this.catalog.sites.list()) {
        gone.delete(site.siteId);
        await this.#adopt(site);
      }
      for (const siteId of gone) this.#sites.delete(siteId);
      this.#knowsAllSites = true;
    });
  }

  /** A site that is in use moves to its new version only once that is in memory. */
  async #adopt(site: Site): Promise<void> {
    const known = this.#sites.get(site.siteId);
    try {
      if (known && site.servingVersion && this.models.has(known, known.servingVersion)) {
        await this.models.get(site, site.servingVersion);
      }
      this.#sites.set(site.siteId, site);
    } catch (error) {
      if (!(error instanceof ForageError)) throw error;
      this.logger.error({ site: site.siteId, reason: error.reason }, 'new version not loaded');
    }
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
