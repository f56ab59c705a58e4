import { Strategy } from '@forage/api';
import { SECONDS_PER_HOUR } from '@forage/time';
import type { ModelSight } from '../../sites/site-model.ts';
import type { WalkContext } from '../request/context.ts';
import { appealOf } from './appeal.ts';
import type { Candidate } from './candidates.ts';
import { viewShare } from './views.ts';

/** The search's time grows with the candidates, and a walk has use for only so many. */
const COUNT = { least: 100, perHour: 40, most: 400 };

/** What the search chooses from: the spots that the request names, and the most promising of the rest. */
export function shortlist(
  assessed: Candidate[],
  context: WalkContext,
  count = usualCount(context),
): Candidate[] {
  const isNamed = ({ spot, required }: Candidate): boolean => required || context.named.planned.has(spot);
  const possible = assessed.filter(({ exclusion, required }) => !exclusion || required);
  const others = possible.filter((candidate) => !isNamed(candidate));
  const estimates =
    context.request.strategy === Strategy.PAPER ? bySpot(others, context) : bySight(others, context);
  const ranked = [...others.keys()].sort((first, second) => estimates[second] - estimates[first]);
  return [...possible.filter(isNamed), ...ranked.slice(0, count).map((at) => others[at])];
}

function usualCount({ budgetSeconds }: WalkContext): number {
  const count = Math.ceil((COUNT.perHour * budgetSeconds) / SECONDS_PER_HOUR);
  return Math.min(COUNT.most, Math.max(COUNT.least, count));
}

function bySpot(candidates: Candidate[], context: WalkContext): number[] {
  return candidates.map(
    ({ spot, thereSeconds, backSeconds }) =>
      appealOf(spot, context) * (1 - (thereSeconds + backSeconds) / context.budgetSeconds),
  );
}

/** As if a sight's more popular views were in the walk. */
function bySight(candidates: Candidate[], context: WalkContext): number[] {
  const counts = new Map<ModelSight, number>();
  return candidates.map(({ spot: { sight }, appeal }) => {
    const count = counts.get(sight) ?? 0;
    counts.set(sight, count + 1);
    return appeal * viewShare(count, context);
  });
}
