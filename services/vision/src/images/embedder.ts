import { ForageError, ImageEvent } from '@forage/api';
import type { EventBus, Logger, Topic } from '@forage/platform';
import type { Embedding } from '../pixels/embed-image.ts';
import type { VisionSettings } from '../settings.ts';
import type { ActiveModel } from './active-model.ts';
import type { ImageMetrics } from './image-metrics.ts';
import type { ImageStore } from './image-store.ts';

const IMAGE_EVENTS: Topic<ImageEvent> = { name: 'images', type: ImageEvent, keyOf: ({ imageId }) => imageId };

/** More than one, so that a worker need not wait while another image is read or stored. */
const IMAGES_PER_WORKER = 3;

/** Embeds stored images, once for each content and model. Replicas share the events. */
export class Embedder {
  constructor(
    private readonly images: ImageStore,
    private readonly model: ActiveModel,
    private readonly bus: EventBus,
    private readonly settings: VisionSettings,
    private readonly metrics: ImageMetrics,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.bus.subscribe({
      topic: IMAGE_EVENTS,
      group: 'embedder',
      concurrency: IMAGES_PER_WORKER * this.settings.visionWorkers,
      // Another delivery would find the model as it is. The next build announces the image again.
      handle: ({ imageId }) =>
        this.ensure(imageId).catch((error: unknown) => {
          if (!(error instanceof ForageError && error.code === 'FAILED_PRECONDITION')) throw error;
        }),
    });
  }

  async announce(imageIds: Iterable<string>): Promise<void> {
    await Promise.all([...imageIds].map((imageId) => this.bus.publish(IMAGE_EVENTS, { imageId })));
  }

  /** Afterwards the image is embedded, has failed for good, or is no longer stored. */
  async ensure(imageId: string): Promise<void> {
    const modelId = await this.model.id();
    const [done] = await this.images.conceptsOf([imageId], modelId);
    const thumbnail = done ? undefined : await this.images.thumbnailOf(imageId);
    if (!thumbnail) return;
    await this.model.ready();
    const result = await this.#embed(thumbnail.jpeg);
    await this.images.saveResult(imageId, modelId, result);
    this.metrics.embedded.inc({ outcome: 'patches' in result ? 'embedded' : 'failed' });
  }

  async #embed(jpeg: Buffer): Promise<Embedding | { failureReason: string }> {
    const observeSeconds = this.metrics.embedSeconds.startTimer();
    try {
      const embedding = await this.model.embed(jpeg);
      observeSeconds();
      return embedding;
    } catch (error) {
      const { code } = ForageError.from(error);
      if (code === 'UNAVAILABLE' || code === 'FAILED_PRECONDITION') throw error;
      this.logger.warn({ err: error }, 'image not embedded');
      return { failureReason: 'IMAGE_NOT_EMBEDDED' };
    }
  }
}
