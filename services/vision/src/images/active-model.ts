import type { Logger } from '@forage/platform';
import type { HostObserver } from '@forage/platform/host';
import type { HubOptions } from '../network/hub-file.ts';
import { invalidModel, MODEL_REPLACED } from '../network/manifest.ts';
import { findModel, type VisionModel } from '../network/models.ts';
import type { Embedding } from '../pixels/embed-image.ts';
import type { PixelWorkers } from '../pixels/pixel-workers.ts';
import type { NetworkChoice } from '../pixels/tasks.ts';
import type { VisionSettings } from '../settings.ts';
import { LazyModel } from './lazy-model.ts';

/** The vision model of this process. Nothing is fetched or loaded before an image needs it. */
export class ActiveModel extends LazyModel<NetworkChoice> {
  #model: Promise<VisionModel> | undefined;

  constructor(
    settings: VisionSettings,
    private readonly workers: PixelWorkers,
    observer: HostObserver,
    logger: Logger,
  ) {
    super(settings, observer, logger);
  }

  async id(): Promise<string> {
    return (await this.#find()).modelId;
  }

  /** A stage's thread identifies the model anew, and has to find the one that this process embeds with. */
  async checkUnchanged(): Promise<void> {
    const { modelId } = await findModel(this.settings.visionModel);
    if (modelId !== (await this.id())) throw invalidModel(MODEL_REPLACED);
  }

  async embed(thumbnail: Uint8Array): Promise<Embedding> {
    const choice = await this.ready();
    return this.workers.run('embed', { ...choice, thumbnail }).catch(this.rethrow);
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

  protected async load(options: HubOptions): Promise<NetworkChoice> {
    const source = await (await this.#find()).obtain(options);
    const choice = { source, provider: this.settings.visionProvider };
    await this.workers.run('load', choice);
    return choice;
  }
}
