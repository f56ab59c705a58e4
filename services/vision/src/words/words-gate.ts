import { setTimeout as sleep } from 'node:timers/promises';
import type { Build } from '@forage/api';
import type { Catalog, StageGate } from '@forage/catalog';
import { LRUCache } from 'lru-cache';
import type { TextModel } from '../text/text-model.ts';
import { LEAST_COVERAGE } from './evidence.ts';

/** Enough to check a model that is already here, so that such a build need not wait to be announced again. */
const PATIENCE_MS = 1000;
const REMEMBERED_BUILDS = 64;
const ALMOST_READY = 0.99;

/** Holds the `words` stage back for its images, and until the text model is here or is known not to come. */
export class WordsGate implements StageGate {
  readonly #fetches = new LRUCache<string, Promise<unknown>>({ max: REMEMBERED_BUILDS });

  constructor(
    private readonly catalog: Catalog,
    private readonly images: StageGate,
    private readonly textModel: TextModel,
  ) {}

  async readiness(build: Build): Promise<number> {
    const key = `${build.siteId}/${build.version}/${build.createTime?.getTime()}`;
    if (!this.#fetches.has(key)) {
      const { parameters } = (await this.catalog.artifacts.manifestsOf(build)).get('snapshot')!;
      const hasWords = Number(parameters.describedShare) >= LEAST_COVERAGE;
      const isWanted = hasWords && parameters.spellingOnly !== 'true';
      this.#fetches.set(key, isWanted ? this.textModel.files(true) : Promise.resolve());
    }
    const fetched = this.#fetches.get(key)!.then(() => 1);
    const readiness = await this.images.readiness(build);
    return readiness < 1
      ? readiness
      : Promise.race([fetched, sleep(PATIENCE_MS, ALMOST_READY, { ref: false })]);
  }
}
