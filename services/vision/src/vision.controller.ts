import {
  type DescribeImageRequest,
  type EmbedTextsRequest,
  type EmbedTextsResponse,
  type FindWordsRequest,
  type FindWordsResponse,
  type GetThumbnailRequest,
  ImageDescription,
  type ListImagesRequest,
  type ListImagesResponse,
  seesEverything,
  type Thumbnail,
  type UploadImagesRequest,
  type UploadImagesResponse,
  VisionServiceDefinition,
} from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { Recognizer } from './concepts/recognizer.ts';
import { FeaturedPhotos } from './featured-photos.ts';
import { ActiveModel } from './images/active-model.ts';
import { ImageUploads } from './images/image-uploads.ts';
import { SiteImages } from './images/site-images.ts';
import { TextModel } from './text/text-model.ts';
import { WordLookup } from './words/word-lookup.ts';

@Serves(VisionServiceDefinition, [
  ImageUploads,
  SiteImages,
  ActiveModel,
  Recognizer,
  WordLookup,
  FeaturedPhotos,
  TextModel,
])
export class VisionController {
  constructor(
    private readonly uploads: ImageUploads,
    private readonly images: SiteImages,
    private readonly model: ActiveModel,
    private readonly recognizer: Recognizer,
    private readonly words: WordLookup,
    private readonly featured: FeaturedPhotos,
    private readonly textModel: TextModel,
  ) {}

  async uploadImages(request: UploadImagesRequest): Promise<UploadImagesResponse> {
    return { images: await this.uploads.upload(request) };
  }

  listImages(request: ListImagesRequest): Promise<ListImagesResponse> {
    return this.images.list(request);
  }

  async getThumbnail(request: GetThumbnailRequest, call: Call): Promise<Thumbnail> {
    const source = seesEverything(call) ? request.source : await this.featured.require(request, call);
    return this.images.thumbnail({ ...request, source });
  }

  async describeImage({ content }: DescribeImageRequest): Promise<ImageDescription> {
    const recognized = await this.recognizer.recognizeFile(content);
    if (recognized) return recognized;
    const { concepts } = await this.model.embedFile(content);
    return ImageDescription.create({ concepts, modelId: await this.model.id() });
  }

  async findWords(request: FindWordsRequest): Promise<FindWordsResponse> {
    return { images: await this.words.find(request) };
  }

  embedTexts(request: EmbedTextsRequest): Promise<EmbedTextsResponse> {
    return this.textModel.embed(request);
  }
}
