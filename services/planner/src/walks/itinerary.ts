import { gainAfter, Leg, Stop, Strategy, toDuration, Walk } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { shownPhotos } from '../sites/site-model.ts';
import type { Waypoint } from '../travel/terrain.ts';
import { similarityOf } from './appeal.ts';
import { lightAt } from './light.ts';
import type { Outing } from './outing.ts';
import { stayReason, visitReason } from './reasons.ts';
import { timeOfWalk } from './start-time.ts';
import type { Plan } from './strategy.ts';
import { appraise, timetableOf } from './timetable.ts';
import type { WalkProblem } from './walk-problem.ts';

/** A plan as its reader needs it: in places and clock times. */
export function itineraryOf(outing: Outing, problem: WalkProblem, plan: Plan): Walk {
  const { site, model, request, start, end } = outing;
  const timetable = timetableOf(problem, plan)!;
  const route = appraise(problem, plan);
  const spots = plan.order.map((place) => problem.candidates[place].spot);

  const stops = timetable.stops.map((stop, position) => {
    const { beginSeconds, staySeconds } = stop;
    const spot = spots[position];
    const { spotId, displayName, location, photographerCount, localShare, concepts, curve } = spot;
    return Stop.create({
      spotId,
      displayName,
      location,
      photographerCount,
      localShare,
      concepts,
      photos: shownPhotos(spot, outing.erasures),
      tasteSimilarity: similarityOf(spot, outing),
      arriveTime: timeOfWalk(outing, beginSeconds),
      stayDuration: toDuration(staySeconds),
      gain: gainAfter(curve, staySeconds),
      worth: route.visits[position].worth,
      light: lightAt(location, timeOfWalk(outing, beginSeconds)),
      visitReason: visitReason(outing, problem, timetable.stops, position),
      stayReason: stayReason(problem, stop),
    });
  });
  const legs = timetable.stops.map(({ walkSeconds, waitSeconds }, position): Leg => ({
    ...legOf(outing, spots[position - 1] ?? start, spots[position], walkSeconds),
    waitDuration: waitSeconds > 0 ? toDuration(waitSeconds) : undefined,
  }));
  const last = spots.at(-1) ?? start;
  if (end) legs.push(legOf(outing, last, end, timetable.lastLegSeconds));

  return Walk.create({
    siteId: site.siteId,
    siteDisplayName: site.displayName,
    timeZone: site.timeZone,
    modelVersion: model.version,
    strategy: request.strategy || Strategy.OPTIMAL,
    start: start.location,
    end: (end ?? last).location,
    startTime: timeOfWalk(outing, 0),
    endTime: timeOfWalk(outing, timetable.endSeconds),
    stops,
    legs,
    distanceMeters: legs.reduce((sum, leg) => sum + leg.distanceMeters, 0),
    value: route.value,
    audience: outing.audience,
    taste: outing.taste?.unknownReason ? undefined : outing.taste?.basis,
  });
}

function legOf({ terrain }: Outing, from: Waypoint, to: Waypoint, seconds: number): Leg {
  const points = terrain.trace(from, to);
  const meters = points
    .slice(1)
    .reduce((sum, point, before) => sum + distanceMeters(points[before], point), 0);
  return Leg.create({ points, distanceMeters: Math.round(meters), duration: toDuration(seconds) });
}
