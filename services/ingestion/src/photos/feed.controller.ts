import {
  type DeletePhotoRequest,
  type DeletePhotoResponse,
  FeedServiceDefinition,
  ImportPhotosRequest,
  type ImportSummary,
  Photo,
  type UpsertPhotoRequest,
} from '@forage/api';
import { Serves } from '@forage/platform/host';
import { PhotoDeleter } from './photo-deleter.ts';
import { PhotoImporter } from './photo-importer.ts';

@Serves(FeedServiceDefinition, [PhotoImporter, PhotoDeleter])
export class FeedController {
  constructor(
    private readonly importer: PhotoImporter,
    private readonly deleter: PhotoDeleter,
  ) {}

  async upsertPhoto({ photo = Photo.create() }: UpsertPhotoRequest): Promise<ImportSummary> {
    const summary = await this.importer.import(
      { ...ImportPhotosRequest.create(), photos: [photo] },
      { isFeed: true },
    );
    if (summary.rejectedPhotos.length > 0) return summary;
    return { ...summary, leftSiteIds: await this.deleter.delete(await this.deleter.findLeftBehind(photo)) };
  }

  async deletePhoto(request: DeletePhotoRequest): Promise<DeletePhotoResponse> {
    return { siteIds: await this.deleter.deleteNamed(request) };
  }
}
