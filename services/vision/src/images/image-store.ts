import { ImageConcepts, ImagePatches, ImageUse, Thumbnail } from '@forage/api';
import { Collection, type Store } from '@forage/platform';
import type { Embedding } from '../pixels/embed-image.ts';

export const TABLES = {
  uses: 'image_uses',
  thumbnails: 'thumbnails',
  concepts: 'image_concepts',
  patches: 'image_patches',
};

// Every key has a colon before its first slash. A site's id cannot, so no row is deleted along with a site.
const imageKey = (imageId: string): string => `image:${imageId}`;
export const resultKey = (imageId: string, modelId: string): string => `${imageKey(imageId)}/${modelId}`;
const bySite = ({ siteId, imageId, photoId }: ImageUse): string => `site:${siteId}/${imageId}/${photoId}`;
const byImage = ({ siteId, imageId, photoId }: ImageUse): string =>
  `${imageKey(imageId)}/${siteId}/${photoId}`;
const byPhotographer = ({ photographerHash, siteId, imageId, photoId }: ImageUse): string =>
  `photographer:${photographerHash}/${imageId}/${siteId}/${photoId}`;

/** Images and their embeddings, kept once for each content, for as long as some photo claims them. */
export class ImageStore {
  readonly #uses: Collection<ImageUse>;
  readonly #thumbnails: Collection<Thumbnail>;
  readonly #concepts: Collection<ImageConcepts>;
  readonly #patches: Collection<ImagePatches>;

  constructor(private readonly store: Store) {
    this.#uses = new Collection(store, TABLES.uses, ImageUse);
    this.#thumbnails = new Collection(store, TABLES.thumbnails, Thumbnail);
    this.#concepts = new Collection(store, TABLES.concepts, ImageConcepts);
    this.#patches = new Collection(store, TABLES.patches, ImagePatches);
  }

  /** A sweep finds everything through the claims by site, so those are written first and deleted last. */
  async claim(uses: ImageUse[], jpegs: Map<string, Buffer>): Promise<void> {
    await insertAll(
      this.#uses,
      uses.map((use) => [bySite(use), use]),
    );
    await insertAll(
      this.#uses,
      uses.flatMap((use) => [
        [byImage(use), use],
        [byPhotographer(use), use],
      ]),
    );
    await insertAll(
      this.#thumbnails,
      [...jpegs].map(([imageId, jpeg]) => [imageKey(imageId), { jpeg }]),
    );
  }

  async release(uses: ImageUse[]): Promise<void> {
    if (uses.length === 0) return;
    await this.#uses.delete(uses.flatMap((use) => [byImage(use), byPhotographer(use)]));
    for (const { imageId } of uses) await this.#discardUnlessClaimed(imageId);
    await this.#uses.delete(uses.map(bySite));
  }

  usesAtSite(siteId: string): AsyncGenerator<ImageUse[]> {
    return this.#uses.batches(`site:${siteId}/`);
  }

  /** In order of image id, which is as good as random. */
  usesOfPhotographer(hash: string): AsyncGenerator<ImageUse[]> {
    return this.#uses.batches(`photographer:${hash}/`);
  }

  thumbnailOf(imageId: string): Promise<Thumbnail | undefined> {
    return this.#thumbnails.get(imageKey(imageId));
  }

  /** In the order of the ids. Undefined for an image that the model has not seen yet. */
  conceptsOf(imageIds: string[], modelId: string): Promise<(ImageConcepts | undefined)[]> {
    return resultsIn(this.#concepts, imageIds, modelId);
  }

  /** In the order of the ids. Empty for an image that has none. */
  async patchesOf(imageIds: string[], modelId: string): Promise<Int8Array[]> {
    return (await resultsIn(this.#patches, imageIds, modelId)).map((row) =>
      row
        ? new Int8Array(row.embeddings.buffer, row.embeddings.byteOffset, row.embeddings.length)
        : new Int8Array(),
    );
  }

  async saveResult(
    imageId: string,
    modelId: string,
    result: Embedding | { failureReason: string },
  ): Promise<void> {
    const key = resultKey(imageId, modelId);
    if ('patches' in result) await this.#patches.insert(key, { embeddings: Buffer.from(result.patches) });
    await this.#concepts.insert(key, ImageConcepts.create(result));
    // The photo may have been erased while its image was in the network.
    await this.#discardUnlessClaimed(imageId);
  }

  async #discardUnlessClaimed(imageId: string): Promise<void> {
    const key = imageKey(imageId);
    const isClaimed = async (): Promise<boolean> =>
      (await this.#uses.page({ prefix: `${key}/`, limit: 1 })).size > 0;
    if (await isClaimed()) return;
    const thumbnail = await this.#thumbnails.get(key);
    await this.#thumbnails.delete([key]);
    for (const table of [TABLES.concepts, TABLES.patches]) await this.store.deleteAll(table, `${key}/`);
    // An upload may have claimed the image meanwhile, and found it still there.
    if (thumbnail && (await isClaimed())) await this.#thumbnails.insert(key, thumbnail);
  }
}

function insertAll<Message>(collection: Collection<Message>, entries: [string, Message][]): Promise<void> {
  const rows = new Map(entries);
  return collection.updateMany([...rows.keys()], (current, key) => (current ? undefined : rows.get(key)));
}

async function resultsIn<Message>(
  collection: Collection<Message>,
  imageIds: string[],
  modelId: string,
): Promise<(Message | undefined)[]> {
  const keys = imageIds.map((imageId) => resultKey(imageId, modelId));
  const rows = await collection.getMany([...new Set(keys)]);
  return keys.map((key) => rows.get(key));
}
