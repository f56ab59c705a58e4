import { defaultIterations, type Problem, type Route, solve } from '@forage/orienteering';
import type { Outing } from './outing.ts';
import type { Plan, WalkProblem } from './walk-problem.ts';

const SEED = 1;
/** The search takes at most this share of the time that the caller has left. */
const DEADLINE_SHARE = 0.8;

/** Chooses spots, order and stays together. */
export function planOptimally(problem: WalkProblem, outing: Outing): Plan {
  const route = search(problem, outing);
  if (route.visits.length > 0) return planOf(route);
  // Nothing is worth its time, but whoever asks for a walk would rather see one spot than none.
  return planOf(search({ ...problem, costPerSecond: 0, maxVisits: 1 }, outing));
}

function search(problem: Problem, { request, deadlineMs }: Outing): Route {
  return solve(problem, {
    seed: SEED,
    iterations: Math.ceil((request.effort ?? 1) * defaultIterations(problem)),
    timeLimitMs:
      deadlineMs === Infinity ? undefined : Math.max(1, DEADLINE_SHARE * (deadlineMs - Date.now())),
  });
}

function planOf({ visits, cutShort }: Route): Plan {
  return {
    order: visits.map(({ place }) => place),
    stays: visits.map(({ staySeconds }) => staySeconds),
    cutShort,
  };
}
