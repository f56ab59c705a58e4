// What to photograph at each stop, why it is in the walk, and why for that long.
import { Audience, NameSource, type Reason, ReasonKind, SETUP_SECONDS, Strategy } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { formatMonths } from '@forage/time';
import { isFavoredAt } from '../../light/evidence.ts';
import { lightFactor } from '../../light/sky.ts';
import type { ModelSpot } from '../../sites/site-model.ts';
import { tasteReason } from '../../tastes/wording.ts';
import { audienceAffinity } from '../candidates/appeal.ts';
import type { Candidate } from '../candidates/candidates.ts';
import type { WalkContext } from '../request/context.ts';
import { monthOfWalk } from '../request/start-time.ts';
import type { Plan } from '../search/strategy.ts';
import { type TimedStop, timetableOf } from '../search/timetable.ts';
import { legSeconds, type WalkProblem } from '../search/walk-problem.ts';
import { asDirection, asDistance, asDuration } from '../wording.ts';

const RANKS = ['most', 'second most', 'third most', 'fourth most', 'fifth most'];
const BETTER_LIGHT = 1.15;
const FAVORITE_AFFINITY = 1.2;
const NO_DETOUR_SECONDS = 60;
const MIN_VANTAGE_METERS = 50;
const SHOWN_CONCEPTS = 3;
/** A further view is from another side, or from another distance, when it differs by this much. */
const OTHER_SIDE_DEGREES = 60;
const OTHER_DISTANCE_FACTOR = 1.7;

export function subjectOf({ spot, inside }: Candidate, concepts: string[]): string {
  const { sight, bearingDegrees, vantage } = spot;
  const direction = bearingDegrees === undefined ? undefined : asDirection(bearingDegrees);
  if (inside) return `the inside of ${sight.displayName}`;
  if (sight.nameSource === NameSource.DESCRIPTION || !sight.displayName) {
    const subject =
      concepts.slice(0, SHOWN_CONCEPTS).join(', ') || (direction ? 'the view' : 'the scene around you');
    return direction ? `${subject}, to the ${direction}` : subject;
  }
  if (direction) return `${sight.displayName}, ${asDistance(metersToSubject(spot))} to the ${direction}`;
  // With no way to face, the sight is most often all around, as a park is.
  return metersToSubject(spot) >= MIN_VANTAGE_METERS && vantage
    ? `${sight.displayName}, at a place ${vantage} of its middle`
    : sight.displayName;
}

export function visitReason(
  context: WalkContext,
  problem: WalkProblem,
  plan: Plan,
  timed: TimedStop,
): Reason {
  const { spot, inside, required } = problem.candidates[timed.place];
  const { sight } = spot;
  const { order } = plan;
  if (required) return { kind: ReasonKind.REQUIRED, message: 'you asked for it' };
  const forTaste = tasteReason(context.taste, spot.index);
  if (forTaste) return forTaste;
  if (context.audience && audienceAffinity(spot, context) >= FAVORITE_AFFINITY * usualAffinity(context)) {
    const message = `a favourite of ${Audience[context.audience].toLowerCase()}`;
    return { kind: ReasonKind.AUDIENCE_FAVORITE, message };
  }
  if (spot.seasonMonths.includes(monthOfWalk(context)))
    return { kind: ReasonKind.IN_SEASON, message: `in season, which is ${formatMonths(spot.seasonMonths)}` };
  const position = order.indexOf(timed.place);
  const earlierViews = order
    .slice(0, position)
    .flatMap((place) => problem.candidates[place]?.spot ?? [])
    .filter((other) => other.sight === sight);
  if (earlierViews.length > 0 && inside) return { kind: ReasonKind.INSIDE, message: 'worth going in' };
  if (earlierViews.length > 0) {
    const message = contrastOf(
      spot,
      earlierViews.findLast((view) => !view.inside),
    );
    const isBack = problem.candidates[order[position - 1]]?.spot.sight !== sight;
    const isLater = isBack && isInBetterLight(context, problem, plan, timed);
    return { kind: ReasonKind.ANOTHER_VIEW, message: isLater ? `${message}, now in better light` : message };
  }
  if (sight.index < RANKS.length)
    return { kind: ReasonKind.POPULAR, message: `the ${RANKS[sight.index]} photographed sight` };

  const people = `photographed by ${sight.photographerCount} ${sight.photographerCount === 1 ? 'person' : 'people'}`;
  if (!inside && isFavoredAt(spot, context.sky.at(context.startEpochSeconds + timed.beginSeconds)))
    return { kind: ReasonKind.GOOD_HOUR, message: `${people}, often in this light` };
  const [before, after] = [
    order[position - 1] ?? problem.startPlace,
    order[position + 1] ?? problem.endPlace,
  ];
  const detourSeconds =
    legSeconds(problem, before, timed.place) +
    legSeconds(problem, timed.place, after) -
    legSeconds(problem, before, after);
  return detourSeconds <= NO_DETOUR_SECONDS
    ? { kind: ReasonKind.ON_THE_WAY, message: `${people}, and no detour` }
    : {
        kind: ReasonKind.WORTH_DETOUR,
        message: `${people}, and worth a detour of ${asDuration(detourSeconds)}`,
      };
}

