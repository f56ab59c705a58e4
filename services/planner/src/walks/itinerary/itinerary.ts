import { gainAfter, Leg, Stop, Strategy, toDuration, Walk } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import type { Waypoint } from '../../travel/terrain.ts';
import { similarityOf } from '../candidates/appeal.ts';
import type { WalkContext } from '../request/context.ts';
import { timeOfWalk } from '../request/start-time.ts';
import type { Plan } from '../search/strategy.ts';
import { evaluatePlan, timetableOf } from '../search/timetable.ts';
import type { WalkProblem } from '../search/walk-problem.ts';
import { lightAt } from './light.ts';
import { stayReason, visitReason } from './reasons.ts';

/** A plan as its reader needs it: in places and clock times. */
export function itineraryOf(context: WalkContext, problem: WalkProblem, plan: Plan): Walk {
  const { site, model, request, start, end } = context;
  const timetable = timetableOf(problem, plan)!;
  const route = evaluatePlan(problem, plan);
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
      tasteSimilarity: similarityOf(spot, context),
      arriveTime: timeOfWalk(context, beginSeconds),
      stayDuration: toDuration(staySeconds),
      gain: gainAfter(curve, staySeconds),
      worth: route.visits[position].worth,
      light: lightAt(location, timeOfWalk(context, beginSeconds)),
      visitReason: visitReason(context, problem, timetable.stops, position),
      stayReason: stayReason(problem, stop),
    });
  });
  const legs = timetable.stops.map(({ walkSeconds, waitSeconds }, position): Leg => ({
    ...legOf(context, spots[position - 1] ?? start, spots[position], walkSeconds),
    waitDuration: waitSeconds > 0 ? toDuration(waitSeconds) : undefined,
  }));
  const last = spots.at(-1) ?? start;
  if (end) legs.push(legOf(context, last, end, timetable.lastLegSeconds));

  return Walk.create({
    siteId: site.siteId,
    siteDisplayName: site.displayName,
    timeZone: site.timeZone,
    modelVersion: model.version,
    strategy: request.strategy || Strategy.OPTIMAL,
    start: start.location,
    end: (end ?? last).location,
    startTime: timeOfWalk(context, 0),
    endTime: timeOfWalk(context, timetable.endSeconds),
    stops,
    legs,
    distanceMeters: legs.reduce((sum, leg) => sum + leg.distanceMeters, 0),
    value: route.value,
    audience: context.audience,
    taste: context.taste?.unknownReason ? undefined : context.taste?.basis,
  });
}

function legOf({ terrain }: WalkContext, from: Waypoint, to: Waypoint, seconds: number): Leg {
  const { points } = terrain.path(from, to);
  const meters = points
    .slice(1)
    .reduce((sum, point, before) => sum + distanceMeters(points[before], point), 0);
  return Leg.create({ points, distanceMeters: Math.round(meters), duration: toDuration(seconds) });
}
