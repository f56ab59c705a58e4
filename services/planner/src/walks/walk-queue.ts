import { ForageError } from '@forage/api';
import type { Call } from '@forage/platform/host';
import { Counter, type Registry } from 'prom-client';
import type { PlannerSettings } from '../settings.ts';

/**
 * Walks are planned on the event loop, one a turn. Between two of them the server reads its sockets, so health
 * checks are answered, and a backlog stands here, where it can be refused, and not in the kernel.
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
      help: 'Walks that were not planned because the queue was full, or their caller had stopped waiting.',
      labelNames: ['cause'],
      registers: [metrics],
    });
    for (const cause of ['overload', 'abandoned']) this.#shed.inc({ cause }, 0);
  }

  /** Resolves when this call may plan. */
  async admit(call: Pick<Call, 'deadlineMs' | 'isCancelled'>): Promise<void> {
    if (this.#waiting.length >= this.settings.walkQueue) {
      this.#shed.inc({ cause: 'overload' });
      throw new ForageError(
        'RESOURCE_EXHAUSTED',
        'OVERLOADED',
        'The planner is overloaded; try again after a pause.',
      );
    }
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
