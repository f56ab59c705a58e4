import { Random } from '@forage/random';
import { EndUnreachableError, RequiredPlacesDoNotFitError } from './errors.ts';
import { planRoute } from './evaluate.ts';
import { Instance } from './instance.ts';
import type { Problem, Route, SolveOptions } from './problem.ts';
import { Schedule } from './schedule.ts';
import { StayPlanner } from './stay-planner.ts';
import { validate } from './validate.ts';

/** The effort that `solve` spends when given neither iterations nor a time limit. */
export function defaultIterations(problem: Problem): number {
  return 20 + Math.ceil(problem.places.length / 10);
}

/** The best route found. With no time limit and no `shouldStop`, the same input gives the same route. */
export function solve(problem: Problem, options: SolveOptions): Route {
  const deadline = performance.now() + (options.timeLimitMs ?? Infinity);
  validate(problem);
  const iterations = options.iterations ?? (deadline < Infinity ? Infinity : defaultIterations(problem));
  const instance = new Instance(problem);
  const random = new Random(options.seed);
  const schedule = new Schedule(instance);
  const planner = new StayPlanner(schedule);
  const valueOf = (order: number[]): number => {
    if (order.length > instance.maxVisits) return -Infinity;
    schedule.load(order, order.length);
    return planner.plan(2);
  };
  const secondsOf = (order: number[]): number => {
    schedule.load(order, order.length);
    schedule.time();
    return order.length > instance.maxVisits ? Infinity : schedule.endSeconds;
  };
  const insert = (order: number[], place: number): number[] => {
    let quickest = order.toSpliced(0, 0, place);
    for (let position = 1; position <= order.length; position++) {
      const other = order.toSpliced(position, 0, place);
      if (secondsOf(other) < secondsOf(quickest)) quickest = other;
    }
    return quickest;
  };

  if (secondsOf([]) > problem.budgetSeconds) throw new EndUnreachableError(secondsOf([]));
  let best = instance.visitable.filter((place) => instance.required[place]).reduce(insert, []);
  if (secondsOf(best) > problem.budgetSeconds) throw new RequiredPlacesDoNotFitError(secondsOf(best));
  const candidates = [...instance.visitable];
  let done = 0;
  for (; done < iterations && performance.now() < deadline && !options.shouldStop?.(); done++) {
    let order = best.filter((place) => instance.required[place] || random.next() < 0.6);
    let value = valueOf(order);
    random.shuffle(candidates);
    for (const place of done === 0 ? (options.initialOrder ?? candidates) : candidates) {
      if (order.includes(place) || !candidates.includes(place)) continue;
      const longer = insert(order, place);
      const longerValue = valueOf(longer);
      if (longerValue > value) [order, value] = [longer, longerValue];
    }
    if (value > valueOf(best)) best = order;
  }
  return { ...planRoute(instance, best)!, cutShort: done < iterations && iterations < Infinity };
}
