import { type ErrorCode, ForageError } from '@forage/api';
import type { PlatformConfig } from '@forage/platform';
import { ThreadPool } from '@forage/platform/thread-pool';
import type { DrawingTasks } from './drawing/drawing.worker.ts';
import type { MapTasks } from './maps/maps.worker.ts';
import type { PreparationTasks } from './preparation/preparation.worker.ts';
import type { TaskOutcome, Tasks, WorkerContext } from './worker-tasks.ts';

/** Calls a worker's task by its name. */
type Caller<Of extends Tasks> = <Name extends keyof Of & string>(
  name: Name,
  ...operands: Of[Name] extends (context: WorkerContext, ...rest: infer Operands) => unknown
    ? Operands
    : never
) => ReturnType<Of[Name]>;

/** Everything that grows with a map runs in these, so that the service goes on answering. */
export class Workers {
  /** With two, one large map never holds up every other site. */
  readonly #computing = new ThreadPool({ maxThreads: 2, idleMs: 10_000 });
  /** It keeps the maps that people are looking at. */
  readonly #drawing = new ThreadPool({ maxThreads: 1, idleMs: 300_000 });

  readonly maps = this.#callerOf<MapTasks>(this.#computing, './maps.worker.js');
  readonly preparation = this.#callerOf<PreparationTasks>(this.#computing, './preparation.worker.js');
  readonly drawing = this.#callerOf<DrawingTasks>(this.#drawing, './drawing.worker.js');

  constructor(private readonly config: PlatformConfig) {}

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.#computing.close(), this.#drawing.close()]);
  }

  #callerOf<Of extends Tasks>(pool: ThreadPool, file: string): Caller<Of> {
    const call = async (name: string, ...operands: unknown[]): Promise<unknown> => {
      const task = { config: this.config, name, operands };
      const { result, failure } = await pool
        .run<TaskOutcome>(new URL(file, import.meta.url), task)
        .catch(explain);
      if (failure)
        throw new ForageError(failure.code as ErrorCode, failure.reason, failure.message, failure.field);
      return result;
    };
    return call as unknown as Caller<Of>;
  }
}

function explain(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  const message = 'The places service ran out of memory; give it more, or cut the map to a smaller area.';
  throw new ForageError('RESOURCE_EXHAUSTED', 'MAP_NEEDS_MEMORY', message);
}
