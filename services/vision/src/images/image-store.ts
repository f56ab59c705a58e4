import type { ImageConcepts, Thumbnail } from '@forage/api';
import {
  IMAGE_CONCEPTS,
  IMAGE_PATCHES,
  IMAGE_REVISIONS,
  PHOTO_IMAGES,
  type PhotoImageRecord,
  THUMBNAILS,
} from '@forage/catalog/tables/vision';
import { Collection, type Store } from '@forage/platform';

export type ImageResult = Partial<ImageConcepts> & { patches?: Int8Array };

/** Images and their embeddings, kept once for each content, for as long as some photo is linked to them. */
export class ImageStore {
  /** Unlike the catalog's, with those of erased photographers that are not swept yet. */
  readonly links: Collection<typeof PHOTO_IMAGES>;
  readonly revisions: Collection<typeof IMAGE_REVISIONS>;
  readonly #thumbnails: Collection<typeof THUMBNAILS>;
  readonly #concepts: Collection<typeof IMAGE_CONCEPTS>;
  readonly #patches: Collection<typeof IMAGE_PATCHES>;

  constructor(store: Store) {
    this.links = new Collection(store, PHOTO_IMAGES);
    this.revisions = new Collection(store, IMAGE_REVISIONS);
    this.#thumbnails = new Collection(store, THUMBNAILS);
    this.#concepts = new Collection(store, IMAGE_CONCEPTS);
    this.#patches = new Collection(store, IMAGE_PATCHES);
  }

  /** Call it once the links are stored: an image without one could never be found again. */
  saveThumbnails(jpegs: Map<string, Buffer>): Promise<void> {
    return this.#thumbnails.insertMany(Array.from(jpegs, ([imageId, jpeg]) => ({ imageId, jpeg })));
  }

  /** Runs a write that ends some links. Their images go first, so that a cut-off call leaves none behind. */
  async unlinking(links: PhotoImageRecord[], write: () => Promise<void>): Promise<void> {
    const imageIds = new Set(links.flatMap(({ imageId }) => imageId || []));
    for (const imageId of imageIds) await this.discardUnlessLinked(imageId, links);
    await write();
    // Another call may have ended the other links meanwhile.
    for (const imageId of imageIds) await this.discardUnlessLinked(imageId);
  }

  thumbnailOf(imageId: string): Promise<Thumbnail | undefined> {
    return this.#thumbnails.get({ imageId });
  }

  /** In the order of the ids. Undefined for an image that the model has not seen yet. */
  conceptsOf(imageIds: string[], modelId: string): Promise<(ImageConcepts | undefined)[]> {
    return this.#concepts.getMany(imageIds.map((imageId) => ({ imageId, modelId })));
  }

  /** In the order of the ids. Empty for an image that has none. */
  async patchesOf(imageIds: string[], modelId: string): Promise<Int8Array[]> {
    return (await this.#patches.getMany(imageIds.map((imageId) => ({ imageId, modelId })))).map((row) =>
      row
        ? new Int8Array(row.embeddings.buffer, row.embeddings.byteOffset, row.embeddings.length)
        : new Int8Array(),
    );
  }

  /** @param patchesId Names the patches, if they do not depend on all that `modelId` does. */
  async saveResult(
    imageId: string,
    modelId: string,
    { patches, ...result }: ImageResult,
    patchesId = modelId,
  ): Promise<void> {
    if (patches)
      await this.#patches.insert({ imageId, modelId: patchesId, embeddings: Buffer.from(patches) });
    await this.#concepts.insert(IMAGE_CONCEPTS.complete({ imageId, modelId, ...result }));
    // The photo may have been erased while its image was in the network.
    await this.discardUnlessLinked(imageId);
  }

  async discardUnlessLinked(imageId: string, ending: PhotoImageRecord[] = []): Promise<void> {
    const isLinked = async (): Promise<boolean> =>
      (await this.links.keys({ imageId })).some(
        (link) => !ending.some((each) => PHOTO_IMAGES.key.every((field) => each[field] === link[field])),
      );
    if (await isLinked()) return;
    const thumbnail = await this.#thumbnails.get({ imageId });
    for (const table of [this.#thumbnails, this.#concepts, this.#patches]) await table.deleteAll({ imageId });
    // An upload may have linked the image meanwhile, and found it still there.
    if (thumbnail && (await isLinked())) await this.#thumbnails.insert(thumbnail);
  }
}
