import { Erasure, invalidArgument } from '@forage/api';
import { type Catalog, photographerHash } from '@forage/platform';
import { type ErasureRecords, siteErasureId } from './erasure-records.ts';
import type { ErasureRunner } from './erasure-runner.ts';

/** Begins erasures. Asking again joins the one that is unfinished. */
export class Erasures {
  constructor(
    private readonly catalog: Catalog,
    private readonly records: ErasureRecords,
    private readonly runner: ErasureRunner,
  ) {}

  /** Resolves once no answer of any service shows the photographer. */
  async erasePhotographer(userId: string): Promise<Erasure> {
    if (!userId) throw invalidArgument('user_id', 'NO_USER', "Give the photographer's id.");
    const hash = photographerHash(userId);
    const sites = (await this.catalog.sitesOfPhotographer(hash)).map(({ siteId }) => ({ siteId }));
    const asked = Erasure.create({ erasureId: `photographer-${hash}`, photographerHash: hash, sites });
    const erasure = await this.records.begin(asked);
    const { settled } = await this.runner.start(erasure);
    await settled;
    return { ...erasure, sites: asked.sites };
  }

  async deleteSite(siteId: string): Promise<Erasure> {
    const erasureId = siteErasureId(siteId);
    if (!(await this.records.get(erasureId))) await this.catalog.requireSite(siteId);
    const erasure = await this.records.begin(Erasure.create({ erasureId, sites: [{ siteId }] }));
    await this.runner.start(erasure);
    return erasure;
  }
}
