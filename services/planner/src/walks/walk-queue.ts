import { ForageError } from '@forage/api';
import { Counter, type Registry } from 'prom-client';
import type { Caller } from '../caller.ts';
import type { PlannerSettings } from '../settings.ts';

/** Longer than most walks take. One piece of work may run over it, and the sum stays under 50 ms. */
const SLICE_MS = 20;

/**
 * Walks are planned on the event loop, a slice at a time and in turn. Between two slices the server reads its
 * sockets, so health checks are answered, and a backlog stands here, where it can be refused, and not in the kernel.
 */
export class WalkQueue {
  readonly #waiting: (() => void)[] = [];
  readonly #shed: Counter<'cause'>;

  constructor(
    private readonly settings: Pick<PlannerSettings, 'walkQueue'>,
    metrics: Registry,
  ) {
    this.#shed = new Counter({
      name: 'forage_plans_shed_total',
      help: 'Walks that were not finished because the queue was full, or their caller had stopped waiting.',
      labelNames: ['cause'],
      registers: [metrics],
    });
    for (const cause of ['overload', 'abandoned']) this.#shed.inc({ cause }, 0);
  }

  /** Resolves when this call may plan, with its `pauseIfDue`, which rejects once the caller has left. */
  async admit(call: Caller): Promise<() => Promise<void> | undefined> {
    if (this.#waiting.length >= this.settings.walkQueue) {
      this.#shed.inc({ cause: 'overload' });
      throw new ForageError(
        'RESOURCE_EXHAUSTED',
        'OVERLOADED',
        'The planner is overloaded; try again after a pause.',
      );
    }
    let dueMs = 0;
    const pause = async (): Promise<void> => {
      await this.#wait(call);
      dueMs = performance.now() + SLICE_MS;
    };
    await pause();
    return () => (performance.now() < dueMs ? undefined : pause());
  }

  async #wait(call: Caller): Promise<void> {
    await new Promise<void>((resolve) => {
      if (this.#waiting.push(resolve) === 1) setImmediate(this.#admitNext);
    });
    if (!call.isCancelled() && Date.now() < call.deadlineMs) return;
    this.#shed.inc({ cause: 'abandoned' });
    throw new ForageError(
      'DEADLINE_EXCEEDED',
      'DEADLINE_EXCEEDED',
      'The deadline passed while the walk waited its turn.',
    );
  }

  readonly #admitNext = (): void => {
    this.#waiting.shift()!();
    if (this.#waiting.length > 0) setImmediate(this.#admitNext);
  };
}
