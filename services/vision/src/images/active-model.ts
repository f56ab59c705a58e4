import { ForageError } from '@forage/api';
import type { Logger } from '@forage/platform';
import type { HostObserver } from '@forage/platform/host';
import { invalidModel, MODEL_REPLACED } from '../network/manifest.ts';
import { findModel, type VisionModel } from '../network/models.ts';
import type { Embedding } from '../pixels/embed-image.ts';
import type { PixelWorkers } from '../pixels/pixel-workers.ts';
import type { NetworkChoice } from '../pixels/tasks.ts';
import type { VisionSettings } from '../settings.ts';
import { shuttingDown } from '../workers/worker-processes.ts';

/** A model that could not be had is not tried again for this long, or a queue of images would hammer the hub. */
const RETRY_AFTER_MS = 10_000;

/** The vision model of this process. Nothing is fetched or loaded before an image needs it. */
export class ActiveModel {
  readonly #stopping = new AbortController();
  #model: Promise<VisionModel> | undefined;
  #network: Promise<NetworkChoice> | undefined;

  constructor(
    private readonly settings: VisionSettings,
    private readonly workers: PixelWorkers,
    private readonly observer: HostObserver,
    private readonly logger: Logger,
  ) {}

  onModuleDestroy(): void {
    this.#stopping.abort();
  }

  async id(): Promise<string> {
    return (await this.#find()).modelId;
  }

  /** A stage's thread identifies the model anew, and has to find the one that this process embeds with. */
  async checkUnchanged(): Promise<void> {
    const { modelId } = await findModel(this.settings.visionModel);
    if (modelId !== (await this.id())) throw invalidModel(MODEL_REPLACED);
  }

  /** Resolves once the network has run in a worker. */
  ready(): Promise<NetworkChoice> {
    return (this.#network ??= this.#load().catch((error: unknown) => {
      setTimeout(() => (this.#network = undefined), RETRY_AFTER_MS).unref();
      throw error;
    }));
  }

  async embed(thumbnail: Uint8Array): Promise<Embedding> {
    const choice = await this.ready();
    return this.workers.run('embed', { ...choice, thumbnail }).catch((error: unknown) => {
      // A new worker could not load what an earlier one did, perhaps because the cache was emptied.
      if (error instanceof ForageError && error.reason === 'INVALID_MODEL') this.#network = undefined;
      throw error;
    });
  }

  /** Goes through a thumbnail, so that a file gives what it would give if it were stored. */
  async embedFile(file: Uint8Array): Promise<Embedding> {
    return this.embed(await this.workers.run('shrink', file));
  }

  #find(): Promise<VisionModel> {
    return (this.#model ??= findModel(this.settings.visionModel).catch((error: unknown) => {
      this.#model = undefined;
      throw error;
    }));
  }

  async #load(): Promise<NetworkChoice> {
    const { onProgress } = this.observer;
    try {
      const source = await (
        await this.#find()
      ).obtain({ ...this.settings, onProgress, signal: this.#stopping.signal });
      const choice = { source, provider: this.settings.visionProvider };
      await this.workers.run('load', choice);
      return choice;
    } catch (error) {
      if (this.#stopping.signal.aborted) throw shuttingDown();
      this.logger.warn({ err: error }, 'vision model not loaded');
      throw error;
    }
  }
}
