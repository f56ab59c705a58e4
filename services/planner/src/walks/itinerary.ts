import { Leg, Stop, Strategy, toDuration, Walk } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { evaluate } from '@forage/orienteering';
import { gainAfter } from '../sites/site-model.ts';
import type { Waypoint } from '../travel/terrain.ts';
import type { Outing } from './outing.ts';
import { timetableOf } from './timetable.ts';
import type { Plan, WalkProblem } from './walk-problem.ts';

/** A plan as its reader needs it: in places and clock times. */
export function itineraryOf(outing: Outing, problem: WalkProblem, plan: Plan): Walk {
  const { site, model, request, start, end, startEpochSeconds } = outing;
  const timeAt = (seconds: number): Date => new Date((startEpochSeconds + seconds) * 1000);
  const timetable = timetableOf(problem, plan);
  const stays = timetable.stops.map(({ staySeconds }) => staySeconds);
  const route = evaluate(problem, plan.order, stays)!;
  const spots = plan.order.map((place) => problem.candidates[place].spot);

  const stops = timetable.stops.map(({ beginSeconds, staySeconds }, position) => {
    const { spotId, location, photographerCount, curve } = spots[position];
    return Stop.create({
      spotId,
      location,
      photographerCount,
      arriveTime: timeAt(beginSeconds),
      stayDuration: toDuration(staySeconds),
      gain: gainAfter(curve, staySeconds),
      worth: route.visits[position].worth,
    });
  });
  const legs = timetable.stops.map(({ walkSeconds }, position) =>
    legOf(outing, spots[position - 1] ?? start, spots[position], walkSeconds),
  );
  legs.push(legOf(outing, spots.at(-1) ?? start, end, timetable.lastLegSeconds));

  return Walk.create({
    siteId: site.siteId,
    siteDisplayName: site.displayName,
    timeZone: site.timeZone,
    modelVersion: model.version,
    strategy: request.strategy || Strategy.OPTIMAL,
    start: start.location,
    end: end.location,
    startTime: timeAt(0),
    endTime: timeAt(timetable.endSeconds),
    stops,
    legs,
    distanceMeters: legs.reduce((sum, leg) => sum + leg.distanceMeters, 0),
    value: route.value,
  });
}

function legOf({ terrain }: Outing, from: Waypoint, to: Waypoint, seconds: number): Leg {
  const points = terrain.trace(from, to);
  const meters = points
    .slice(1)
    .reduce((sum, point, before) => sum + distanceMeters(points[before], point), 0);
  return Leg.create({ points, distanceMeters: Math.round(meters), duration: toDuration(seconds) });
}
