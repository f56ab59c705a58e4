import { availableParallelism } from 'node:os';
import { provideFrom, type Token, token } from '@forage/platform/host';
import { ThreadPool } from '@forage/platform/thread-pool';
import type { FactoryProvider, OnApplicationBootstrap } from '@nestjs/common';
import { type StageGate, StageRunner } from '../builds/stage-runner.ts';
import type { StageWorker } from '../builds/stage-worker.ts';
import type { StageName } from '../builds/stages.ts';

/** Long enough for a run of builds to reuse a thread, short enough that an idle service is small. */
const IDLE_THREAD_MS = 10_000;

/** The threads that all of a process's stages share: starting one costs more than a small stage does. */
export class StageThreads {
  /** With two, one long stage never holds up every other site. */
  readonly #pool = new ThreadPool({
    maxThreads: Math.max(2, availableParallelism()),
    idleMs: IDLE_THREAD_MS,
  });

  constructor(private readonly runner: StageRunner) {}

  workerAt(url: URL): StageWorker {
    return (task) => this.#pool.run(url, task);
  }

  async onModuleDestroy(): Promise<void> {
    this.runner.stop();
    await this.#pool.close();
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
