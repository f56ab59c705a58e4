import { availableParallelism } from 'node:os';
import { provideFrom, type Token, token } from '@forage/platform/host';
import { closeLatch, newLatch, type ThreadLatch } from '@forage/platform/thread-latch';
import type { FactoryProvider, OnApplicationBootstrap } from '@nestjs/common';
import type { Piscina } from 'piscina';
import { type StageGate, StageRunner } from '../builds/stage-runner.ts';
import type { StageWorker } from '../builds/stage-worker.ts';
import type { StageName } from '../builds/stages.ts';

/** Long enough for a run of builds to reuse a thread, short enough that an idle service is small. */
const IDLE_THREAD_MS = 10_000;

/** The threads that all of a process's stages share: starting one costs more than a small stage does. */
export class StageThreads {
  readonly #latch = newLatch();
  #pool: Promise<Piscina> | undefined;

  constructor(private readonly runner: StageRunner) {}

  workerAt({ href }: URL): StageWorker {
    return async (task) => (await (this.#pool ??= startPool(this.#latch))).run(task, { filename: href });
  }

  async onModuleDestroy(): Promise<void> {
    this.runner.stop();
    closeLatch(this.#latch);
    await (await this.#pool)?.destroy();
  }
}

/**
 * Makes a module run a stage in a worker thread.
 * @param workerUrl `new URL('./spots.worker.js', import.meta.url)` for `spots.worker.ts`.
 * @param gateToken The provider of the stage's `StageGate`, if it has one.
 */
export function provideStage(
  stage: StageName,
  workerUrl: URL,
  gateToken?: Token<StageGate>,
): FactoryProvider {
  return provideFrom<OnApplicationBootstrap, [StageRunner, StageThreads, ...StageGate[]]>(
    token(`${stage} stage`),
    [StageRunner, StageThreads, ...(gateToken ? [gateToken] : [])],
    (runner, threads, gate) => ({
      onApplicationBootstrap: () => runner.add(stage, threads.workerAt(workerUrl), gate),
    }),
  );
}

async function startPool(latch: ThreadLatch): Promise<Piscina> {
  const { Piscina: Pool } = await import('piscina');
  return new Pool({
    minThreads: 0,
    // With two, one long stage never holds up every other site.
    maxThreads: Math.max(2, availableParallelism()),
    idleTimeout: IDLE_THREAD_MS,
    atomics: 'disabled',
    workerData: { latch },
  });
}
