import { EFFORT } from '../parameters.ts';

export interface Limits {
  readonly iterations: number;
  /** On the clock of `performance.now()`. */
  readonly deadlineMs: number;
  readonly shouldStop?: () => boolean;
}

/** Counts iterations and watches the clock. */
export class Effort {
  /** The share of the effort that is spent, from 0 to 1. */
  spent = 0;
  cutShort = false;

  readonly #startedMs = performance.now();
  #iterations = 0;

  constructor(private readonly limits: Limits) {
    if (limits.iterations === 0) this.spent = 1;
  }

  /** Counts one more iteration, unless the share `untilSpent` of the effort is spent. */
  spend(untilSpent: number): boolean {
    if (this.spent >= untilSpent || this.spent >= 1) return false;
    if (this.#iterations++ % EFFORT.iterationsPerClockCheck === 0) this.#checkClock();
    this.spent = Math.max(this.spent, this.#iterations / this.limits.iterations);
    return true;
  }

  /** How many iterations the whole effort is likely to hold; 0 while the clock has not yet shown. */
  expectedIterations(): number {
    if (this.limits.iterations < Infinity) return this.limits.iterations;
    return this.spent > 0 ? this.#iterations / this.spent : 0;
  }

  /** The clock sets the pace only when iterations do not, so a deadline never reached changes nothing. */
  #checkClock(): void {
    const { iterations, deadlineMs, shouldStop } = this.limits;
    const nowMs = performance.now();
    const late = nowMs >= deadlineMs;
    if (iterations === Infinity)
      this.spent = late ? 1 : (nowMs - this.#startedMs) / (deadlineMs - this.#startedMs);
    if ((late && iterations < Infinity) || shouldStop?.()) {
      this.cutShort = true;
      this.spent = 1;
    }
  }
}
