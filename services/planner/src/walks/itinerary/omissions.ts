// Why a well-known sight is not in a walk, and how much longer the walk would be with it.
import { type Omission, type Reason, ReasonKind, toDuration } from '@forage/api';
import { formatMonths } from '@forage/time';
import type { ModelSpot } from '../../sites/site-model.ts';
import type { Waypoint } from '../../travel/terrain.ts';
import type { Appointment } from '../candidates/appointments.ts';
import type { Candidate } from '../candidates/candidates.ts';
import { sharedView } from '../candidates/overlap.ts';
import { type WalkContext, secondsBetween, secondsTo } from '../request/context.ts';
import { isOutOfSeason } from '../request/start-time.ts';
import { waypointOf } from '../search/walk-problem.ts';

const WELL_KNOWN_COUNT = 10;
const SAME_VIEW_SHARE = 0.5;
const EXCLUSIONS: Partial<Record<ReasonKind, string>> = {
  [ReasonKind.AVOIDED]: 'you asked to avoid it',
  [ReasonKind.CLOSED]: 'it is closed at this time',
  [ReasonKind.OFF_TASTE]: 'its photos show nothing of your taste',
  [ReasonKind.NO_WAY]: 'no walkable way leads there',
  [ReasonKind.OUT_OF_REACH]: 'it is too far for this walk',
};
const LIKELY_CLOSED = 'its hours are not known, and such places are often closed at this time';
/** The order in which causes tell of a sight whose spots have several. */
const CAUSES = [
  undefined,
  ReasonKind.OFF_TASTE,
  ReasonKind.OUT_OF_REACH,
  ReasonKind.CLOSED,
  ReasonKind.NO_WAY,
  ReasonKind.AVOIDED,
];

export function omissionsFrom(
  context: WalkContext,
  assessed: Candidate[],
  stops: (Candidate | Appointment)[],
): Omission[] {
  const visited = [
    ...stops.map((stop) => ('spot' in stop ? stop.spot : stop.entrance)),
    ...context.named.seen,
  ];
  const omitted = context.model.sights
    .slice(0, WELL_KNOWN_COUNT)
    .filter((sight) => !visited.some((spot) => spot?.sight === sight))
    .flatMap((sight) =>
      assessed
        .filter(({ spot }) => spot.sight === sight)
        .sort((first, second) => CAUSES.indexOf(first.exclusion) - CAUSES.indexOf(second.exclusion))
        .slice(0, 1),
    );
  const detours = detourSeconds(
    context,
    stops.map(waypointOf),
    omitted.map(({ spot }) => spot),
  );
  return omitted.map(({ spot, exclusion, minStaySeconds, hoursAssumed }, position) => {
    const takesTime = (!exclusion || exclusion === ReasonKind.OUT_OF_REACH) && detours[position] < Infinity;
    const isLikelyClosed = hoursAssumed && exclusion === ReasonKind.CLOSED;
    return {
      spotId: spot.spotId,
      sightId: spot.sight.sightId,
      displayName: spot.sight.displayName,
      location: spot.location,
      reason: exclusion
        ? { kind: exclusion, message: isLikelyClosed ? LIKELY_CLOSED : EXCLUSIONS[exclusion]! }
        : whyNotChosen(context, spot, stops),
      extraDuration: takesTime ? toDuration(detours[position] + minStaySeconds) : undefined,
    };
  });
}

function whyNotChosen(context: WalkContext, spot: ModelSpot, stops: (Candidate | Appointment)[]): Reason {
  const { request, model, named } = context;
  if (isOutOfSeason(spot.seasonMonths, context))
    return { kind: ReasonKind.OUT_OF_SEASON, message: `its season is ${formatMonths(spot.seasonMonths)}` };
  const showsIt = (other: ModelSpot): boolean => sharedView(spot, other, model) >= SAME_VIEW_SHARE;
  const twin = stops.findIndex((stop) => 'spot' in stop && showsIt(stop.spot));
  if (twin >= 0) return { kind: ReasonKind.SAME_VIEW, message: `stop ${twin + 1} has much the same view` };
  if ([...named.seen].some(showsIt))
    return { kind: ReasonKind.SAME_VIEW, message: 'you have seen much the same view' };
  if (stops.filter((stop) => 'spot' in stop).length === request.maxStopCount) {
    return { kind: ReasonKind.STOP_LIMIT, message: 'the walk has all the stops that you allowed' };
  }
  return { kind: ReasonKind.NOT_WORTH_TIME, message: 'the time is better spent on the other stops' };
}

/** The least extra walking that takes in each spot, between any two places of the walk. */
function detourSeconds(context: WalkContext, visited: Waypoint[], spots: Waypoint[]): number[] {
  const path = [context.start, ...visited];
  const afterwards = [...visited, context.end];
  const there = path.map((place) => secondsBetween(context, [place], spots));
  const onward = afterwards.map((place) => secondsTo(context, spots, place));
  const legs = path.map((place, leg) => secondsTo(context, [place], afterwards[leg])[0]);
  return spots.map((_, spot) =>
    Math.max(0, Math.min(...legs.map((direct, leg) => there[leg][spot] + onward[leg][spot] - direct))),
  );
}
