import type { Outing } from './outing.ts';
import type { Plan, WalkStrategy } from './strategy.ts';
import { appraise } from './timetable.ts';
import type { WalkProblem } from './walk-problem.ts';

/** A newcomer has to be this many times as good as a planned stop to take its place. */
const LOYALTY = 2;
/** The share of a walk's value that people give up rather than see their plan change. */
const TOLERANCE = 0.1;

/** Keeps the rest of an earlier walk if it can, then drops stops from it, and only then adds or reorders. */
export function planSteadily(strategy: WalkStrategy, problem: WalkProblem, outing: Outing): Plan {
  const { planned } = outing.wishes;
  const spots = problem.candidates.map(({ spot }) => spot);
  const rest = [...planned].map((spot) => spots.indexOf(spot)).filter((place) => place >= 0);
  if (rest.length === 0) return strategy.choose(problem, outing);

  const factors = spots.map((spot) => (planned.has(spot) ? LOYALTY : 1));
  const fresh = strategy.choose(problem, outing, { factors, initialOrder: rest });
  const { value } = appraise(problem, fresh);
  for (const order of [rest, rest.filter((place) => fresh.order.includes(place))]) {
    const plan = order.length > 0 && strategy.follow(problem, outing, order);
    if (plan && appraise(problem, plan).value >= value - TOLERANCE * Math.abs(value)) return plan;
  }
  return fresh;
}
