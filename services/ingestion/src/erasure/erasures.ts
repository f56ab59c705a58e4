import {
  type ErasePhotographerRequest,
  Erasure,
  ForageError,
  invalidArgument,
  SiteErasure,
} from '@forage/api';
import { checkedSource, mayShareIds, photographerHash } from '@forage/catalog';
import { type ErasedPhotographer, type ErasureRecord, ERASURES } from '@forage/catalog/tables/ingestion';
import { areasOverlap } from '@forage/geo';
import { noteChangedSite } from '@forage/platform';
import type { Records } from '../records.ts';
import { photographerErasureId, siteErasureId } from './erasure-ids.ts';
import type { ErasureRunner } from './erasure-runner.ts';
import { type Holding, holdingsOf } from './holdings.ts';

/** Begins erasures. Asking again joins the one that is unfinished. */
export class Erasures {
  constructor(
    private readonly records: Records,
    private readonly runner: ErasureRunner,
  ) {}

  /** Resolves once no answer of any service shows the photographer. */
  async erasePhotographer(request: ErasePhotographerRequest): Promise<Erasure> {
    const { userId, validateOnly } = request;
    if (!userId) throw invalidArgument('user_id', 'NO_USER', "Give the photographer's id.");
    const hash = photographerHash(userId);
    const holdings = await holdingsOf(this.records, { userId, photographerHash: hash });
    const { chosen, source } = await this.#choose(request, holdings);
    const kept = holdings.filter((holding) => !chosen.includes(holding));
    const report = { source, sites: chosen.map(reported), keptSites: kept.map(reported) };
    if (validateOnly) return Erasure.create({ photographerHash: hash, ...report });

    if (!source && chosen.length > 0) {
      const sources = [...new Set(chosen.map((holding) => `"${holding.source}"`))];
      const message = `The sources ${sources.join(', ')} each hold this id, perhaps for different people; give the source or the sites.`;
      throw new ForageError('FAILED_PRECONDITION', 'USER_ID_AMBIGUOUS', message, 'user_id');
    }
    const sparedSiteIds = kept
      .filter((holding) => mayShareIds(holding.source, source))
      .map(({ siteId }) => siteId);
    await this.records.tombstones.refresh();
    // Asking again for someone who is gone must not bar their namesakes in every other source.
    const earlier = source
      ? undefined
      : this.records.tombstones.of(userId)?.find(({ onlySiteId }) => !onlySiteId);
    const erasure = await this.#begin(
      earlier ?? { photographerHash: hash, source, sparedSiteIds, onlySiteId: '' },
      userId,
      chosen,
    );
    for (const { siteId } of chosen) noteChangedSite(siteId);
    const unfinished = (await this.records.erasures.list()).filter(
      (other) => other.photographerHash === hash,
    );
    const started = await Promise.all(unfinished.map((each) => this.runner.start(each)));
    await Promise.all(started.map(({ settled }) => settled));
    return { ...erasure, ...report, source: erasure.source };
  }

  async deleteSite(siteId: string): Promise<Erasure> {
    const erasureId = siteErasureId(siteId);
    if (!(await this.records.erasures.get({ erasureId }))) await this.records.requireSite(siteId);
    const erasure = await this.#record({ erasureId, sites: [SiteErasure.create({ siteId })] });
    await this.runner.start(erasure);
    return erasure;
  }

  async repeat(erased: ErasedPhotographer, userId: string, holdings: Holding[]): Promise<void> {
    await this.runner.start(await this.#begin(erased, userId, holdings));
  }

  /** The source is empty when neither the request nor the photos tell it. */
  async #choose(
    request: ErasePhotographerRequest,
    holdings: Holding[],
  ): Promise<{ chosen: Holding[]; source: string }> {
    const named = checkedSource(request.source);
    const sites = await Promise.all(
      [...new Set(request.siteIds)].map((siteId) => this.records.requireSite(siteId)),
    );
    const ofSource = holdings.filter(({ source }) => !named || source === named);
    const asked = ofSource.filter(({ siteId }) => sites.length === 0 || request.siteIds.includes(siteId));
    const sources = new Set([...(named ? [named] : []), ...asked.map(({ source }) => source)]);
    if (sources.size === 0 && sites.length > 0) sources.add(sites[0].source);

    // A town and its piazza hold the same people.
    const others = await this.records.sites.getMany(ofSource);
    const overlapsAsked = (index: number): boolean =>
      sites.some(({ area }) => others[index] && areasOverlap(area!, others[index].area!));
    const meant = ofSource.filter(
      (holding, index) => asked.includes(holding) || (sources.has(holding.source) && overlapsAsked(index)),
    );
    // A tombstone spares whole sites.
    const chosen = holdings.filter((holding) =>
      meant.some(({ siteId, source }) => siteId === holding.siteId && mayShareIds(source, holding.source)),
    );
    return { chosen, source: sources.size === 1 ? [...sources][0] : '' };
  }

  #begin(erased: ErasedPhotographer, userId: string, holdings: Holding[]): Promise<ErasureRecord> {
    const sites = holdings.map(({ siteId }) => SiteErasure.create({ siteId }));
    return this.#record({ ...erased, erasureId: photographerErasureId(erased), userId, sites });
  }

  /** A record is written first and removed last, so no erasure is ever half done. */
  async #record(asked: Partial<ErasureRecord>): Promise<ErasureRecord> {
    const erasure = ERASURES.complete({ ...asked, createTime: new Date() });
    const recorded = await this.records.erasures.update(erasure, (current = erasure) => ({
      ...current,
      userId: current.userId || erasure.userId,
    }));
    return recorded!;
  }
}

function reported({ siteId, source, photos }: Holding): SiteErasure {
  return SiteErasure.create({ siteId, source, photoCount: photos.length });
}
