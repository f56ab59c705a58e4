import {
  type DeletePhotoRequest,
  type DeletePhotoResponse,
  FeedServiceDefinition,
  type ImportSummary,
  Photo,
  type UpsertPhotoRequest,
} from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { Feed } from './feed.ts';

@Serves(FeedServiceDefinition, [Feed])
export class FeedController {
  constructor(private readonly feed: Feed) {}

  upsertPhoto({ photo = Photo.create() }: UpsertPhotoRequest, call: Call): Promise<ImportSummary> {
    return this.feed.upsert([photo], call);
  }

  async deletePhoto(request: DeletePhotoRequest, call: Call): Promise<DeletePhotoResponse> {
    return { siteIds: await this.feed.delete(request, call) };
  }
}
