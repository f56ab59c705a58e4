import { SiteErasure } from '@forage/api';
import type { Outbox, StageResults, Sweeps } from '@forage/catalog';
import type { ErasureRecord } from '@forage/catalog/tables/ingestion';
import { type EventBus, SITE_EVENTS } from '@forage/platform';
import type { Records } from '../records.ts';
import type { Sites } from '../sites/sites.ts';
import { unfinished } from './erasure-ids.ts';

/** The steps of deleting a site. Each is safe to repeat, on any replica. */
export class SiteEraser {
  constructor(
    private readonly records: Records,
    private readonly results: StageResults,
    private readonly sites: Sites,
    private readonly sweeps: Sweeps,
    private readonly bus: EventBus,
    private readonly outbox: Outbox,
  ) {}

  async hide(erasure: ErasureRecord): Promise<void> {
    const [{ siteId }] = erasure.sites;
    await this.#whileUnfinished(erasure, [() => this.sites.remove(siteId)]);
    await this.bus.publish(SITE_EVENTS, { siteId });
  }

  /** Does what can be done now, and tells whether that was all. */
  async advance(erasure: ErasureRecord): Promise<boolean> {
    const [{ siteId, cleanVersion }] = erasure.sites;
    const { storedPhotos, formerPhotographers, builds, buildExpiries } = this.records;
    const deletions = [
      ...[storedPhotos, formerPhotographers, builds, buildExpiries].map(
        (table) => () => table.deleteAll({ siteId }),
      ),
      () => this.results.drop({ siteId }),
    ];
    if (cleanVersion === 0) {
      if (!(await this.#whileUnfinished(erasure, [() => this.hide(erasure), ...deletions]))) return false;
      await this.sweeps.request(siteId);
      await this.records.erasures.patch(erasure, () => ({
        sites: [SiteErasure.create({ siteId, cleanVersion: 1 })],
      }));
    }
    const announce = (): Promise<void> =>
      this.outbox.add({ type: 'site.deleted', siteId, erasureCreateTime: erasure.createTime });
    // Once more, for what was being written meanwhile.
    return !(await this.sweeps.remind(siteId)) && this.#whileUnfinished(erasure, [...deletions, announce]);
  }

  /** Once another replica has finished the erasure, the id may belong to a new site. */
  async #whileUnfinished(erasure: ErasureRecord, steps: (() => Promise<void>)[]): Promise<boolean> {
    for (const step of steps) {
      if (!(await unfinished(this.records, erasure))) return false;
      await step();
    }
    return true;
  }
}
