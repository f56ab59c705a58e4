import type { Logger } from '@forage/platform';
import type { HostObserver } from '@forage/platform/host';
import { LazyModel } from '../images/lazy-model.ts';
import { type HubOptions, isUnavailable, obtainFile } from '../network/hub-file.ts';
import type { PixelWorkers } from '../pixels/pixel-workers.ts';
import type { VisionSettings } from '../settings.ts';
import { type ConceptModel, findConceptModel, TOKENIZER, WEIGHTS } from './concept-model.ts';
import { Labeller, type Labels } from './labeller.ts';
import { cachedEmbeddings } from './phrase-cache.ts';
import type { TowerSource } from './towers.ts';

/** The whole image is its one patch. */
type Recognition = Labels & { patches: Int8Array };

/** Runs the concept model of this process. */
export class Recognizer extends LazyModel<{ source: TowerSource; labeller: Labeller }> {
  /** Undefined when it is turned off. */
  readonly model: ConceptModel | undefined;

  constructor(
    settings: VisionSettings,
    private readonly workers: PixelWorkers,
    observer: HostObserver,
    logger: Logger,
  ) {
    super(settings, observer, logger);
    this.model = findConceptModel(settings);
  }

  /** @param known The image's embedding, if it has been through the model before. */
  async recognize(thumbnail: Uint8Array, known?: Int8Array): Promise<Recognition> {
    const { source, labeller } = await this.ready();
    const { embedding, isBlurred } = await this.workers
      .run('view', { source, thumbnail, known })
      .catch(this.rethrow);
    return { ...labeller.label(embedding, isBlurred), patches: embedding };
  }

  /** Undefined when the model is turned off or cannot be fetched. */
  async recognizeFile(file: Uint8Array): Promise<(Recognition & { modelId: string }) | undefined> {
    if (!this.model || this.isOutOfReach()) return undefined;
    try {
      return {
        ...(await this.recognize(await this.workers.run('shrink', file))),
        modelId: this.model.modelId,
      };
    } catch (error) {
      if (isUnavailable(error)) return undefined;
      throw error;
    }
  }

  protected async load(options: HubOptions): Promise<{ source: TowerSource; labeller: Labeller }> {
    const { vocabulary } = this.model!;
    const source = {
      tokenizerPath: await obtainFile(TOKENIZER, options),
      weightsPath: await obtainFile(WEIGHTS, options),
      provider: this.settings.visionProvider,
    };
    const embeddings = await cachedEmbeddings(
      vocabulary.map(({ text }) => text),
      (phrases) => this.workers.run('embedPhrases', { source, phrases }),
      options,
    );
    await this.workers.run('loadTower', source);
    return { source, labeller: new Labeller(vocabulary, embeddings) };
  }
}
