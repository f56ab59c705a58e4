import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Erasure, ForageError } from '@forage/api';
import {
  type Logger,
  pause,
  type PlatformConfig,
  repeat,
  type Sweeps,
  TOMBSTONE_REFRESH_MS,
} from '@forage/platform';
import type { Surroundings } from '@forage/platform/host';
import type { ErasureRecords } from './erasure-records.ts';
import type { PhotographerEraser } from './photographer-eraser.ts';
import type { SiteEraser } from './site-eraser.ts';

/** Only a crash or a lost event leaves anything to find. */
const RECONCILE_EVERY_MS = 10_000;
/** By then every process has read a new tombstone, and the imports that began without it have ended. */
const SETTLE_MS = 1.5 * TOMBSTONE_REFRESH_MS;
/** The pause between two steps grows, so that a small site is soon done and a long rebuild is left in peace. */
const PAUSE = { firstMs: 10, longestMs: 500, growth: 1.2 };

/** Takes erasures to their end. A server also takes up those that another process began. */
export class ErasureRunner {
  /** By `runKey`. */
  readonly #runs = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  /** Steps go one at a time, since each may read all of a site's photos. */
  #lastStep: Promise<unknown> = Promise.resolve();
  #stopReconciling: (() => Promise<void>) | undefined;

  constructor(
    private readonly records: ErasureRecords,
    private readonly photographers: PhotographerEraser,
    private readonly sites: SiteEraser,
    private readonly sweeps: Sweeps,
    private readonly surroundings: Surroundings,
    private readonly config: Pick<PlatformConfig, 'resident'>,
    private readonly logger: Logger,
  ) {
    setMaxListeners(0, this.#stopping.signal);
  }

  onApplicationBootstrap(): void {
    // The host of one command leaves other commands' erasures alone.
    if (!this.config.resident) return;
    this.#stopReconciling = repeat(RECONCILE_EVERY_MS, () => this.#reconcile(), this.#report);
  }

  async onModuleDestroy(): Promise<void> {
    this.#stopping.abort();
    await this.#stopReconciling?.();
    await Promise.all(this.#runs.values());
  }

  /** Hides what is to be erased, and goes on in the background. Once `settled`, every process knows of it. */
  async start(erasure: Erasure): Promise<{ settled: Promise<void> }> {
    await (erasure.photographerHash ? this.photographers : this.sites).hide(erasure);
    // A process that opens the folder after this moment finds it hidden.
    const isAlone = this.surroundings.isAlone();
    const settled = isAlone ? Promise.resolve() : sleep(SETTLE_MS);
    const key = runKey(erasure);
    if (!this.#runs.has(key)) {
      // An earlier run, which was cut off, may not have been alone.
      const expectsLatePhotos = !isAlone || erasure.sites.some(({ cleanVersion }) => cleanVersion > 0);
      const run = settled.then(() => this.#run(erasure, expectsLatePhotos));
      this.#runs.set(
        key,
        run.finally(() => this.#runs.delete(key)),
      );
    }
    return { settled };
  }

  async #run(erasure: Erasure, expectsLatePhotos: boolean): Promise<void> {
    let pauseMs = PAUSE.firstMs;
    while (await pause(pauseMs, this.#stopping.signal)) {
      const isOver = this.#lastStep.then(() => this.#step(erasure, expectsLatePhotos)).catch(this.#report);
      this.#lastStep = isOver;
      if (await isOver) return;
      pauseMs = Math.min(PAUSE.growth * pauseMs, PAUSE.longestMs);
    }
  }

  /** True when nothing is left for this process to do. */
  async #step(begun: Erasure, expectsLatePhotos: boolean): Promise<boolean> {
    const erasure = await this.records.unfinished(begun);
    if (!erasure || this.#stopping.signal.aborted) return true;
    const isDone = await (erasure.photographerHash
      ? this.photographers.advance(erasure, expectsLatePhotos)
      : this.sites.advance(erasure));
    if (isDone) await this.records.finish(erasure);
    return isDone;
  }

  async #reconcile(): Promise<void> {
    for (const erasure of await this.records.list())
      if (!this.#runs.has(runKey(erasure))) await this.start(erasure);
    await this.sweeps.remind();
  }

  /** A server tries again. A command ends, where it would otherwise wait for ever. */
  readonly #report = (thrown: unknown): void => {
    const error = ForageError.from(thrown);
    this.logger[error === thrown ? 'warn' : 'error']({ err: thrown }, 'erasure not advanced');
    this.surroundings.onOutage?.(error);
  };
}

/** A site's successor may be deleted under the same id. */
function runKey({ erasureId, createTime }: Erasure): string {
  return `${erasureId} ${createTime!.getTime()}`;
}
