import type { Erasure } from '@forage/api';
import { type Catalog, type EventBus, SITE_EVENTS, sitePrefix, type Sweeps } from '@forage/platform';
import type { Sites } from '../sites/sites.ts';
import type { ErasureRecords } from './erasure-records.ts';

/** The steps of deleting a site. Each is safe to repeat, on any replica. */
export class SiteEraser {
  constructor(
    private readonly catalog: Catalog,
    private readonly records: ErasureRecords,
    private readonly sites: Sites,
    private readonly sweeps: Sweeps,
    private readonly bus: EventBus,
  ) {}

  async hide(siteId: string): Promise<void> {
    await this.sites.remove(siteId);
    await this.bus.publish(SITE_EVENTS, { siteId });
  }

  /** Does what can be done now, and tells whether that was all. */
  async advance({ erasureId, createTime, sites: [{ siteId, cleanVersion }] }: Erasure): Promise<boolean> {
    /** Once another replica has finished the erasure, the id may belong to a new site. */
    const whileUnfinished = async (steps: (() => Promise<void>)[]): Promise<boolean> => {
      for (const step of steps) {
        if ((await this.records.get(erasureId))?.createTime?.getTime() !== createTime!.getTime())
          return false;
        await step();
      }
      return true;
    };
    const prefix = sitePrefix(siteId);
    if (cleanVersion === 0) {
      const { photos, builds } = this.catalog;
      const steps = [() => this.hide(siteId), () => photos.deleteAll(prefix), () => builds.deleteAll(prefix)];
      if (!(await whileUnfinished(steps))) return false;
      await this.sweeps.request(siteId);
      await this.records.update(
        erasureId,
        (erasure) => erasure && { ...erasure, sites: [{ siteId, cleanVersion: 1 }] },
      );
    }
    // A service finds what it shares between sites through the site's own rows, so those go last.
    if ((await this.sweeps.pendingSiteIds()).has(siteId)) return false;
    const { store } = this.catalog;
    return whileUnfinished((await store.tables()).map((table) => () => store.deleteAll(table, prefix)));
  }
}
