import {
  ImageRestoreServiceDefinition,
  type RestoreBatchRequest,
  type RestoreBatchResponse,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { restoreBatch, type RestoredBatch } from '@forage/catalog/backup';
import { PHOTO_IMAGES, type PhotoImageRecord } from '@forage/catalog/tables/vision';
import { type Fields, Store } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { ImageStore } from './image-store.ts';
import { ImageSweeper } from './image-sweeper.ts';

/** Restores a link only if its photo was restored, and an image only if a link was. */
@Serves(ImageRestoreServiceDefinition, [Store, Catalog, ImageStore, ImageSweeper])
export class ImageRestoreController {
  constructor(
    private readonly store: Store,
    private readonly catalog: Catalog,
    private readonly images: ImageStore,
    private readonly sweeper: ImageSweeper,
  ) {}

  async restoreBatch(request: RestoreBatchRequest): Promise<RestoreBatchResponse> {
    const { store, catalog } = this;
    const stored = await restoreBatch({ store, catalog, owner: 'vision' }, request, (batch) =>
      this.#wanted(batch),
    );
    // A sweep that ran during the write has not seen all of it.
    await this.sweeper.unlinkLost(linksIn(stored));
    if (stored.part.isOfImages)
      for (const { imageId } of stored.documents) await this.images.discardUnlessLinked(imageId as string);
    return {};
  }

  async #wanted(batch: RestoredBatch): Promise<Fields[]> {
    const { site, part, documents } = batch;
    if (part.isOfImages) {
      const links = await Promise.all(
        documents.map(({ imageId }) => this.images.links.keys({ imageId: imageId as string })),
      );
      return documents.filter((_, index) => links[index].some(({ siteId }) => siteId === site.siteId));
    }
    if (part.table.name !== PHOTO_IMAGES.name) return documents;
    const photos = await this.catalog.photos.getMany(linksIn(batch));
    return documents.filter((_, index) => photos[index]);
  }
}

function linksIn({ part, documents }: RestoredBatch): PhotoImageRecord[] {
  return part.table.name === PHOTO_IMAGES.name ? (documents as unknown as PhotoImageRecord[]) : [];
}
