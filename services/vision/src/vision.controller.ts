import {
  type DescribeImageRequest,
  type FindWordsRequest,
  type FindWordsResponse,
  type GetThumbnailRequest,
  type ImageDescription,
  type ListImagesRequest,
  type ListImagesResponse,
  type Thumbnail,
  type UploadImagesRequest,
  type UploadImagesResponse,
  VisionServiceDefinition,
} from '@forage/api';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { ActiveModel } from './images/active-model.ts';
import { ImageUploads } from './images/image-uploads.ts';
import { SiteImages } from './images/site-images.ts';
import { WordLookup } from './words/word-lookup.ts';

@Serves(VisionServiceDefinition)
export class VisionController {
  constructor(
    @Inject(ImageUploads) private readonly uploads: ImageUploads,
    @Inject(SiteImages) private readonly images: SiteImages,
    @Inject(ActiveModel) private readonly model: ActiveModel,
    @Inject(WordLookup) private readonly words: WordLookup,
  ) {}

  async uploadImages(request: UploadImagesRequest): Promise<UploadImagesResponse> {
    return { images: await this.uploads.upload(request) };
  }

  listImages(request: ListImagesRequest): Promise<ListImagesResponse> {
    return this.images.list(request);
  }

  getThumbnail(request: GetThumbnailRequest): Promise<Thumbnail> {
    return this.images.thumbnail(request);
  }

  async describeImage({ content }: DescribeImageRequest): Promise<ImageDescription> {
    const { concepts } = await this.model.embedFile(content);
    return { concepts, modelId: await this.model.id() };
  }

  async findWords(request: FindWordsRequest): Promise<FindWordsResponse> {
    return { images: await this.words.find(request) };
  }
}
