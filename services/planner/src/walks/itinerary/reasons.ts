// Why each stop is in a walk, and why for that long.
import { Audience, type Reason, ReasonKind, SETUP_SECONDS } from '@forage/api';
import type { ModelSpot } from '../../sites/site-model.ts';
import { audienceAffinity, hourFactor, similarityOf } from '../candidates/appeal.ts';
import type { WalkContext } from '../request/context.ts';
import { hourOfWalk } from '../request/start-time.ts';
import type { TimedStop } from '../search/timetable.ts';
import { legSeconds, type WalkProblem } from '../search/walk-problem.ts';
import { asDuration } from '../wording.ts';

const RANKS = ['most', 'second most', 'third most', 'fourth most', 'fifth most'];
const GOOD_HOUR_FACTOR = 1.1;
const SUITING_SIMILARITY = 0.4;
const FAVORITE_AFFINITY = 1.2;
const ON_THE_WAY_SECONDS = 60;

export function visitReason(
  context: WalkContext,
  problem: WalkProblem,
  stops: TimedStop[],
  position: number,
): Reason {
  const { place, beginSeconds } = stops[position];
  const { spot } = problem.candidates[place];
  if (context.named.required.has(spot)) return { kind: ReasonKind.REQUIRED, message: 'you asked for it' };
  if ((similarityOf(spot, context) ?? 0) >= SUITING_SIMILARITY)
    return { kind: ReasonKind.SUITS_TASTE, message: 'suits your taste' };
  if (audienceAffinity(spot, context) >= FAVORITE_AFFINITY * usualAffinity(context)) {
    return {
      kind: ReasonKind.AUDIENCE_FAVORITE,
      message: `a favorite of ${Audience[context.audience].toLowerCase()}`,
    };
  }
  if (spot.index < RANKS.length)
    return { kind: ReasonKind.POPULAR, message: `the ${RANKS[spot.index]} popular spot` };
  if (hourFactor(spot, context.model, hourOfWalk(context, beginSeconds)) >= GOOD_HOUR_FACTOR) {
    return { kind: ReasonKind.GOOD_HOUR, message: 'a favorite at this hour' };
  }
  const before = stops[position - 1]?.place ?? problem.startPlace;
  const after = stops[position + 1]?.place ?? problem.endPlace;
  const detourSeconds =
    legSeconds(problem, before, place) +
    legSeconds(problem, place, after) -
    legSeconds(problem, before, after);
  return detourSeconds <= ON_THE_WAY_SECONDS
    ? { kind: ReasonKind.ON_THE_WAY, message: 'on the way' }
    : { kind: ReasonKind.WORTH_DETOUR, message: `worth a detour of ${asDuration(detourSeconds)}` };
}

/** Over all that is photographed at the site. */
function usualAffinity(context: WalkContext): number {
  const total = (weightOf: (spot: ModelSpot) => number): number =>
    context.model.spots.reduce((sum, spot) => sum + spot.popularity * weightOf(spot), 0);
  return total((spot) => audienceAffinity(spot, context)) / total(() => 1);
}

export function stayReason(
  { candidates }: WalkProblem,
  { place, staySeconds, endsAtClosing }: TimedStop,
): Reason {
  const { spot, minStaySeconds, maxStaySeconds } = candidates[place];
  if (endsAtClosing) return { kind: ReasonKind.CLOSING, message: 'until it closes' };
  if (staySeconds === SETUP_SECONDS + Math.round(spot.meanStaySeconds)) {
    return { kind: ReasonKind.MEAN_STAY, message: 'as long as people usually stay' };
  }
  if (staySeconds <= minStaySeconds) return { kind: ReasonKind.SHORTEST_STAY, message: 'a short stop' };
  if (staySeconds >= maxStaySeconds) return { kind: ReasonKind.LONGEST_STAY, message: 'few stay longer' };
  return { kind: ReasonKind.DIMINISHING_GAIN, message: 'until new shots thin out' };
}
