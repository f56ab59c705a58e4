import { randomUUID } from 'node:crypto';
import { encode, ForageError, Guide, Ways, type WaysSummary } from '@forage/api';
import type { Catalog, Sweeps } from '@forage/catalog';
import { GUIDES, MAP_CHUNKS } from '@forage/catalog/tables/places';
import { Blobs, Collection, type Store } from '@forage/platform';

/** Each site's guide, and its ways. */
export class GuideStore {
  readonly #guides: Collection<typeof GUIDES>;
  readonly #blobs: Blobs;

  constructor(
    store: Store,
    private readonly catalog: Catalog,
    private readonly sweeps: Sweeps,
  ) {
    this.#guides = new Collection(store, GUIDES);
    this.#blobs = new Blobs(store, MAP_CHUNKS);
  }

  onApplicationBootstrap(): Promise<void> {
    return this.sweeps.serve('places', async (siteId) => {
      if (await this.catalog.sites.get({ siteId })) return;
      await this.#guides.delete([{ siteId }]);
      await this.#blobs.delete({ siteId });
    });
  }

  async get(siteId: string): Promise<Guide> {
    return (await this.#guides.get({ siteId })) ?? Guide.create({ siteId });
  }

  /** Those that hold anything, by site id. */
  async all(): Promise<Map<string, Guide>> {
    return new Map((await this.#guides.list()).map((guide) => [guide.siteId, guide]));
  }

  async revise(siteId: string, change: (guide: Guide) => Partial<Guide>): Promise<Guide> {
    const revised = await this.#guides.update({ siteId }, (guide = Guide.create({ siteId })) => ({
      ...guide,
      ...change(guide),
      revision: guide.revision + 1,
      updateTime: new Date(),
    }));
    return revised!;
  }

  /** The guide points to the new ways only once all are stored, so a cut-off upload changes nothing. */
  async replaceWays(siteId: string, ways: Ways | undefined): Promise<Guide> {
    const summary = ways && (await this.#saveWays(siteId, ways));
    let replaced: WaysSummary | undefined;
    const guide = await this.revise(siteId, (current) => {
      replaced = current.ways;
      return { ways: summary };
    });
    if (replaced) await this.#blobs.delete({ siteId, version: 0, name: replaced.uploadId });
    return guide;
  }

  async loadWays({ siteId, ways }: Guide): Promise<Ways | undefined> {
    if (!ways) return undefined;
    const bytes = await this.#blobs.load({ siteId, version: 0, name: ways.uploadId }, ways.sizeBytes);
    if (bytes) return Ways.decode(bytes);
    const message = `The ways of site "${siteId}" changed while they were read; try again.`;
    throw new ForageError('ABORTED', 'WAYS_CHANGED', message);
  }

  async #saveWays(siteId: string, ways: Ways): Promise<WaysSummary> {
    const bytes = encode(Ways, ways);
    const summary = {
      uploadId: randomUUID(),
      sizeBytes: bytes.length,
      wayCount: ways.ways.length,
      stepsCount: ways.ways.filter(({ steps }) => steps).length,
    };
    await this.#blobs.save({ siteId, version: 0, name: summary.uploadId }, bytes);
    return summary;
  }
}
