import {
  type ImportPhotosRequest,
  type ImportSummary,
  type ListPhotosRequest,
  type ListPhotosResponse,
  PhotoServiceDefinition,
  type TagPhotosRequest,
} from '@forage/api';
import { Catalog, pageOfRows, sitePrefix } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { Sites } from '../sites/sites.ts';
import { isSamePhoto } from './merge-photo.ts';
import { PhotoImporter } from './photo-importer.ts';
import { tagPhotos } from './tag-photos.ts';

@Serves(PhotoServiceDefinition)
export class PhotoController {
  constructor(
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(Sites) private readonly sites: Sites,
    @Inject(PhotoImporter) private readonly importer: PhotoImporter,
  ) {}

  importPhotos(request: ImportPhotosRequest): Promise<ImportSummary> {
    return this.importer.import(request, isSamePhoto);
  }

  tagPhotos(request: TagPhotosRequest): Promise<ImportSummary> {
    return tagPhotos(this.catalog, this.sites, request);
  }

  async listPhotos(request: ListPhotosRequest): Promise<ListPhotosResponse> {
    const { siteId } = await this.catalog.requireSite(request.siteId);
    const { items, nextPageToken } = await pageOfRows(this.catalog.photos, sitePrefix(siteId), request);
    return { photos: items.filter(({ userId }) => !this.catalog.tombstones.has(userId)), nextPageToken };
  }
}
