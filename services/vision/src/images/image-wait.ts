import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { ImageStore } from './image-store.ts';

/** Only this many of a build's images are announced and watched at a time, so no queue grows with the site. */
const WINDOW_IMAGES = 2000;
const MAX_DOUBLINGS = 6;

/** A build's wait for one model to see some images. It only spares reads: another replica can work it out anew. */
export class ImageWait {
  imageCount = 0;
  /** Not seen when last looked at. */
  #announced: string[] = [];
  #unannounced: string[] = [];
  #quietSinceMs = NaN;
  /** How often they were announced again since one was last seen. */
  #stallCount = 0;

  constructor(
    private readonly images: ImageStore,
    private readonly model: { id: () => Promise<string>; announce: (imageIds: string[]) => Promise<void> },
    private readonly patienceSeconds: number,
  ) {}

  get missingCount(): number {
    return this.#announced.length + this.#unannounced.length;
  }

  async add(imageIds: string[]): Promise<void> {
    this.imageCount += imageIds.length;
    this.#unannounced.push(...(await this.#missing(imageIds)));
  }

  async advance(): Promise<void> {
    const countBefore = this.missingCount;
    this.#announced = await this.#missing(this.#announced);
    // Those that their upload announced are embedded in another order, so the rest is looked through in turn.
    const looked = await this.#missing(this.#unannounced.splice(0, WINDOW_IMAGES));
    const due = looked.splice(0, WINDOW_IMAGES - this.#announced.length);
    this.#unannounced.push(...looked);
    this.#announced.push(...due);
    if (this.missingCount < countBefore || Number.isNaN(this.#quietSinceMs))
      [this.#quietSinceMs, this.#stallCount] = [Date.now(), 0];
    const patienceSeconds = this.patienceSeconds * 2 ** Math.min(this.#stallCount, MAX_DOUBLINGS);
    if (Date.now() - this.#quietSinceMs < 1000 * patienceSeconds) return this.model.announce(due);

    // Events were lost, or the images were deleted, or those of another site are ahead in the queue.
    const stored: string[] = [];
    for (const imageId of this.#announced) {
      if (await this.images.thumbnailOf(imageId)) stored.push(imageId);
      await yieldTurn();
    }
    [this.#announced, this.#quietSinceMs] = [stored, Date.now()];
    this.#stallCount++;
    return this.model.announce(stored);
  }

  async #missing(imageIds: string[]): Promise<string[]> {
    if (imageIds.length === 0) return [];
    const results = await this.images.conceptsOf(imageIds, await this.model.id());
    return imageIds.filter((_, index) => !results[index]);
  }
}
