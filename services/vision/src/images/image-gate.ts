import { type Build, ForageError } from '@forage/api';
import { type Catalog, type StageGate, type StageResults } from '@forage/catalog';
import { type Logger, type PlatformConfig } from '@forage/platform';
import { LRUCache } from 'lru-cache';
import type { Recognizer } from '../concepts/recognizer.ts';
import { drawnImageIds, SAMPLED_COLUMNS, sampleWeights } from '../concepts/sample.ts';
import { isUnavailable } from '../network/hub-file.ts';
import { inReads } from '../words/image-concepts.ts';
import type { ActiveModel } from './active-model.ts';
import type { Embedder } from './embedder.ts';
import type { ImageStore } from './image-store.ts';
import { ImageWait } from './image-wait.ts';

const REMEMBERED_BUILDS = 64;

/** A model, the images that it has yet to see, and how far loading it has come. */
interface Pass {
  model: { ready: () => Promise<unknown> };
  wait: ImageWait;
  /** Of one image, against the other pass's. */
  cost: number;
  state?: 'loaded' | 'unavailable';
}

/**
 * Holds the `words` stage back until the vision model has seen the site's images, and the concept model its sample.
 * A model that cannot be fetched is not waited for.
 */
export class ImageGate implements StageGate {
  readonly #passes = new LRUCache<string, Pass[]>({ max: REMEMBERED_BUILDS });

  constructor(
    private readonly catalog: Catalog,
    private readonly results: StageResults,
    private readonly images: ImageStore,
    private readonly model: ActiveModel,
    private readonly recognizer: Recognizer,
    private readonly embedder: Embedder,
    private readonly config: PlatformConfig,
    private readonly logger: Logger,
  ) {}

  async readiness(build: Build): Promise<number> {
    const key = `${build.siteId}/${build.version}/${build.createTime?.getTime()}`;
    try {
      const passes = this.#passes.get(key) ?? (await this.#survey(build));
      this.#passes.set(key, passes);
      let [missingCost, wholeCost] = [0, 0];
      for (const pass of passes) {
        const { wait, cost, state } = pass;
        // Events for a model that is still being fetched would hold up those for the other.
        if (state === 'loaded' || (!state && missingCost === 0)) await wait.advance();
        wholeCost += cost * wait.imageCount;
        if (state === 'unavailable' || wait.missingCount === 0) continue;
        missingCost += cost * wait.missingCount;
        this.#load(pass, build);
      }
      return missingCost === 0 ? 1 : 1 - missingCost / wholeCost;
    } catch (error) {
      if (!(error instanceof ForageError) || error.reason !== 'INVALID_MODEL') throw error;
      await this.#failBuild(build, error);
      return 0;
    }
  }

  async #survey(build: Build): Promise<Pass[]> {
    const { catalog, images, model, recognizer, embedder } = this;
    const waitFor = (id: () => Promise<string>, forConcepts: boolean): ImageWait =>
      new ImageWait(
        images,
        { id, announce: (ids) => embedder.announce(ids, forConcepts) },
        this.config.leaseSeconds,
      );
    const all = waitFor(() => model.id(), false);
    // The site's links hold every image of the snapshot that is still stored, and need no pause to decode.
    for await (const links of catalog.photoImages.batches({ siteId: build.siteId }))
      await all.add(links.flatMap(({ imageId }) => imageId || []));
    if (all.imageCount === 0) return [];
    await model.checkUnchanged();
    const first = { model, wait: all, cost: 1 };
    if (!recognizer.model) return [first];

    const { modelId, sampleSize } = recognizer.model;
    const sample = waitFor(() => Promise.resolve(modelId), true);
    const site = await catalog.artifacts.load(build, 'snapshot', [...SAMPLED_COLUMNS, 'settings']);
    const drawn = new Set(drawnImageIds(site, sampleWeights(site, sampleSize)).filter(Boolean));
    for (const some of inReads(drawn)) await sample.add(some);
    return [first, { model: recognizer, wait: sample, cost: 4 }];
  }

  #load(pass: Pass, build: Build): void {
    pass.model.ready().then(
      () => (pass.state ??= 'loaded'),
      async (error: unknown) => {
        if (isUnavailable(error)) pass.state = 'unavailable';
        else await this.#failBuild(build, error);
      },
    );
  }

  /** With a model that does not run, the build would wait for ever. */
  async #failBuild(build: Build, error: unknown): Promise<void> {
    const failure = ForageError.from(error).toFailure();
    if (failure.code === 'UNAVAILABLE') return;
    await this.results
      .noteFailure(build, 'words', { failure, abandoned: true })
      .catch((cause: unknown) => this.logger.warn({ err: cause }, 'failure not stored'));
  }
}
