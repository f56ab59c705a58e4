import { Collection } from './collection.ts';
import type { Store } from './store.ts';
import { defineTable, type Table } from './table.ts';

const CHUNK_BYTES = 2 ** 20;
const CHUNKS_PER_READ = 4;

export interface BlobId {
  siteId: string;
  /** The model version that it belongs to, or 0. */
  version: number;
  /** Other bytes need another name. */
  name: string;
}

type ChunkTable = Table<BlobId & { index: number; bytes: Uint8Array }, keyof BlobId | 'index'>;

export function defineChunkTable(name: string): ChunkTable {
  return defineTable({
    name,
    fields: { siteId: '', version: 0, name: '', index: 0, bytes: new Uint8Array() as Uint8Array },
    key: ['siteId', 'version', 'name', 'index'],
    blob: 'bytes',
    isSharded: true,
  });
}

/** Bytes of any size, cut into documents. Whatever names a blob is written after it, and deleted before it. */
export class Blobs {
  readonly #chunks: Collection<ChunkTable>;

  constructor(store: Store, table: ChunkTable) {
    this.#chunks = new Collection(store, table);
  }

  async save({ siteId, version, name }: BlobId, bytes: Uint8Array): Promise<void> {
    for (let index = 0; index * CHUNK_BYTES < bytes.length; index++) {
      const chunk = bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
      await this.#chunks.insert({ siteId, version, name, index, bytes: chunk });
    }
  }

  /**
   * Undefined unless exactly this many bytes are stored.
   * @param onChunk Sees the bytes in order, as they arrive.
   */
  async load(
    { siteId, version, name }: BlobId,
    sizeBytes: number,
    onChunk?: (bytes: Uint8Array) => void,
  ): Promise<Uint8Array | undefined> {
    const whole = new Uint8Array(sizeBytes);
    let end = 0;
    for await (const chunks of this.#chunks.batches(
      { siteId, version, name },
      { batchSize: CHUNKS_PER_READ },
    )) {
      for (const { bytes } of chunks) {
        if (end + bytes.length > sizeBytes) return undefined;
        whole.set(bytes, end);
        end += bytes.length;
        onChunk?.(bytes);
      }
    }
    return end === sizeBytes ? whole : undefined;
  }

  /** Those of a site that have any bytes stored, by version and name. */
  async list(siteId: string): Promise<BlobId[]> {
    const keys = await this.#chunks.keys({ siteId });
    return keys.filter(
      ({ version, name }, at) => version !== keys[at - 1]?.version || name !== keys[at - 1].name,
    );
  }

  /** Without a name, all of the version's; without a version, all of the site's. */
  delete({ siteId, version, name }: Pick<BlobId, 'siteId'> & Partial<BlobId>): Promise<void> {
    return this.#chunks.deleteAll({
      siteId,
      ...(version !== undefined && { version }),
      ...(name && { name }),
    });
  }
}
