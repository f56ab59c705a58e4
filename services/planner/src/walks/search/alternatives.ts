import { sharedView } from '../candidates/overlap.ts';
import type { WalkContext } from '../request/context.ts';
import type { Plan, WalkStrategy } from './strategy.ts';
import { evaluatePlan } from './timetable.ts';
import type { WalkProblem } from './walk-problem.ts';

/** What a view keeps of its appeal for each earlier walk that has it: first a good part, then next to none. */
const KEPT_SHARES = [0.35, 0.02];
/** A stop repeats another when they share this much of their view. */
const REPEAT_SHARE = 0.5;
/** A walk with less of the best one's value is no alternative to it. */
const MIN_VALUE_SHARE = 0.3;
const EFFORT_SHARE = 0.2;

/** As many of the alternatives asked for as really differ, from the best walk and from each other. */
export function planAlternatives(
  strategy: WalkStrategy,
  problem: WalkProblem,
  context: WalkContext,
  best: Plan,
): Plan[] {
  const { alternativeCount } = context.request;
  if (alternativeCount === 0) return [];
  const locations = problem.candidates.map(({ spot }) => spot.location);
  const repeatsOf = ({ order }: Plan): boolean[] =>
    locations.map((location) =>
      order.some((place) => sharedView(location, locations[place]) >= REPEAT_SHARE),
    );
  const earlier = [repeatsOf(best)];
  const leastValue = MIN_VALUE_SHARE * evaluatePlan(problem, best).value;
  const differs = ({ order }: Plan): boolean => {
    const chosen = order.filter((place) => !problem.places[place].required);
    return (
      chosen.length > 0 &&
      earlier.every((repeats) => 2 * chosen.filter((place) => repeats[place]).length <= chosen.length)
    );
  };

  const alternatives: Plan[] = [];
  for (const kept of KEPT_SHARES) {
    while (alternatives.length < alternativeCount) {
      const factors = locations.map((_, place) => kept ** earlier.filter((repeats) => repeats[place]).length);
      const plan = strategy.choose(problem, context, { factors, effortShare: EFFORT_SHARE });
      if (!differs(plan) || evaluatePlan(problem, plan).value < leastValue) break;
      alternatives.push(plan);
      earlier.push(repeatsOf(plan));
    }
  }
  return alternatives;
}
