import { sharedView } from '../candidates/overlap.ts';
import type { WalkContext } from '../request/context.ts';
import type { Plan, WalkStrategy } from './strategy.ts';
import { worthOf } from './timetable.ts';
import type { WalkProblem } from './walk-problem.ts';

/** What a view keeps of its appeal for each earlier walk that has it: first a good part, then next to none. */
const KEPT_SHARES = [0.35, 0.02];
/** A stop repeats another when they share this much of their view. */
const REPEAT_SHARE = 0.5;
/** A walk with less of the best one's worth is no alternative to it. */
const MIN_WORTH_SHARE = 0.3;
const EFFORT_SHARE = 0.15;

/** As many of the alternatives asked for as really differ, from the best walk and from each other. */
export async function planAlternatives(
  strategy: WalkStrategy,
  problem: WalkProblem,
  context: WalkContext,
  best: Plan,
): Promise<Plan[]> {
  const { alternativeCount } = context.request;
  if (alternativeCount === 0) return [];
  const spots = problem.candidates.map(({ spot }) => spot);
  const repeatsOf = ({ order }: Plan): boolean[] =>
    spots.map((spot) =>
      order.some((place) => spots[place] && sharedView(spot, spots[place], context.model) >= REPEAT_SHARE),
    );
  const earlier = [repeatsOf(best)];
  const leastWorth = MIN_WORTH_SHARE * worthOf(problem, best);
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
      const factors = spots.map((_, place) => kept ** earlier.filter((repeats) => repeats[place]).length);
      const plan = await strategy.choose(problem, context, { factors, effortShare: EFFORT_SHARE });
      if (!differs(plan) || worthOf(problem, plan) < leastWorth) break;
      alternatives.push(plan);
      earlier.push(repeatsOf(plan));
    }
  }
  return alternatives;
}
