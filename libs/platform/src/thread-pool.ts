import type { Piscina } from 'piscina';
import { closeLatch, newLatch } from './thread-latch.ts';

/** Worker threads that may use the store. They start when first needed, and end when idle. */
export class ThreadPool {
  readonly #latch = newLatch();
  #pool: Promise<Piscina> | undefined;

  constructor(private readonly options: { maxThreads: number; idleMs: number }) {}

  /** Calls the default export of a `*.worker.ts` file. */
  async run<Result>({ href }: URL, task: unknown): Promise<Result> {
    return (await (this.#pool ??= this.#start())).run(task, { filename: href }) as Promise<Result>;
  }

  async close(): Promise<void> {
    closeLatch(this.#latch);
    await (await this.#pool)?.destroy();
  }

  async #start(): Promise<Piscina> {
    const { Piscina: Pool } = await import('piscina');
    return new Pool({
      minThreads: 0,
      maxThreads: this.options.maxThreads,
      idleTimeout: this.options.idleMs,
      atomics: 'disabled',
      workerData: { latch: this.#latch },
    });
  }
}
