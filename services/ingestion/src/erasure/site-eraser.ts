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

  async hide(erasure: Erasure): Promise<void> {
    const [{ siteId }] = erasure.sites;
    await this.#whileUnfinished(erasure, [() => this.sites.remove(siteId)]);
    await this.bus.publish(SITE_EVENTS, { siteId });
  }

  /** Does what can be done now, and tells whether that was all. */
  async advance(erasure: Erasure): Promise<boolean> {
    const [{ siteId, cleanVersion }] = erasure.sites;
    const prefix = sitePrefix(siteId);
    if (cleanVersion === 0) {
      const { photos, builds } = this.catalog;
      const steps = [
        () => this.hide(erasure),
        () => photos.deleteAll(prefix),
        () => builds.deleteAll(prefix),
      ];
      if (!(await this.#whileUnfinished(erasure, steps))) return false;
      await this.sweeps.request(siteId);
      await this.records.update(
        erasure.erasureId,
        (current) => current && { ...current, sites: [{ siteId, cleanVersion: 1 }] },
      );
    }
    // A service finds what it shares between sites through the site's own rows, so those go last.
    if (await this.sweeps.remind(siteId)) return false;
    const { store } = this.catalog;
    const steps = (await store.tables()).map((table) => () => store.deleteAll(table, prefix));
    return this.#whileUnfinished(erasure, steps);
  }

  /** Once another replica has finished the erasure, the id may belong to a new site. */
  async #whileUnfinished(erasure: Erasure, steps: (() => Promise<void>)[]): Promise<boolean> {
    for (const step of steps) {
      if (!(await this.records.unfinished(erasure))) return false;
      await step();
    }
    return true;
  }
}
