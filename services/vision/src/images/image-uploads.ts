import { hash } from 'node:crypto';
import {
  ForageError,
  type ImageUpload,
  invalidArgument,
  PhotoImage,
  type UploadImagesRequest,
} from '@forage/api';
import { type Catalog, photographerHash, type PhotoRecord } from '@forage/catalog';
import type { PhotoImageRecord } from '@forage/catalog/tables/vision';
import type { PixelWorkers } from '../pixels/pixel-workers.ts';
import type { ImageMetrics } from './image-metrics.ts';
import type { ImageStore } from './image-store.ts';
import type { ImageSweeper } from './image-sweeper.ts';

const MAX_IMAGES_PER_UPLOAD = 100;
const REASON = /^[A-Z0-9_]{0,64}$/;

/** What an upload for a stored photo came to. */
interface Outcome {
  link: PhotoImageRecord;
  jpeg?: Buffer;
}

export class ImageUploads {
  onStored: ((imageIds: Iterable<string>) => Promise<void>) | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly images: ImageStore,
    private readonly workers: PixelWorkers,
    private readonly sweeper: ImageSweeper,
    private readonly metrics: ImageMetrics,
  ) {}

  async upload({ siteId, source, images }: UploadImagesRequest): Promise<PhotoImage[]> {
    check(images);
    const photos = await this.catalog.photos.named(
      await this.catalog.requireSite(siteId),
      source,
      images.map(({ photoId }) => photoId),
    );
    const outcomes = await Promise.all(
      images.map(async (upload, index) => {
        const photo = photos[index];
        return photo && [photo.userId, ''].includes(upload.userId) ? this.#shrink(photo, upload) : undefined;
      }),
    );
    await this.#store(
      siteId,
      outcomes.filter((outcome) => outcome !== undefined),
    );
    return images.map(({ photoId }, index) => {
      this.metrics.uploaded.inc({ outcome: outcomes[index]?.jpeg ? 'stored' : 'failed' });
      return outcomes[index]?.link ?? PhotoImage.create({ photoId, failureReason: 'PHOTO_NOT_FOUND' });
    });
  }

  async #shrink(
    { siteId, photoId, source, userId }: PhotoRecord,
    { content, failureReason }: ImageUpload,
  ): Promise<Outcome> {
    const link = {
      siteId,
      photoId,
      source,
      photographerHash: photographerHash(userId),
      imageId: '',
      failureReason,
    };
    if (failureReason) return { link };
    try {
      const jpeg = await this.workers.run('shrink', content);
      return { link: { ...link, imageId: hash('sha256', content) }, jpeg };
    } catch (error) {
      if (!(error instanceof ForageError) || error.code === 'UNAVAILABLE') throw error;
      return { link: { ...link, failureReason: error.reason } };
    }
  }

  async #store(siteId: string, outcomes: Outcome[]): Promise<void> {
    const links = outcomes.map(({ link }) => link);
    const jpegs = new Map(outcomes.flatMap(({ link, jpeg }) => (jpeg ? [[link.imageId, jpeg]] : [])));
    // A failure never replaces pixels.
    const isNew = (current: PhotoImageRecord | undefined, index: number): boolean =>
      !current?.imageId || !['', current.imageId].includes(links[index].imageId);
    const before = await this.images.links.getMany(links);
    await this.images.unlinking(
      before.flatMap((current, index) => (current && isNew(current, index) ? current : [])),
      () =>
        this.images.links.updateMany(links, (current, index) =>
          isNew(current, index) ? links[index] : undefined,
        ),
    );
    await this.images.saveThumbnails(jpegs);
    if (links.some(({ imageId }, index) => imageId && isNew(before[index], index)))
      await this.images.revisions.update({ siteId }, (current) => ({
        siteId,
        revision: (current?.revision ?? 0) + 1,
      }));
    // A sweep that ran during this call has not seen all of this.
    await this.sweeper.unlinkLost(links);
    await this.onStored?.(jpegs.keys());
  }
}

function check(images: ImageUpload[]): void {
  if (images.length > MAX_IMAGES_PER_UPLOAD) {
    throw invalidArgument(
      'images',
      'TOO_MANY_IMAGES',
      `Send at most ${MAX_IMAGES_PER_UPLOAD} images at a time.`,
    );
  }
  if (new Set(images.map(({ photoId }) => photoId)).size < images.length) {
    throw invalidArgument('images', 'REPEATED_PHOTO', 'Send one image for each photo.');
  }
  if (images.some(({ failureReason }) => !REASON.test(failureReason))) {
    const message = 'Give a reason of at most 64 capitals, digits and underscores, such as IMAGE_GONE.';
    throw invalidArgument('images.failure_reason', 'INVALID_FAILURE_REASON', message);
  }
}
