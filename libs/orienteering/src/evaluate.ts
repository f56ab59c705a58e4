import { InvalidProblemError } from './errors.ts';
import { Instance } from './model/instance.ts';
import { validate, validateIndex } from './model/validate.ts';
import type { Problem, Route } from './problem.ts';
import { Schedule } from './schedule/schedule.ts';
import { StayPlanner } from './schedule/stay-planner.ts';
import { roundStays } from './schedule/whole-seconds.ts';

/**
 * The schedule and exact value of an order, with planned stays or with the given ones. Undefined when it
 * breaks a rule: the budget, a window, a stay's bounds, `maxVisits`, a place twice, a required place left out.
 */
export function evaluate(
  problem: Problem,
  order: readonly number[],
  stays?: readonly number[],
): Route | undefined {
  validate(problem);
  order.forEach((place, position) => validateIndex(problem, `order[${position}]`, place));
  if (stays && stays.length !== order.length) {
    throw new InvalidProblemError('stays.length', `${order.length}`, stays.length);
  }
  const instance = new Instance(problem);
  const visited = new Set(order);
  const allowed =
    order.length <= instance.maxVisits &&
    instance.visitable.filter((place) => visited.has(place)).length === order.length &&
    instance.visitable.every((place) => visited.has(place) || !instance.required[place]);
  if (!allowed) return undefined;
  if (!stays) return planRoute(instance, order);

  const inBounds = order.every(
    (place, position) =>
      stays[position] >= problem.places[place].minStaySeconds &&
      stays[position] <= (problem.places[place].maxStaySeconds ?? Infinity),
  );
  const schedule = Schedule.of(instance, order);
  schedule.stays.set(stays);
  if (!inBounds || !schedule.time()) return undefined;
  schedule.score();
  return schedule.toRoute(bestMarginalRate(schedule));
}

export function planRoute(instance: Instance, order: readonly number[]): Route | undefined {
  const schedule = Schedule.of(instance, order);
  const planner = new StayPlanner(schedule);
  if (planner.plan() === -Infinity) return undefined;
  roundStays(schedule);
  return schedule.toRoute(planner.marginalRate);
}

/** Given stays need not end at one rate, so this is the most that one more second would earn at any. */
function bestMarginalRate({ instance, count, order, kept, begins, stays }: Schedule): number {
  let best = instance.costPerSecond;
  for (let position = 0; position < count; position++) {
    const place = order[position];
    if (stays[position] >= instance.maxStay[place]) continue;
    const prize = kept[position] * instance.prizeAt(place, begins[position]);
    best = Math.max(best, instance.rateAtStay(place, prize, stays[position]));
  }
  return best;
}
