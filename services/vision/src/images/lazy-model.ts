import type { Logger } from '@forage/platform';
import { shuttingDown } from '../workers/worker-processes.ts';

/** A model that could not be had is not tried again for this long, or a queue of images would hammer the hub. */
const RETRY_AFTER_MS = 10_000;

/** A model that is fetched and loaded when an image first needs it. */
export abstract class LazyModel<Loaded> {
  readonly #stopping = new AbortController();
  #loaded: Promise<Loaded> | undefined;

  constructor(private readonly logger: Logger) {}

  onModuleDestroy(): void {
    this.#stopping.abort();
  }

  /** Resolves once the model has run in a worker. */
  ready(): Promise<Loaded> {
    return (this.#loaded ??= this.load(this.#stopping.signal).catch((error: unknown) => {
      if (this.#stopping.signal.aborted) throw shuttingDown();
      this.logger.warn({ err: error }, 'model not loaded');
      setTimeout(() => (this.#loaded = undefined), RETRY_AFTER_MS).unref();
      throw error;
    }));
  }

  protected abstract load(signal: AbortSignal): Promise<Loaded>;

  /** For a task's failure. A new worker may not load what an earlier one did, as when the cache was emptied. */
  protected readonly rethrow = (error: unknown): never => {
    if ((error as { reason?: string }).reason === 'INVALID_MODEL') this.#loaded = undefined;
    throw error;
  };
}
