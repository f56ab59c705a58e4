import {
  type DeletePhotoRequest,
  type DeletePhotoResponse,
  FeedServiceDefinition,
  type ImportSummary,
  Photo,
  type UpsertPhotoRequest,
} from '@forage/api';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { Feed } from './feed.ts';

@Serves(FeedServiceDefinition)
export class FeedController {
  constructor(@Inject(Feed) private readonly feed: Feed) {}

  upsertPhoto({ photo = Photo.create() }: UpsertPhotoRequest): Promise<ImportSummary> {
    return this.feed.upsert(photo);
  }

  async deletePhoto(request: DeletePhotoRequest): Promise<DeletePhotoResponse> {
    return { siteIds: await this.feed.delete(request) };
  }
}
