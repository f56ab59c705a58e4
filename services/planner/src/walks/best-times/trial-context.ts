import { SECONDS_PER_DAY } from '@forage/time';
import type { Terrain, Waypoint } from '../../travel/terrain.ts';
import { assessSpots } from '../candidates/candidates.ts';
import { shortlist } from '../candidates/shortlist.ts';
import { usualViewCount } from '../candidates/views.ts';
import type { WalkContext } from '../request/context.ts';
import type { Day } from '../request/day.ts';

const EFFORT = 0.015;
const SPOTS = { perUsualView: 1.75, most: 80 };

/** The request made quick to plan many times: a short search among the day's most promising spots, measured once. */
export async function trialContextOf(context: WalkContext, { startEpochSeconds }: Day): Promise<WalkContext> {
  const { request, named, start, end, fixedStops, budgetSeconds } = context;
  const wholeDay = { ...context, startEpochSeconds, budgetSeconds: SECONDS_PER_DAY };
  const assessed = await assessSpots(wholeDay, budgetSeconds);
  const inReach = assessed.filter(
    ({ thereSeconds, backSeconds, minStaySeconds }) =>
      thereSeconds + minStaySeconds + backSeconds <= budgetSeconds,
  );
  const count = Math.min(SPOTS.most, Math.ceil(SPOTS.perUsualView * usualViewCount(context)));
  const promising = new Set(shortlist(inReach, context, count).map(({ spot }) => spot));
  // With none in reach, each trial finds out for itself what to say.
  if (promising.size === 0) return { ...context, request: { ...request, alternativeCount: 0 } };
  const spots = context.spots.filter(
    (spot) => promising.has(spot) || named.required.has(spot) || named.requiredSights.has(spot.sight),
  );
  const waypoints = [...spots, start, end ?? start, ...fixedStops.map(({ waypoint }) => waypoint)];
  return {
    ...context,
    request: { ...request, effort: EFFORT, alternativeCount: 0 },
    spots,
    terrain: measuredOnce(context.terrain, waypoints),
  };
}

/** The same terrain, for a walk that keeps to these waypoints. */
function measuredOnce(terrain: Terrain, waypoints: Waypoint[]): Terrain {
  const table = terrain.metersBetween(waypoints, waypoints);
  const indices = new Map(waypoints.map((waypoint, index) => [waypoint, index]));
  return {
    kind: terrain.kind,
    path: (from, to) => terrain.path(from, to),
    metersBetween(origins, destinations) {
      const columns = destinations.map((destination) => indices.get(destination)!);
      const meters = new Float64Array(origins.length * columns.length);
      origins.forEach((origin, row) => {
        const first = indices.get(origin)! * waypoints.length;
        for (let at = 0; at < columns.length; at++)
          meters[row * columns.length + at] = table[first + columns[at]];
      });
      return meters;
    },
  };
}
