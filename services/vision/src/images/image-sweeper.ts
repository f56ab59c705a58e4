import type { ImageUse } from '@forage/api';
import { type Catalog, photoKey, sitePrefix, type Sweeps } from '@forage/platform';
import type { ImageStore } from './image-store.ts';
import { livingPhotos } from './living-photos.ts';

/** Removes the links, images and embeddings of photos that a site has lost. */
export class ImageSweeper {
  constructor(
    private readonly catalog: Catalog,
    private readonly images: ImageStore,
    private readonly sweeps: Sweeps,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.sweeps.serve('vision', (siteId) => this.sweep(siteId));
  }

  async sweep(siteId: string): Promise<void> {
    await this.catalog.tombstones.refresh();
    for await (const links of this.catalog.photoImages.batches(sitePrefix(siteId))) {
      await this.unlinkLost(siteId, links);
    }
    for await (const uses of this.images.usesAtSite(siteId)) await this.releaseLost(uses);
  }

  async unlinkLost(siteId: string, links: { photoId: string }[]): Promise<void> {
    const lost = await this.#lost(links.map(({ photoId }) => ({ siteId, photoId })));
    if (lost.length > 0)
      await this.catalog.photoImages.delete(lost.map(({ photoId }) => photoKey(siteId, photoId)));
  }

  async releaseLost(uses: ImageUse[]): Promise<void> {
    await this.images.release(await this.#lost(uses));
  }

  async #lost<Id extends { siteId: string; photoId: string }>(ids: Id[]): Promise<Id[]> {
    const photos = await livingPhotos(this.catalog, ids);
    return ids.filter((_, index) => !photos[index]);
  }
}
