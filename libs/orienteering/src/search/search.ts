import type { Random } from '@forage/random';
import type { Instance } from '../model/instance.ts';
import { MULTI_START } from '../parameters.ts';
import type { Steps } from '../problem.ts';
import { Annealer, type Solution } from './annealer.ts';
import type { Effort } from './effort.ts';

/**
 * The best order found. Annealing rarely changes which parts of the map a route covers, so short runs begin
 * from different starts, and the best are run again in rounds that each drop half (successive halving).
 * `base` is a feasible order with the required places; `initial`, also feasible, joins their results.
 */
export function* search(
  instance: Instance,
  { base, initial }: { base: readonly number[]; initial?: readonly number[] },
  random: Random,
  effort: Effort,
): Steps<readonly number[]> {
  if (instance.visitable.length === 0) return base;
  const { share, runLength, minRunIterations, runsPerSurvivor, maxSurvivors, rounds, reheat } = MULTI_START;
  const annealer = new Annealer({ instance, random });
  const bare = annealer.solutionOf(base);
  let pool = initial ? [annealer.solutionOf(initial)] : [];
  let runs = 0;
  do {
    const start = annealer.construct(bare, runs++ > 0);
    const length = runLength * Math.sqrt(effort.expectedIterations() * start.order.length);
    const maxIterations = Math.max(minRunIterations, length);
    pool.push(yield* annealer.anneal(start, effort, { untilSpent: share, maxIterations, heat: 1 }));
  } while (effort.spent < share);

  let survivors = Math.min(maxSurvivors, Math.ceil(runs / runsPerSurvivor));
  for (let round = 1; round <= rounds; round++) {
    const roundEnd = 1 - ((1 - share) * (rounds - round)) / rounds;
    pool = rank(pool).slice(0, survivors);
    for (const [index, solution] of pool.entries()) {
      const untilSpent = effort.spent + (roundEnd - effort.spent) / (pool.length - index);
      pool[index] = yield* annealer.anneal(solution, effort, {
        untilSpent,
        maxIterations: Infinity,
        heat: reheat,
      });
    }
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
