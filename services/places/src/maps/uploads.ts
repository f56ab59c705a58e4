import {
  ForageError,
  invalidArgument,
  MAX_UPLOAD_PART_BYTES,
  MAX_UPLOAD_PARTS,
  type Upload,
  type UploadPartRequest,
} from '@forage/api';
import { UPLOAD_PARTS } from '@forage/catalog/tables/places';
import { Collection, type Store } from '@forage/platform';
import { ABANDONED_AFTER_MS } from '../file-store.ts';

const UPLOAD_ID = /^[\w-]{1,64}$/;

/** The parts of maps and elevation grids, until a change uses them. */
export class Uploads {
  readonly #parts: Collection<typeof UPLOAD_PARTS>;

  constructor(store: Store) {
    this.#parts = new Collection(store, UPLOAD_PARTS);
  }

  /** A part that is sent again replaces itself. */
  async add(part: UploadPartRequest): Promise<void> {
    checkUploadId(part.uploadId, 'upload_id');
    if (part.partIndex >= MAX_UPLOAD_PARTS)
      throw invalidArgument(
        'part_index',
        'INVALID_UPLOAD',
        `Number the parts from 0 to ${MAX_UPLOAD_PARTS - 1}.`,
      );
    if (part.data.length > MAX_UPLOAD_PART_BYTES)
      throw invalidArgument(
        'data',
        'INVALID_UPLOAD',
        `Send parts of at most ${MAX_UPLOAD_PART_BYTES / 2 ** 20} MiB.`,
      );
    await this.#parts.update(part, () => ({ ...part, createTime: new Date() }));
    if (part.partIndex === 0) await this.#dropAbandoned(part.siteId);
  }

  async joined(siteId: string, { uploadId, partCount }: Upload): Promise<Uint8Array> {
    checkUploadId(uploadId, 'upload.upload_id');
    const parts = await this.#parts.list({ siteId, uploadId }, { batchSize: 4 });
    if (partCount > 0 && parts.length === partCount && parts.at(-1)!.partIndex === partCount - 1)
      return Buffer.concat(parts.map(({ data }) => data));
    const message = `The upload has ${parts.length} parts stored, not parts 0 to ${partCount - 1}; send it again.`;
    throw new ForageError('FAILED_PRECONDITION', 'UPLOAD_INCOMPLETE', message, 'upload');
  }

  /** Without an id, all of the site's. */
  drop(siteId: string, uploadId?: string): Promise<void> {
    return this.#parts.deleteAll(uploadId === undefined ? { siteId } : { siteId, uploadId });
  }

  async #dropAbandoned(siteId: string): Promise<void> {
    const lastParts = new Map((await this.#parts.keys({ siteId })).map((key) => [key.uploadId, key]));
    for (const [uploadId, key] of lastParts) {
      const part = await this.#parts.get(key);
      if (part && Date.now() - Number(part.createTime) > ABANDONED_AFTER_MS)
        await this.drop(siteId, uploadId);
    }
  }
}

function checkUploadId(uploadId: string, field: string): void {
  if (!UPLOAD_ID.test(uploadId))
    throw invalidArgument(field, 'INVALID_UPLOAD', 'Give a UUID as the id of the upload.');
}
