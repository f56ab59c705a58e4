import type { Random } from '@forage/random';
import { EndUnreachableError, RequiredPlacesDoNotFitError } from '../errors.ts';
import { Instance } from '../model/instance.ts';
import { Tour } from '../model/tour.ts';
import { Insertion } from '../moves/insertion.ts';
import type { Problem, Steps } from '../problem.ts';
import { Schedule } from '../schedule/schedule.ts';
import { Effort, type Limits } from '../search/effort.ts';
import { search } from '../search/search.ts';
import { backtrack } from './backtracking.ts';
import { chainThrough } from './quickest-path.ts';

const BASE_ITERATIONS = 300;
const ITERATIONS_PER_REQUIRED_PLACE = 100;

/** A feasible order with the required places and little else. Throws when none is found. */
export function* firstOrder(
  problem: Problem,
  instance: Instance,
  random: Random,
  limits: Limits,
): Steps<readonly number[]> {
  const toEnd = fits(instance, []) ? [] : yield* quickestToEnd(instance);
  const required = instance.visitable.filter((place) => instance.required[place]);
  const greedy = insertWhatFits(instance, toEnd, required, random);
  if (required.every((place) => greedy.includes(place))) return greedy;
  if (required.length > instance.maxVisits) throw new RequiredPlacesDoNotFitError(Infinity);

  const iterations = BASE_ITERATIONS + ITERATIONS_PER_REQUIRED_PLACE * required.length;
  const improve = (relaxed: Instance, base: readonly number[]): Steps<readonly number[]> =>
    search(relaxed, { base }, random, new Effort({ ...limits, iterations }));
  const coverage = relax(problem, instance, 'coverage');
  let order = insertWhatFits(coverage, toEnd, required, random);
  const isComplete = (): boolean => required.every((place) => order.includes(place));
  if (!isComplete())
    order = (yield* chainThrough(coverage, required))?.order ?? (yield* improve(coverage, toEnd));

  let seconds = Infinity;
  if (isComplete()) {
    const quickest = relax(problem, instance, 'duration');
    order = yield* improve(quickest, order);
    if (fits(instance, order)) return order;
    seconds = timed(quickest, order).endSeconds;
  }
  const quicker = backtrack(instance, seconds);
  if (quicker && fits(instance, quicker.order)) return quicker.order;
  throw new RequiredPlacesDoNotFitError(quicker?.seconds ?? seconds);
}

export function fits(instance: Instance, order: readonly number[]): boolean {
  return order.length <= instance.maxVisits && timed(instance, order).endSeconds <= instance.budgetSeconds;
}

/** Adds to a feasible order each of `places` for which there is room. */
export function insertWhatFits(
  instance: Instance,
  order: readonly number[],
  places: readonly number[],
  random: Random,
): readonly number[] {
  if (places.length === 0) return order;
  const tour = new Tour(instance);
  const insertion = new Insertion({ instance, random });
  tour.load(order);
  for (const place of places) {
    if (tour.visited[place] || tour.count >= instance.maxVisits) continue;
    const room = instance.budgetSeconds - tour.busySeconds - instance.minStay[place];
    if (insertion.evaluate(tour, place, room) < Infinity) insertion.apply(tour);
  }
  const longer = tour.toOrder();
  return fits(instance, longer) ? longer : order;
}

function timed(instance: Instance, order: readonly number[]): Schedule {
  const schedule = Schedule.of(instance, order);
  schedule.time();
  return schedule;
}

function* quickestToEnd(instance: Instance): Steps<readonly number[]> {
  const path = yield* chainThrough(instance, []);
  if (!path || path.seconds > instance.budgetSeconds)
    throw new EndUnreachableError(path?.seconds ?? Infinity);
  return path.order;
}

/**
 * The problem with time enough for any route, and another aim: to cover as many of the required places as
 * can be, or to pass through them all in the least time.
 */
function relax(problem: Problem, instance: Instance, aim: 'coverage' | 'duration'): Instance {
  const longest = (seconds: Float64Array): number =>
    seconds.reduce((most, value) => (value > most && value < Infinity ? value : most), 0);
  const perVisit = longest(problem.travelSeconds) + longest(instance.minStay);
  return new Instance({
    places: problem.places.map(({ windows, required }, place) => ({
      prize: aim === 'coverage' && required ? 1 : 0,
      minStaySeconds: instance.minStay[place],
      windows,
      required: aim === 'duration' && required,
    })),
    travelSeconds: problem.travelSeconds,
    startPlace: problem.startPlace,
    endPlace: problem.endPlace,
    budgetSeconds: longest(instance.windows.openSeconds) + (instance.size + 1) * perVisit,
    maxVisits: problem.maxVisits,
    costPerSecond: aim === 'duration' ? 1 : 0,
  });
}
