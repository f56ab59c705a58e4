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
  async advance({ erasureId, sites: [{ siteId, cleanVersion }] }: Erasure): Promise<boolean> {
    if (cleanVersion === 0) {
      await this.hide(siteId);
      await this.catalog.photos.deleteAll(sitePrefix(siteId));
      await this.catalog.builds.deleteAll(sitePrefix(siteId));
      await this.sweeps.request(siteId);
      await this.records.update(
        erasureId,
        (erasure) => erasure && { ...erasure, sites: [{ siteId, cleanVersion: 1 }] },
      );
    }
    // A service finds what it shares between sites through the site's own rows, so those go last.
    if ((await this.sweeps.pendingSiteIds()).has(siteId)) return false;
    const { store } = this.catalog;
    for (const table of await store.tables()) await store.deleteAll(table, sitePrefix(siteId));
    return true;
  }
}
