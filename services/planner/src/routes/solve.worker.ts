import {
  EndUnreachableError,
  InvalidProblemError,
  type Problem,
  RequiredPlacesDoNotFitError,
  type Route,
  solve,
} from '@forage/orienteering';

export interface SolveTask {
  problem: Problem;
  seed: number;
  timeLimitMs: number | undefined;
  /** By this time, in milliseconds since 1970, the best route so far is wanted. */
  answerByMs: number;
  /** One byte of shared memory, set when nobody waits for the answer any more. */
  abandoned: Uint8Array;
}

/** A refusal is returned, since a thrown error loses its class between threads. */
export type SolveResult = Route | { field: string; reason: string; message: string };

export default function solveInWorker({
  problem,
  seed,
  timeLimitMs,
  answerByMs,
  abandoned,
}: SolveTask): SolveResult {
  const shouldStop = (): boolean => Atomics.load(abandoned, 0) === 1 || Date.now() >= answerByMs;
  try {
    return solve(problem, { seed, timeLimitMs, shouldStop });
  } catch (error) {
    const { message } = error as Error;
    if (error instanceof InvalidProblemError) {
      const field = protoSpelling(error.field);
      return { field, reason: 'INVALID_PROBLEM', message: protoSpelling(message) };
    }
    if (error instanceof EndUnreachableError)
      return { field: 'end_place', reason: 'END_UNREACHABLE', message };
    if (error instanceof RequiredPlacesDoNotFitError) {
      return { field: 'budget_seconds', reason: 'REQUIRED_PLACES_DO_NOT_FIT', message };
    }
    throw error;
  }
}

function protoSpelling(text: string): string {
  return text
    .replace('.gain.', '.gain_curve.')
    .replace(/\b[a-z]+(?:[A-Z][a-z]+)+/g, (name) => name.replace(/[A-Z]/g, '_$&').toLowerCase());
}
