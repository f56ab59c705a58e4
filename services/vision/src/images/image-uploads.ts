import { createHash } from 'node:crypto';
import {
  ForageError,
  type ImageUpload,
  type ImageUse,
  invalidArgument,
  PhotoImage,
  type UploadImagesRequest,
} from '@forage/api';
import { type Catalog, photographerHash, photoKey, type PlatformConfig } from '@forage/platform';
import type { PixelWorkers } from '../pixels/pixel-workers.ts';
import type { Embedder } from './embedder.ts';
import type { ImageMetrics } from './image-metrics.ts';
import type { ImageStore } from './image-store.ts';
import type { ImageSweeper } from './image-sweeper.ts';
import { livingPhotos } from './living-photos.ts';

const MAX_IMAGES_PER_UPLOAD = 100;
const REASON = /^[A-Z0-9_]{0,64}$/;

/** What an upload for a stored photo came to. */
interface Outcome {
  link: PhotoImage;
  use: ImageUse;
  jpeg?: Buffer;
}

export class ImageUploads {
  constructor(
    private readonly catalog: Catalog,
    private readonly images: ImageStore,
    private readonly workers: PixelWorkers,
    private readonly embedder: Embedder,
    private readonly sweeper: ImageSweeper,
    private readonly metrics: ImageMetrics,
    private readonly config: PlatformConfig,
  ) {}

  async upload({ siteId, images }: UploadImagesRequest): Promise<PhotoImage[]> {
    check(images);
    await this.catalog.requireSite(siteId);
    const photos = await livingPhotos(
      this.catalog,
      images.map(({ photoId }) => ({ siteId, photoId })),
    );
    const outcomes = await Promise.all(
      images.map(async (upload, index) => {
        const userId = photos[index]?.userId;
        return userId && [userId, ''].includes(upload.userId)
          ? this.#shrink(siteId, userId, upload)
          : undefined;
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
    siteId: string,
    userId: string,
    { photoId, content, failureReason }: ImageUpload,
  ): Promise<Outcome> {
    const imageId = createHash('sha256').update(content).digest('hex');
    const use = { siteId, photoId, imageId, photographerHash: photographerHash(userId) };
    const failed = (reason: string): Outcome => ({
      use,
      link: { photoId, imageId: '', failureReason: reason },
    });
    if (failureReason) return failed(failureReason);
    try {
      return {
        use,
        link: { photoId, imageId, failureReason },
        jpeg: await this.workers.run('shrink', content),
      };
    } catch (error) {
      if (!(error instanceof ForageError) || error.code === 'UNAVAILABLE') throw error;
      return failed(error.reason);
    }
  }

  async #store(siteId: string, outcomes: Outcome[]): Promise<void> {
    const jpegs = new Map(outcomes.flatMap(({ use, jpeg }) => (jpeg ? [[use.imageId, jpeg]] : [])));
    const uses = outcomes.filter(({ jpeg }) => jpeg).map(({ use }) => use);
    await this.images.claim(uses, jpegs);
    await this.images.release(await this.#link(siteId, outcomes));

    // A sweep that ran during this call has not seen these rows.
    await this.catalog.tombstones.refresh();
    await this.sweeper.unlinkLost(
      siteId,
      outcomes.map(({ link }) => link),
    );
    await this.sweeper.releaseLost(uses);
    // The host of one command is gone before it could finish, so it leaves embedding to the build.
    if (this.config.resident) await this.embedder.announce(jpegs.keys());
  }

  /** Returns the claims on the images that were replaced. */
  async #link(siteId: string, outcomes: Outcome[]): Promise<ImageUse[]> {
    const byKey = new Map(outcomes.map((outcome) => [photoKey(siteId, outcome.link.photoId), outcome]));
    const replaced: ImageUse[] = [];
    let hasNewPixels = false;
    await this.catalog.photoImages.updateMany([...byKey.keys()], (current, key) => {
      const { link, use } = byKey.get(key)!;
      if (current?.imageId) {
        if (!link.imageId || link.imageId === current.imageId) return undefined;
        replaced.push({ ...use, imageId: current.imageId });
      }
      hasNewPixels ||= link.imageId !== '';
      return link;
    });
    // Otherwise the next build would join a running one, whose snapshot lacks these images.
    if (hasNewPixels)
      await this.catalog.sites.update(siteId, (site) => site && { ...site, revision: site.revision + 1 });
    return replaced;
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
