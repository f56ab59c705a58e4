import { Random } from '@forage/random';
import { planRoute } from './evaluate.ts';
import { firstOrder, fits, insertWhatFits } from './feasibility/first-order.ts';
import { Instance } from './model/instance.ts';
import { validate, validateOptions } from './model/validate.ts';
import { EFFORT } from './parameters.ts';
import type { Problem, Route, SolveOptions, Steps } from './problem.ts';
import { Effort, type Limits } from './search/effort.ts';
import { search } from './search/search.ts';

/** The effort that `solve` spends when given neither iterations nor a time limit. */
export function defaultIterations(problem: Problem): number {
  const { perPlace, ample, least } = EFFORT;
  const { length } = problem.places;
  return Math.ceil(Math.max(least.base + least.perPlace * length, Math.min(ample, perPlace * length)));
}

/** The best route found. Unless the clock or `shouldStop` ends the search, the same input gives the same one. */
export function solve(problem: Problem, options: SolveOptions): Route {
  const steps = solveInSteps(problem, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export function* solveInSteps(problem: Problem, options: SolveOptions): Steps<Route> {
  const deadlineMs = performance.now() + (options.timeLimitMs ?? Infinity);
  validate(problem);
  validateOptions(problem, options);
  const iterations = options.iterations ?? (deadlineMs < Infinity ? Infinity : defaultIterations(problem));
  const limits: Limits = { iterations, deadlineMs, shouldStop: options.shouldStop };
  const instance = new Instance(problem);
  const random = new Random(options.seed);

  const visitable = new Set(instance.visitable);
  const wanted = [...new Set(options.initialOrder)].filter((place) => visitable.has(place));
  const wantedIsFeasible =
    wanted.filter((place) => instance.required[place]).length === instance.requiredCount &&
    fits(instance, wanted);
  const bare = wanted.filter((place) => instance.required[place]);
  const base = !wantedIsFeasible
    ? yield* firstOrder(problem, instance, random, limits)
    : fits(instance, bare)
      ? bare
      : wanted;
  const initial = wantedIsFeasible ? wanted : insertWhatFits(instance, base, wanted, random);

  const effort = new Effort(limits);
  const found = yield* search(
    countingFirstWait(problem, instance),
    { base, initial: wanted.length > 0 ? initial : undefined },
    random,
    effort,
  );
  // The search plans stays more roughly than this does, so its best may yet lose to where it started.
  const [best] = [initial, found]
    .flatMap((order) => planRoute(instance, order) ?? [])
    .toSorted((a, b) => b.value - a.value);
  return { ...best, cutShort: effort.cutShort };
}

/** The same problem with the wait at the first place made part of the leg there, where moves can see it. */
function countingFirstWait(problem: Problem, instance: Instance): Instance {
  const { start, size, visitable } = instance;
  const begin = (place: number): number => instance.beginAt(place, instance.leg(start, place));
  if (visitable.every((place) => begin(place) === instance.leg(start, place))) return instance;
  const travelSeconds = problem.travelSeconds.slice();
  for (const place of visitable) travelSeconds[start * size + place] = begin(place);
  return new Instance({ ...problem, travelSeconds });
}
