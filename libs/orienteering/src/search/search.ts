import type { Random } from '@forage/random';
import type { Instance } from '../model/instance.ts';
import { Annealer, type Solution } from './annealer.ts';
import type { Effort } from './effort.ts';

/** The share of the effort that goes to short runs from fresh starts. */
const SCOUTING_SHARE = 0.4;
/** More effort buys both more scouts and longer ones, each by its square root. */
const SCOUT_LENGTH = 0.33;
const MIN_SCOUT_ITERATIONS = 16;
const SCOUTS_PER_SURVIVOR = 3;
const MAX_SURVIVORS = 8;
const ROUNDS = 3;
const REHEAT = 0.6;

/**
 * The best order found. Annealing rarely changes which parts of the map a route covers, so short runs scout
 * from different starts, and the best are run again in rounds that each drop half (successive halving).
 * `base` is a feasible order with the required places; `initial`, also feasible, joins the scouts' results.
 */
export function search(
  instance: Instance,
  { base, initial }: { base: readonly number[]; initial?: readonly number[] },
  random: Random,
  effort: Effort,
): readonly number[] {
  if (instance.visitable.length === 0) return base;
  const annealer = new Annealer(instance, random, effort);
  const bare = annealer.solutionOf(base);
  let pool = initial ? [annealer.solutionOf(initial)] : [];
  let scouts = 0;
  do {
    const start = annealer.build(bare, scouts++ > 0);
    const length = SCOUT_LENGTH * Math.sqrt(effort.expectedIterations() * start.order.length);
    const maxIterations = Math.max(MIN_SCOUT_ITERATIONS, length);
    pool.push(annealer.anneal(start, { untilSpent: SCOUTING_SHARE, maxIterations, heat: 1 }));
  } while (effort.spent < SCOUTING_SHARE);

  let survivors = Math.min(MAX_SURVIVORS, Math.ceil(scouts / SCOUTS_PER_SURVIVOR));
  for (let round = 1; round <= ROUNDS; round++) {
    const roundEnd = 1 - ((1 - SCOUTING_SHARE) * (ROUNDS - round)) / ROUNDS;
    pool = rank(pool)
      .slice(0, survivors)
      .map((solution, index, { length }) => {
        const untilSpent = effort.spent + (roundEnd - effort.spent) / (length - index);
        return annealer.anneal(solution, { untilSpent, maxIterations: Infinity, heat: REHEAT });
      });
    survivors = Math.ceil(survivors / 2);
  }
  return rank([...pool, bare])[0].order;
}

/** Best first, without copies. */
function rank(pool: readonly Solution[]): Solution[] {
  const compare = (a: Solution, b: Solution): number => b.value - a.value || a.busySeconds - b.busySeconds;
  return pool
    .toSorted(compare)
    .filter((solution, index, all) => index === 0 || compare(all[index - 1], solution) !== 0);
}
