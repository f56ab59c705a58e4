import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import { type Sweeps, TOMBSTONE_REFRESH_MS } from '@forage/catalog';
import { type ErasureRecord, PHOTOS } from '@forage/catalog/tables/ingestion';
import { type Logger, pause, type Store } from '@forage/platform';
import type { HostObserver } from '@forage/platform/host';
import type { Records } from '../records.ts';
import { unfinished } from './erasure-ids.ts';
import type { PhotographerEraser } from './photographer-eraser.ts';
import type { SiteEraser } from './site-eraser.ts';

/** By then every process has read a new tombstone, and the imports that began without it have ended. */
const SETTLE_MS = 1.5 * TOMBSTONE_REFRESH_MS;
/** The pause between two steps grows, so that a small site is soon done and a long rebuild is left in peace. */
const PAUSE = { firstMs: 10, longestMs: 500, growth: 1.2 };

/** Takes erasures to their end. */
export class ErasureRunner {
  /** By `runKey`. */
  readonly #runs = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  /** Steps go one at a time, so that a batch of erasures does not crowd out all else. */
  #lastStep: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly records: Records,
    private readonly store: Store,
    private readonly photographers: PhotographerEraser,
    private readonly sites: SiteEraser,
    private readonly sweeps: Sweeps,
    private readonly isAlone: () => boolean,
    private readonly observer: HostObserver,
    private readonly logger: Logger,
  ) {
    setMaxListeners(0, this.#stopping.signal);
  }

  async onModuleDestroy(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#runs.values());
  }

  /** Hides what is to be erased, and goes on in the background. Once `settled`, every process knows of it. */
  async start(erasure: ErasureRecord): Promise<{ settled: Promise<void> }> {
    await (erasure.photographerHash ? this.photographers : this.sites).hide(erasure);
    // A process that opens the folder after this moment finds it hidden.
    const settled = this.isAlone() ? Promise.resolve() : sleep(SETTLE_MS);
    const key = runKey(erasure);
    if (!this.#runs.has(key)) {
      const run = settled.then(() => this.#run(erasure));
      this.#runs.set(
        key,
        run.finally(() => this.#runs.delete(key)),
      );
    }
    return { settled };
  }

  async #run(erasure: ErasureRecord): Promise<void> {
    let pauseMs = PAUSE.firstMs;
    while (await pause(pauseMs, this.#stopping.signal)) {
      const isOver = this.#lastStep.then(() => this.#step(erasure)).catch(this.#report);
      this.#lastStep = isOver;
      if (await isOver) return;
      pauseMs = Math.min(PAUSE.growth * pauseMs, PAUSE.longestMs);
    }
  }

  /** True when nothing is left for this process to do. */
  async #step(begun: ErasureRecord): Promise<boolean> {
    const erasure = await unfinished(this.records, begun);
    if (!erasure || this.#stopping.signal.aborted) return true;
    const isDone = await (erasure.photographerHash
      ? this.photographers.advance(erasure)
      : this.sites.advance(erasure));
    if (!isDone) return false;
    // The record holds the photographer's id. It stays, without it, until the log holds no copy of anything.
    await this.records.erasures.patch(erasure, () => ({ userId: '' }));
    await this.store.purge([PHOTOS]);
    await this.records.erasures.delete([erasure]);
    return true;
  }

  /** Takes up the erasures that other processes began, since those may have died. */
  async resumeAll(): Promise<void> {
    for (const erasure of await this.records.erasures.list())
      if (!this.#runs.has(runKey(erasure))) await this.start(erasure);
    await this.sweeps.remind();
  }

  /** A server tries again. A command ends, where it would otherwise wait for ever. */
  readonly #report = (thrown: unknown): void => {
    const error = ForageError.from(thrown);
    this.logger[error === thrown ? 'warn' : 'error']({ err: thrown }, 'erasure not advanced');
    this.observer.onOutage?.(error);
  };
}

/** A site's successor may be deleted under the same id. */
function runKey({ erasureId, createTime }: ErasureRecord): string {
  return `${erasureId} ${createTime!.getTime()}`;
}
