import { availableParallelism } from 'node:os';
import { ForageError, invalidArgument, Route, type SolveRouteRequest, toSeconds } from '@forage/api';
import type { Piscina } from 'piscina';
import { answerByMs, type Caller } from '../caller.ts';
import type { PlannerSettings } from '../settings.ts';
import { routeProblemOf } from './route-problem.ts';
import type { SolveResult, SolveTask } from './solve.worker.ts';

const IDLE_THREAD_MS = 10_000;
const CANCELLATION_CHECK_MS = 50;

/** Solves callers' own problems in worker threads, so that a long search never delays a walk. */
export class RouteSolver {
  #pool?: Promise<Piscina<SolveTask, SolveResult>>;
  #acceptedCount = 0;
  readonly #threadCount: number;

  constructor(private readonly settings: Pick<PlannerSettings, 'solveThreads' | 'solveQueue'>) {
    this.#threadCount = settings.solveThreads ?? Math.max(1, availableParallelism() - 1);
  }

  async solve(request: SolveRouteRequest, caller: Caller): Promise<Route> {
    const task: SolveTask = {
      problem: routeProblemOf(request),
      seed: request.seed,
      timeLimitMs: request.searchDuration && 1000 * toSeconds(request.searchDuration),
      answerByMs: answerByMs(caller),
      abandoned: new Uint8Array(new SharedArrayBuffer(1)),
    };
    const result = await this.#run(task, caller);
    if ('reason' in result) throw invalidArgument(result.field, result.reason, result.message);
    return Route.create(result);
  }

  async onModuleDestroy(): Promise<void> {
    await (await this.#pool)?.close();
  }

  async #run(task: SolveTask, caller: Caller): Promise<SolveResult> {
    if (this.#acceptedCount >= this.#threadCount + this.settings.solveQueue) {
      const message = 'The queue of routes to solve is full; try again shortly.';
      throw new ForageError('RESOURCE_EXHAUSTED', 'SOLVE_QUEUE_FULL', message);
    }
    this.#acceptedCount++;
    const watching = setInterval(() => {
      if (caller.isCancelled()) Atomics.store(task.abandoned, 0, 1);
    }, CANCELLATION_CHECK_MS);
    try {
      const pool = await (this.#pool ??= this.#startPool());
      return await pool.run(task);
    } finally {
      clearInterval(watching);
      this.#acceptedCount--;
    }
  }

  async #startPool(): Promise<Piscina<SolveTask, SolveResult>> {
    const { Piscina: Pool } = await import('piscina');
    return new Pool({
      filename: new URL('./solve.worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: this.#threadCount,
      idleTimeout: IDLE_THREAD_MS,
      atomics: 'disabled',
    });
  }
}
