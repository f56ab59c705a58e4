import {
  type DeletePhotoRequest,
  ImportPhotosRequest,
  type ImportSummary,
  type Photo,
  type Viewer,
} from '@forage/api';
import type { PhotoDeleter } from './photo-deleter.ts';
import type { PhotoImporter } from './photo-importer.ts';

/** Keeps sites in step with a backend, whether it calls or writes to the intake topic. */
export class Feed {
  constructor(
    private readonly importer: PhotoImporter,
    private readonly deleter: PhotoDeleter,
  ) {}

  /** Stores distinct photos at the sites that hold their places, and takes them out of those they have left. */
  async upsert(photos: Photo[], viewer: Viewer): Promise<ImportSummary> {
    const summary = await this.importer.import(
      { ...ImportPhotosRequest.create(), photos },
      { isFeed: true, viewer },
    );
    const rejected = new Set(summary.rejectedPhotos.map(({ index }) => index));
    const accepted = photos.filter((_, index) => !rejected.has(index));
    return {
      ...summary,
      leftSiteIds: await this.deleter.delete(await this.deleter.findLeftBehind(accepted, viewer)),
    };
  }

  /** Returns the ids of the sites that had it. */
  delete(request: DeletePhotoRequest, viewer: Viewer): Promise<string[]> {
    return this.deleter.deleteNamed(request, viewer);
  }
}
