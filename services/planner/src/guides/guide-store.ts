import { randomUUID } from 'node:crypto';
import { encode, ForageError, Guide, Ways, type WaysSummary } from '@forage/api';
import { Collection, sitePrefix, type Store } from '@forage/platform';

const WAYS_TABLE = 'way_chunks';
const CHUNK_BYTES = 2 ** 20;

/** Each site's guide, in one row, and its ways, which are cut into rows of their own. */
export class GuideStore {
  readonly #guides: Collection<Guide>;

  constructor(private readonly store: Store) {
    this.#guides = new Collection(store, 'guides', Guide);
  }

  async get(siteId: string): Promise<Guide> {
    return (await this.#guides.get(guideKey(siteId))) ?? Guide.create({ siteId });
  }

  /** Those that hold anything, by site id. */
  async all(): Promise<Map<string, Guide>> {
    return new Map((await this.#guides.list()).map((guide) => [guide.siteId, guide]));
  }

  async revise(siteId: string, change: (guide: Guide) => Partial<Guide>): Promise<Guide> {
    const revised = await this.#guides.update(guideKey(siteId), (guide = Guide.create({ siteId })) => ({
      ...guide,
      ...change(guide),
      revision: guide.revision + 1,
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
    if (replaced) await this.store.delete(WAYS_TABLE, chunkKeys(siteId, replaced));
    return guide;
  }

  async loadWays({ siteId, ways }: Guide): Promise<Ways | undefined> {
    if (!ways) return undefined;
    const rows = await this.store.read(WAYS_TABLE, chunkKeys(siteId, ways));
    const bytes = Buffer.concat(rows.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ value }) => value));
    if (bytes.length === ways.sizeBytes) return Ways.decode(bytes);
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
    for (const [chunk, key] of chunkKeys(siteId, summary).entries()) {
      const value = bytes.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES);
      await this.store.write(WAYS_TABLE, [{ key, value, ifRevision: 0 }]);
    }
    return summary;
  }
}

function guideKey(siteId: string): string {
  return `${sitePrefix(siteId)}guide`;
}

function chunkKeys(siteId: string, { uploadId, sizeBytes }: WaysSummary): string[] {
  return Array.from(
    { length: Math.ceil(sizeBytes / CHUNK_BYTES) },
    (_, chunk) => `${sitePrefix(siteId)}${uploadId}/${String(chunk).padStart(6, '0')}`,
  );
}
