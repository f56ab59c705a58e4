import type { WalkContext } from '../request/context.ts';
import type { Plan, WalkStrategy } from './strategy.ts';
import { evaluatePlan } from './timetable.ts';
import type { WalkProblem } from './walk-problem.ts';

/** A newcomer has to be this many times as good as a planned stop to take its place. */
const PLANNED_STOP_FACTOR = 2;
/** The share of a walk's value that people give up rather than see their plan change. */
const TOLERANCE = 0.1;

/** Keeps the rest of an earlier walk if it can, then drops stops from it, and only then adds or reorders. */
export function replan(strategy: WalkStrategy, problem: WalkProblem, context: WalkContext): Plan {
  const { planned } = context.named;
  const spots = problem.candidates.map(({ spot }) => spot);
  const rest = [...planned].map((spot) => spots.indexOf(spot)).filter((place) => place >= 0);
  if (rest.length === 0) return strategy.choose(problem, context);

  const factors = spots.map((spot) => (planned.has(spot) ? PLANNED_STOP_FACTOR : 1));
  const fresh = strategy.choose(problem, context, { factors, initialOrder: rest });
  const { value } = evaluatePlan(problem, fresh);
  for (const order of [rest, rest.filter((place) => fresh.order.includes(place))]) {
    const plan = order.length > 0 && strategy.follow(problem, context, order);
    if (plan && evaluatePlan(problem, plan).value >= value - TOLERANCE * Math.abs(value)) return plan;
  }
  return fresh;
}
