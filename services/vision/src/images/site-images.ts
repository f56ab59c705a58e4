import {
  ForageError,
  type GetThumbnailRequest,
  type ListImagesRequest,
  type ListImagesResponse,
  type Thumbnail,
} from '@forage/api';
import { type Catalog } from '@forage/catalog';
import type { ActiveModel } from './active-model.ts';
import type { ImageStore } from './image-store.ts';

/** Reads a site's images, leaving out what a sweep has yet to remove. */
export class SiteImages {
  constructor(
    private readonly catalog: Catalog,
    private readonly images: ImageStore,
    private readonly model: ActiveModel,
  ) {}

  async list(request: ListImagesRequest): Promise<ListImagesResponse> {
    const { siteId } = await this.catalog.requireSite(request.siteId);
    const { items, nextPageToken } = await this.catalog.photoImages.page({ siteId }, request);
    const photos = await this.catalog.photos.getMany(items);
    const links = items.filter((_, index) => photos[index]);
    if (links.length === 0) return { images: [], nextPageToken };
    const results = await this.images.conceptsOf(
      links.map(({ imageId }) => imageId),
      await this.model.id(),
    );
    const images = links.map((link, index) => ({
      ...link,
      failureReason: results[index]?.failureReason ?? link.failureReason,
    }));
    return { images, nextPageToken };
  }

  async thumbnail(request: GetThumbnailRequest): Promise<Thumbnail> {
    const site = await this.catalog.requireSite(request.siteId);
    const [photo] = await this.catalog.photos.named(site, request.source, [request.photoId]);
    const link = photo && (await this.catalog.photoImages.get(photo));
    const thumbnail = link?.imageId && (await this.images.thumbnailOf(link.imageId));
    if (thumbnail) return thumbnail;
    const message = `Site "${site.siteId}" has no image of that photo.`;
    throw new ForageError('NOT_FOUND', 'IMAGE_NOT_FOUND', message, 'photo_id');
  }
}
