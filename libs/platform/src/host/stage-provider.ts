import type {
  FactoryProvider,
  InjectionToken,
  OnApplicationBootstrap,
  OnModuleDestroy,
} from '@nestjs/common';
import type { Piscina } from 'piscina';
import { type StageGate, StageRunner } from '../builds/stage-runner.ts';
import type { StageName } from '../builds/stages.ts';

/** Long enough for a run of builds to reuse a thread, short enough that an idle service is small. */
const IDLE_THREAD_MS = 10_000;

/**
 * Makes a module run a stage in a worker thread.
 * @param workerUrl `new URL('./spots.worker.js', import.meta.url)` for `spots.worker.ts`.
 * @param gateToken The provider of the stage's `StageGate`, if it has one.
 */
export function provideStage(stage: StageName, workerUrl: URL, gateToken?: InjectionToken): FactoryProvider {
  const useFactory = (runner: StageRunner, gate?: StageGate): OnApplicationBootstrap & OnModuleDestroy => {
    let pool: Promise<Piscina> | undefined;
    return {
      onApplicationBootstrap: () =>
        runner.add(stage, async (task) => (await (pool ??= startPool(workerUrl))).run(task), gate),
      async onModuleDestroy() {
        runner.stop();
        await (await pool)?.destroy();
      },
    };
  };
  return {
    provide: Symbol(`${stage} stage`),
    inject: gateToken ? [StageRunner, gateToken] : [StageRunner],
    useFactory,
  };
}

async function startPool(workerUrl: URL): Promise<Piscina> {
  const { Piscina: Pool } = await import('piscina');
  return new Pool({
    filename: workerUrl.href,
    minThreads: 0,
    idleTimeout: IDLE_THREAD_MS,
    atomics: 'disabled',
  });
}