/** Than it was when the walk first came to its sight. */
function isInBetterLight(context: WalkContext, problem: WalkProblem, plan: Plan, timed: TimedStop): boolean {
  const { spot } = problem.candidates[timed.place];
  const first = timetableOf(problem, plan)!.stops.find(
    ({ place }) => problem.candidates[place]?.spot.sight === spot.sight,
  )!;
  const [then, now] = [first, timed].map(({ beginSeconds }) =>
    lightFactor(spot, false, context.sky.at(context.startEpochSeconds + beginSeconds)),
  );
  return now >= BETTER_LIGHT * then;
}

/** How a further view of a sight differs from the one before. */
function contrastOf(view: ModelSpot, before: ModelSpot | undefined): string {
  if (!before) return 'its outside';
  if (view === view.sight.spots[0]) return 'its most photographed view';
  if (view.bearingDegrees !== undefined && before.bearingDegrees !== undefined) {
    const turnDegrees = 180 - Math.abs(180 - Math.abs(view.bearingDegrees - before.bearingDegrees));
    if (turnDegrees >= OTHER_SIDE_DEGREES) return `its ${asDirection(view.bearingDegrees + 180)} side`;
    const ratio = metersToSubject(view) / metersToSubject(before);
    if (ratio >= OTHER_DISTANCE_FACTOR) return 'a wider view, from farther back';
    if (ratio <= 1 / OTHER_DISTANCE_FACTOR) return 'a closer look';
  }
  return `another view, ${asDistance(distanceMeters(view.location, before.location))} from the last`;
}

function metersToSubject({ location, sight }: ModelSpot): number {
  return distanceMeters(location, sight.location!);
}

/** Over all that is photographed at the site. */
function usualAffinity(context: WalkContext): number {
  const total = (weightOf: (spot: ModelSpot) => number): number =>
    context.model.spots.reduce((sum, spot) => sum + spot.popularity * weightOf(spot), 0);
  return total((spot) => audienceAffinity(spot, context)) / total(() => 1);
}

export function stayReason({ request }: WalkContext, candidate: Candidate, timed: TimedStop): Reason {
  const { spot, inside, minStaySeconds, maxStaySeconds } = candidate;
  const { beginSeconds, staySeconds, closeSeconds } = timed;
  const isPaper = request.strategy === Strategy.PAPER;
  if (beginSeconds + staySeconds === closeSeconds && !candidate.hoursAssumed)
    return { kind: ReasonKind.CLOSING, message: 'until it closes' };
  if (inside && !isPaper) {
    const message = spot.sight.visitDuration
      ? 'as long as a visit takes'
      : 'about as long as such a visit takes';
    return { kind: ReasonKind.VISIT_DURATION, message };
  }
  if (isPaper && staySeconds === SETUP_SECONDS + Math.round(spot.meanStaySeconds)) {
    return { kind: ReasonKind.MEAN_STAY, message: 'as long as people usually stay' };
  }
  if (staySeconds <= minStaySeconds) return { kind: ReasonKind.SHORTEST_STAY, message: 'a short stop' };
  if (staySeconds >= maxStaySeconds) return { kind: ReasonKind.LONGEST_STAY, message: 'few stay longer' };
  return { kind: ReasonKind.DIMINISHING_GAIN, message: 'until new shots thin out' };
}
