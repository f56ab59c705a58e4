import type { WalkContext } from '../request/context.ts';
import type { Plan, WalkStrategy } from './strategy.ts';
import { evaluatePlan, worthOf } from './timetable.ts';
import type { WalkProblem } from './walk-problem.ts';

/** A newcomer has to be this many times as good as a planned stop to take its place. */
const PLANNED_STOP_FACTOR = 2;
/** The share of a walk's worth that people give up rather than see their plan change. */
const TOLERANCE = 0.1;

/** Keeps the rest of an earlier walk if it can, then drops stops from it, and only then adds or reorders. */
export async function replan(
  strategy: WalkStrategy,
  problem: WalkProblem,
  context: WalkContext,
  initialOrder?: number[],
): Promise<Plan> {
  const { planned } = context.named;
  const spots = problem.candidates.map(({ spot }) => spot);
  const rest = [...planned].map((spot) => spots.indexOf(spot)).filter((place) => place >= 0);
  if (rest.length === 0) return strategy.choose(problem, context, { initialOrder });

  const factors = spots.map((spot) => (planned.has(spot) ? PLANNED_STOP_FACTOR : 1));
  const fresh = await strategy.choose(problem, context, { factors, initialOrder: rest });
  const leastValue = evaluatePlan(problem, fresh).value - TOLERANCE * worthOf(problem, fresh);
  for (const order of [rest, rest.filter((place) => fresh.order.includes(place))]) {
    const plan =
      order.length > 0 && strategy.follow(problem, context, withAppointments(order, fresh, problem));
    if (plan && evaluatePlan(problem, plan).value >= leastValue) return plan;
  }
  return fresh;
}

/** Puts each appointment after the stop that it follows in the fresh plan, of those that are in the order. */
function withAppointments(order: number[], fresh: Plan, { candidates }: WalkProblem): number[] {
  const all = [...order];
  let slot = 0;
  for (const place of fresh.order) {
    if (candidates[place]) slot = Math.max(slot, all.indexOf(place) + 1);
    else all.splice(slot++, 0, place);
  }
  return all;
}
