import {
  ForageError,
  type GetThumbnailRequest,
  type ListImagesRequest,
  type ListImagesResponse,
  type Thumbnail,
} from '@forage/api';
import { type Catalog, pageOfRows, photoKey, sitePrefix } from '@forage/platform';
import type { ActiveModel } from './active-model.ts';
import type { ImageStore } from './image-store.ts';
import { livingPhotos } from './living-photos.ts';

/** Reads a site's images, leaving out what a sweep has yet to remove. */
export class SiteImages {
  constructor(
    private readonly catalog: Catalog,
    private readonly images: ImageStore,
    private readonly model: ActiveModel,
  ) {}

  async list(request: ListImagesRequest): Promise<ListImagesResponse> {
    const { siteId } = await this.catalog.requireSite(request.siteId);
    const { items, nextPageToken } = await pageOfRows(this.catalog.photoImages, sitePrefix(siteId), request);
    const photos = await livingPhotos(
      this.catalog,
      items.map(({ photoId }) => ({ siteId, photoId })),
    );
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
    const { siteId } = await this.catalog.requireSite(request.siteId);
    const [photo] = await livingPhotos(this.catalog, [request]);
    const link = photo && (await this.catalog.photoImages.get(photoKey(siteId, photo.photoId)));
    const thumbnail = link?.imageId && (await this.images.thumbnailOf(link.imageId));
    if (thumbnail) return thumbnail;
    const message = `Site "${siteId}" has no image of that photo; see "forage images --site ${siteId}".`;
    throw new ForageError('NOT_FOUND', 'IMAGE_NOT_FOUND', message, 'photo_id');
  }
}
