import { type Fields, gainAfter, Leg, ReasonKind, Stop, Strategy, toDuration, Walk } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { SECONDS_PER_DAY } from '@forage/time';
import { isFloodlit, lightVerdict } from '../../light/evidence.ts';
import type { Waypoint } from '../../travel/terrain.ts';
import { similarityOf } from '../candidates/appeal.ts';
import type { Appointment } from '../candidates/appointments.ts';
import type { Candidate } from '../candidates/candidates.ts';
import type { WalkContext } from '../request/context.ts';
import { isOutOfSeason, timeOfWalk } from '../request/start-time.ts';
import type { Plan } from '../search/strategy.ts';
import { evaluatePlan, type TimedStop, timetableOf } from '../search/timetable.ts';
import { type WalkProblem, waypointOf } from '../search/walk-problem.ts';
import { lightAt, lightAtSpot } from './light.ts';
import { stayReason, subjectOf, visitReason } from './reasons.ts';

/** A plan as its reader needs it: in places and clock times. */
export async function itineraryOf(context: WalkContext, problem: WalkProblem, plan: Plan): Promise<Walk> {
  const { site, model, request, start, end } = context;
  const timetable = timetableOf(problem, plan)!;
  const route = evaluatePlan(problem, plan);
  const stops: Stop[] = [];
  const legs: Leg[] = [];
  let here = start;
  for (const [position, timed] of timetable.stops.entries()) {
    await context.pauseIfDue();
    const stop = problem.stops[timed.place];
    const waypoint = waypointOf(stop);
    const arriveTime = timeOfWalk(context, timed.beginSeconds);
    const waitsForLight = timed.waitSeconds > 0 && 'spot' in stop && stop.lightSeconds === timed.beginSeconds;
    legs.push({ ...legOf(context, here, waypoint, timed), waitsForLight });
    stops.push(
      Stop.create({
        location: waypoint.location,
        arriveTime,
        stayDuration: toDuration(timed.staySeconds),
        worth: route.visits[position].worth,
        light:
          'spot' in stop
            ? lightAtSpot(stop.spot, arriveTime, site.timeZone, {
                // A visit to a garden that has a fee is inside, but under the sky.
                indoors: stop.inside && (!stop.spot.inside || stop.spot.vantage === 'inside'),
                floodlit: isFloodlit(stop.spot),
              })
            : lightAt(waypoint.location, arriveTime),
        ...('spot' in stop
          ? { ...stopAtSpot(context, stop, timed), visitReason: visitReason(context, problem, plan, timed) }
          : fixedStop(stop)),
      }),
    );
    here = waypoint;
  }
  if (end) legs.push(legOf(context, here, end, { walkSeconds: timetable.lastLegSeconds, waitSeconds: 0 }));

  return Walk.create({
    siteId: site.siteId,
    siteDisplayName: site.displayName,
    timeZone: site.timeZone,
    modelVersion: model.version,
    strategy: request.strategy || Strategy.OPTIMAL,
    start: start.location,
    end: (end ?? here).location,
    startTime: timeOfWalk(context, 0),
    endTime: timeOfWalk(context, timetable.endSeconds),
    stops,
    legs,
    distanceMeters: legs.reduce((sum, leg) => sum + leg.distanceMeters, 0),
    value: route.value,
    audience: context.audience,
    taste: context.taste?.unknownReason ? undefined : context.taste?.basis,
    suggestedInterests: context.taste?.basis?.suggestions,
    attribution: model.attribution,
  });
}

function stopAtSpot(context: WalkContext, candidate: Candidate, timed: TimedStop): Fields<Stop> {
  const { spot, inside, hours, hoursAssumed } = candidate;
  const { spotId, displayName, photographerCount, localShare, sight } = spot;
  const concepts = spot.concepts.filter(
    (concept) => !isOutOfSeason(context.model.conceptSeasons.get(concept) ?? [], context),
  );
  const closesSoon = !hoursAssumed && timed.closeSeconds < timed.beginSeconds + SECONDS_PER_DAY;
  return {
    spotId,
    displayName,
    photographerCount,
    localShare,
    concepts,
    inside,
    sightId: sight.sightId,
    bearingDegrees: inside ? undefined : spot.bearingDegrees,
    subject: subjectOf(candidate, concepts),
    needsTicket: inside ? sight.entryFee : undefined,
    openingHours: (hours ?? context.model.hours)?.text,
    closeTime: closesSoon ? timeOfWalk(context, timed.closeSeconds) : undefined,
    tasteSimilarity: similarityOf(spot, context),
    gain: gainAfter(spot.curve, timed.staySeconds),
    stayReason: stayReason(context, candidate, timed),
    lightReason: inside
      ? undefined
      : lightVerdict(spot, context.sky.at(context.startEpochSeconds + timed.beginSeconds))?.reason,
  };
}

function fixedStop({ name, entrance }: Appointment): Fields<Stop> {
  return {
    fixed: true,
    displayName: name,
    sightId: entrance?.sight.sightId,
    inside: entrance !== undefined,
    needsTicket: entrance?.sight.entryFee,
    visitReason: { kind: ReasonKind.REQUIRED, message: entrance ? 'your booked visit' : 'your break' },
    stayReason: { kind: ReasonKind.FIXED, message: 'at the time you set' },
  };
}

function legOf(
  { terrain }: WalkContext,
  from: Waypoint,
  to: Waypoint,
  { walkSeconds, waitSeconds }: Pick<TimedStop, 'walkSeconds' | 'waitSeconds'>,
): Leg {
  const { points, streets, openingHours, ferry } = terrain.path(from, to);
  const meters = points
    .slice(1)
    .reduce((sum, point, before) => sum + distanceMeters(points[before], point), 0);
  return {
    points,
    streets,
    openingHours,
    ferry,
    distanceMeters: Math.round(meters),
    duration: toDuration(walkSeconds),
    waitDuration: waitSeconds > 0 ? toDuration(waitSeconds) : undefined,
    waitsForLight: false,
  };
}
