import { type Guide, SiteCacheServiceDefinition } from '@forage/api';
import {
  type Catalog,
  completeGuide,
  geographyKey,
  guideChanged,
  type Outbox,
  type Sweeps,
} from '@forage/catalog';
import { GUIDES } from '@forage/catalog/tables/places';
import { Collection, type EventBus, type Logger, SITE_EVENTS, type Store } from '@forage/platform';
import type { Peers } from '@forage/platform/host';
import type { FileStore } from '../file-store.ts';
import type { MapChange } from '../maps/maps.worker.ts';
import type { Uploads } from '../maps/uploads.ts';
import type { Preparations } from '../preparation/preparations.ts';
import type { SiteSights } from '../preparation/site-sights.ts';
import type { Workers } from '../workers.ts';

/** How long a change waits for a planner to follow it. It is stored by then, and planners poll. */
const FOLLOW_MS = { edit: 2000, map: 30_000 };

/** Changes guides. */
export class Guides {
  readonly #guides: Collection<typeof GUIDES>;

  constructor(
    store: Store,
    private readonly catalog: Catalog,
    private readonly files: FileStore,
    private readonly uploads: Uploads,
    private readonly preparations: Preparations,
    private readonly sights: SiteSights,
    private readonly workers: Workers,
    private readonly sweeps: Sweeps,
    private readonly bus: EventBus,
    private readonly outbox: Outbox,
    private readonly peers: Peers,
    private readonly logger: Logger,
  ) {
    this.#guides = new Collection(store, GUIDES);
  }

  onApplicationBootstrap(): Promise<void> {
    return this.sweeps.serve('places', (siteId) => this.dropIfDeleted(siteId));
  }

  /**
   * A change of map, terrain, landmarks or grouping is stored only once all that follows from it is, so one that
   * fails or is cut off changes nothing.
   * @param change It may be asked more than once.
   */
  async revise(siteId: string, change: (guide: Guide) => Partial<Guide>): Promise<Guide> {
    const site = await this.catalog.requireSite(siteId);
    let former = await this.catalog.guides.get(siteId);
    const proposed = { ...former, ...change(former) };
    const isSlow = geographyKey(proposed) !== geographyKey(former);
    try {
      if (isSlow) await this.preparations.prepare(site, site.servingVersion, proposed);
    } catch (error) {
      await this.workers.maps('dropUnused', proposed, await this.catalog.guides.get(siteId));
      throw error;
    }

    const revised = (await this.#guides.update({ siteId }, (stored) => {
      former = completeGuide(siteId, stored);
      const revision = former.revision + 1;
      const outbox = this.outbox.carrying(stored, { type: 'guide.changed', siteId, guideRevision: revision });
      return { ...former, ...change(former), revision, updateTime: new Date(), ...outbox };
    }))!;
    await this.outbox.collect(this.#guides, revised);
    await this.peers
      .to(SiteCacheServiceDefinition)
      .refreshSite({ siteId }, { timeoutMs: isSlow ? FOLLOW_MS.map : FOLLOW_MS.edit })
      .catch((error: unknown) =>
        this.logger.warn({ site: siteId, err: error }, 'planner not told of a change'),
      );
    await this.bus.publish(SITE_EVENTS, { siteId });
    await this.dropIfDeleted(siteId);
    if (!isSlow) return revised;
    await this.workers.maps('dropUnused', former, revised);
    // Edits tend to follow a new map, and they need the spots.
    if (site.servingVersion) await this.sights.versions.get(site, site.servingVersion).catch(() => {});
    return revised;
  }

  changeMap({ siteId, fields, basedOn }: MapChange): Promise<Guide> {
    return this.revise(siteId, ({ map }) => {
      if (basedOn && basedOn.mapId !== map?.mapId) throw guideChanged(siteId);
      return fields;
    });
  }

  sweepOutboxes(): Promise<void> {
    return this.outbox.sweep(this.#guides);
  }

  async dropIfDeleted(siteId: string): Promise<void> {
    if (await this.catalog.sites.get({ siteId })) return;
    await this.#guides.delete([{ siteId }]);
    await this.files.dropSite(siteId);
    await this.uploads.drop(siteId);
  }
}
