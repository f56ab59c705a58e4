import { setImmediate as yieldTurn } from 'node:timers/promises';
import { type Build, ForageError } from '@forage/api';
import { type Catalog, type StageGate, type StageResults } from '@forage/catalog';
import { type Logger, type PlatformConfig } from '@forage/platform';
import { LRUCache } from 'lru-cache';
import type { ActiveModel } from './active-model.ts';
import type { Embedder } from './embedder.ts';
import type { ImageStore } from './image-store.ts';

/** Only this many of a build's images are announced and watched at a time, so no queue grows with the site. */
const WINDOW_IMAGES = 2000;
const MAX_DOUBLINGS = 6;
const REMEMBERED_BUILDS = 64;

/** It only spares reads: another replica can work it out from the store. */
interface Wait {
  imageCount: number;
  /** Not embedded when last looked at. */
  announced: string[];
  unannounced: string[];
  quietSinceMs: number;
  /** How often they were announced again since one was last embedded. */
  stallCount: number;
}

const missingCountOf = ({ announced, unannounced }: Wait): number => announced.length + unannounced.length;

/** Holds the `words` stage back until the site's images are embedded by this process's model. */
export class ImageGate implements StageGate {
  readonly #waits = new LRUCache<string, Wait>({ max: REMEMBERED_BUILDS });

  constructor(
    private readonly catalog: Catalog,
    private readonly results: StageResults,
    private readonly images: ImageStore,
    private readonly model: ActiveModel,
    private readonly embedder: Embedder,
    private readonly config: PlatformConfig,
    private readonly logger: Logger,
  ) {}

  async readiness(build: Build): Promise<number> {
    const key = `${build.siteId}/${build.version}/${build.createTime?.getTime()}`;
    try {
      const wait = this.#waits.get(key) ?? (await this.#survey(build.siteId));
      this.#waits.set(key, wait);
      await this.#advance(wait);
      const missingCount = missingCountOf(wait);
      if (missingCount === 0) return 1;
      this.model.ready().catch((error: unknown) => this.#failBuild(build, error));
      return 1 - missingCount / wait.imageCount;
    } catch (error) {
      if (!(error instanceof ForageError) || error.reason !== 'INVALID_MODEL') throw error;
      await this.#failBuild(build, error);
      return 0;
    }
  }

  /** The site's links hold every image of the snapshot that is still stored, and need no pause to decode. */
  async #survey(siteId: string): Promise<Wait> {
    const wait: Wait = {
      imageCount: 0,
      announced: [],
      unannounced: [],
      quietSinceMs: Date.now(),
      stallCount: 0,
    };
    for await (const links of this.catalog.photoImages.batches({ siteId })) {
      const imageIds = links.flatMap(({ imageId }) => imageId || []);
      wait.imageCount += imageIds.length;
      wait.unannounced.push(...(await this.#missing(imageIds)));
    }
    if (wait.imageCount > 0) await this.model.checkUnchanged();
    return wait;
  }

  async #advance(wait: Wait): Promise<void> {
    const countBefore = missingCountOf(wait);
    wait.announced = await this.#missing(wait.announced);
    // Those that their upload announced are embedded in another order, so the rest is looked through in turn.
    const looked = await this.#missing(wait.unannounced.splice(0, WINDOW_IMAGES));
    const due = looked.splice(0, WINDOW_IMAGES - wait.announced.length);
    wait.unannounced.push(...looked);
    wait.announced.push(...due);
    if (missingCountOf(wait) < countBefore) Object.assign(wait, { quietSinceMs: Date.now(), stallCount: 0 });
    const patienceSeconds = this.config.leaseSeconds * 2 ** Math.min(wait.stallCount, MAX_DOUBLINGS);
    if (Date.now() - wait.quietSinceMs < 1000 * patienceSeconds) return this.embedder.announce(due);

    // Events were lost, or the images were deleted, or those of another site are ahead in the queue.
    const stored: string[] = [];
    for (const imageId of wait.announced) {
      if (await this.images.thumbnailOf(imageId)) stored.push(imageId);
      await yieldTurn();
    }
    Object.assign(wait, { announced: stored, quietSinceMs: Date.now(), stallCount: wait.stallCount + 1 });
    return this.embedder.announce(stored);
  }

  async #missing(imageIds: string[]): Promise<string[]> {
    if (imageIds.length === 0) return [];
    const results = await this.images.conceptsOf(imageIds, await this.model.id());
    return imageIds.filter((_, index) => !results[index]);
  }

  /** Without its model the build would wait for ever. */
  async #failBuild(build: Build, error: unknown): Promise<void> {
    const failure = ForageError.from(error).toFailure();
    if (failure.code === 'UNAVAILABLE') return;
    await this.results
      .noteFailure(build, 'words', { failure, abandoned: true })
      .catch((cause: unknown) => this.logger.warn({ err: cause }, 'failure not stored'));
  }
}
