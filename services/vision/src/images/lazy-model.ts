import type { Logger } from '@forage/platform';
import type { HostObserver } from '@forage/platform/host';
import { type HubOptions, isUnavailable } from '../network/hub-file.ts';
import type { VisionSettings } from '../settings.ts';
import { shuttingDown } from '../workers/worker-processes.ts';

/** A model that could not be had is not tried again for this long, or a queue of images would hammer the hub. */
const RETRY_AFTER_MS = 10_000;

/** A model that is fetched and loaded when it is first needed. */
export abstract class LazyModel<Loaded> {
  readonly #stopping = new AbortController();
  #loaded: Promise<Loaded> | undefined;

  /** Whether the latest attempt that has ended could not fetch it. */
  #wasUnavailable = false;

  constructor(
    protected readonly settings: VisionSettings,
    private readonly observer: HostObserver,
    private readonly logger: Logger,
  ) {}

  onModuleDestroy(): void {
    this.#stopping.abort();
  }

  /** Resolves once the model has run in a worker. */
  ready(): Promise<Loaded> {
    return (this.#loaded ??= this.#attempt());
  }

  protected abstract load(options: HubOptions): Promise<Loaded>;

  /** Tries again without waiting, since a hub that never answers would hold up request after request. */
  protected isOutOfReach(): boolean {
    if (this.#wasUnavailable) this.ready().catch(() => {});
    return this.#wasUnavailable;
  }

  protected forget(): void {
    this.#loaded = undefined;
  }

  /** For a task's failure. A new worker may not load what an earlier one did, as when the cache was emptied. */
  protected readonly rethrow = (error: unknown): never => {
    if ((error as { reason?: string }).reason === 'INVALID_MODEL') this.forget();
    throw error;
  };

  async #attempt(): Promise<Loaded> {
    const [{ onProgress }, { signal }] = [this.observer, this.#stopping];
    try {
      const loaded = await this.load({ ...this.settings, onProgress, signal });
      this.#wasUnavailable = false;
      return loaded;
    } catch (error) {
      if (signal.aborted) throw shuttingDown();
      this.#wasUnavailable = isUnavailable(error);
      if (this.#wasUnavailable) onProgress((error as Error).message);
      this.logger.warn({ err: error }, 'model not loaded');
      setTimeout(() => (this.#loaded = undefined), RETRY_AFTER_MS).unref();
      throw error;
    }
  }
}
