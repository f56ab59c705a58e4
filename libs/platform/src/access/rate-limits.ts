import { ForageError } from '@forage/api';
import type { Caller } from './tokens.ts';

/** A token bucket for each token name. It holds one second's calls. */
export class RateLimits {
  readonly #buckets = new Map<string, { calls: number; atMs: number }>();

  /** Counts a call, or says why it must wait. */
  refusal({ name, callsPerSecond }: Caller, nowMs = performance.now()): ForageError | undefined {
    if (!callsPerSecond) return undefined;
    const before = this.#buckets.get(name) ?? { calls: callsPerSecond, atMs: nowMs };
    const calls = Math.min(callsPerSecond, before.calls + (callsPerSecond * (nowMs - before.atMs)) / 1000);
    if (calls < 1) {
      const message = `Token "${name}" is limited to ${callsPerSecond} calls a second; try again after a pause.`;
      return new ForageError('RESOURCE_EXHAUSTED', 'RATE_LIMITED', message);
    }
    this.#buckets.set(name, { calls: calls - 1, atMs: nowMs });
    return undefined;
  }
}
