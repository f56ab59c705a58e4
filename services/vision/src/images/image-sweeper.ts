import { type Catalog, photographerHash, type Sweeps } from '@forage/catalog';
import type { PhotoImageRecord } from '@forage/catalog/tables/vision';
import type { ImageStore } from './image-store.ts';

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
    for await (const links of this.images.links.batches({ siteId })) await this.unlinkLost(links);
    if (!(await this.catalog.sites.get({ siteId }))) await this.images.revisions.delete([{ siteId }]);
  }

  async unlinkLost(links: PhotoImageRecord[]): Promise<void> {
    await this.catalog.tombstones.refresh();
    const photos = await this.catalog.photos.getMany(links);
    // Another photographer's photo may have taken the id since.
    const lost = links.filter((link, index) => {
      const photo = photos[index];
      return !photo || photographerHash(photo.userId) !== link.photographerHash;
    });
    await this.images.unlinking(lost, () => this.images.links.delete(lost));
  }
}
