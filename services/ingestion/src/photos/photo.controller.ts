import {
  type ImportPhotosRequest,
  type ImportSummary,
  type ListPhotosRequest,
  type ListPhotosResponse,
  PhotoServiceDefinition,
  type TagPhotosRequest,
} from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { Records } from '../records.ts';
import { Sites } from '../sites/sites.ts';
import { PhotoImporter } from './photo-importer.ts';
import { tagPhotos } from './tag-photos.ts';

@Serves(PhotoServiceDefinition, [Records, Sites, PhotoImporter])
export class PhotoController {
  constructor(
    private readonly records: Records,
    private readonly sites: Sites,
    private readonly importer: PhotoImporter,
  ) {}

  importPhotos(request: ImportPhotosRequest, call: Call): Promise<ImportSummary> {
    return this.importer.import(request, { viewer: call });
  }

  tagPhotos(request: TagPhotosRequest, call: Call): Promise<ImportSummary> {
    return tagPhotos(this.records, this.sites, request, call);
  }

  async listPhotos(request: ListPhotosRequest): Promise<ListPhotosResponse> {
    const { siteId } = await this.records.requireSite(request.siteId);
    const { items, nextPageToken } = await this.records.photos.page({ siteId }, request);
    return { photos: items, nextPageToken };
  }
}
