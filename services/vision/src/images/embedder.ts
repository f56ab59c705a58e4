import { ForageError, ImageEvent } from '@forage/api';
import type { EventBus, Logger, Topic } from '@forage/platform';
import { EMBEDDING_ID } from '../concepts/concept-model.ts';
import type { Recognizer } from '../concepts/recognizer.ts';
import type { VisionSettings } from '../settings.ts';
import type { ActiveModel } from './active-model.ts';
import type { ImageMetrics } from './image-metrics.ts';
import type { ImageResult, ImageStore } from './image-store.ts';

const IMAGE_EVENTS: Topic<ImageEvent> = { name: 'images', type: ImageEvent, keyOf: ({ imageId }) => imageId };

/** More than one, so that a worker need not wait while another image is read or stored. */
const IMAGES_PER_WORKER = 3;

/** Embeds stored images, once for each content and model. Replicas share the events. */
export class Embedder {
  constructor(
    private readonly images: ImageStore,
    private readonly model: ActiveModel,
    private readonly recognizer: Recognizer,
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
      handle: ({ imageId, forConcepts }) =>
        (forConcepts ? this.#recognize(imageId) : this.ensure(imageId)).catch((error: unknown) => {
          if (!(error instanceof ForageError && error.code === 'FAILED_PRECONDITION')) throw error;
        }),
    });
  }

  async announce(imageIds: Iterable<string>, forConcepts = false): Promise<void> {
    await Promise.all(
      [...imageIds].map((imageId) => this.bus.publish(IMAGE_EVENTS, { imageId, forConcepts })),
    );
  }

  /** Afterwards the image is embedded, has failed for good, or is no longer stored. */
  async ensure(imageId: string): Promise<void> {
    const modelId = await this.model.id();
    const jpeg = await this.#unseen(imageId, modelId);
    if (!jpeg) return;
    await this.model.ready();
    const observeSeconds = this.metrics.embedSeconds.startTimer();
    const result = await this.#orFailure(this.model.embed(jpeg));
    if (result.patches) observeSeconds();
    await this.images.saveResult(imageId, modelId, result);
    this.metrics.embedded.inc({ outcome: result.patches ? 'embedded' : 'failed' });
  }

  /** The same for the concept model. After a change of vocabulary the image need not go through it again. */
  async #recognize(imageId: string): Promise<void> {
    const { model } = this.recognizer;
    const jpeg = model && (await this.#unseen(imageId, model.modelId));
    if (!jpeg) return;
    await this.recognizer.ready();
    const [stored] = await this.images.patchesOf([imageId], EMBEDDING_ID);
    const known = stored.length > 0 ? stored : undefined;
    const result = await this.#orFailure(this.recognizer.recognize(jpeg, known));
    await this.images.saveResult(imageId, model.modelId, result, EMBEDDING_ID);
    const outcome = known ? 'relabelled' : 'embedded';
    this.metrics.recognized.inc({ outcome: result.patches ? outcome : 'failed' });
  }

  async #unseen(imageId: string, modelId: string): Promise<Buffer | undefined> {
    const [done] = await this.images.conceptsOf([imageId], modelId);
    return done ? undefined : (await this.images.thumbnailOf(imageId))?.jpeg;
  }

  #orFailure(work: Promise<ImageResult>): Promise<ImageResult> {
    return work.catch((error: unknown) => {
      const { code } = ForageError.from(error);
      if (code === 'UNAVAILABLE' || code === 'FAILED_PRECONDITION') throw error;
      this.logger.warn({ err: error }, 'image not embedded');
      return { failureReason: 'IMAGE_NOT_EMBEDDED' };
    });
  }
}
