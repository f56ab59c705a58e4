// How far the visitor has got with a walk. Times are in milliseconds, on the walk's own clock.
import {
  type Fields,
  type Leg,
  type PlanWalkRequest,
  type Stop,
  toDuration,
  toSeconds,
  type Walk,
} from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import { siteMinute } from '../parts/wording.ts';
import { idsIn, leaveTimeOf, spotIdsOf } from '../walk/stops.ts';

export interface Progress {
  /** What is left. It begins where she last was. */
  rest: Walk;
  /** When she set out from there. */
  setOutMs: number;
  deadlineMs: number;
  /** How far the walk's clock is ahead of the real one. It is zero unless she previews a walk of another time. */
  clockOffsetMs: number;
  doneCount: number;
  seenSpotIds: string[];
  /** Of spots and sights. */
  skippedIds: string[];
}

export interface TimeInHand {
  /** Negative when she is late. */
  seconds: number;
  /** Unset: before the walk must end. */
  beforeBreak?: Stop;
}

/** This near, she is at a stop. A phone's position is seldom better among buildings. */
export const ARRIVED_METERS = 25;
/** She may set out this much before the planned start. */
const EARLY_MS = 30 * 60_000;
/** Streets are this much longer than a straight line. */
const DETOUR = 1.25;
const USUAL_METERS_PER_SECOND = 1.2;
const MIN_BUDGET_SECONDS = 60;

export function begin(walk: Walk, budgetSeconds: number, nowMs: number): Progress {
  const startMs = walk.startTime!.getTime();
  const deadlineMs = startMs + 1000 * budgetSeconds;
  const clockOffsetMs = nowMs >= startMs - EARLY_MS && nowMs < deadlineMs ? 0 : startMs - nowMs;
  const rest = { ...walk, alternatives: [], laterDays: [], omissions: [] };
  return {
    rest,
    setOutMs: nowMs + clockOffsetMs,
    deadlineMs,
    clockOffsetMs,
    doneCount: 0,
    seenSpotIds: [],
    skippedIds: [],
  };
}

/** She leaves the next stop or, when none is left, has reached the end. */
export function afterNextStop(progress: Progress, nowMs: number): Progress {
  const { rest, clockOffsetMs, doneCount, seenSpotIds } = progress;
  const [stop, ...stops] = rest.stops;
  const from = stop && { start: stop.location, startTime: leaveTimeOf(stop) };
  // A preview's clock moves on with her.
  const setOutMs = clockOffsetMs && from ? from.startTime.getTime() : nowMs;
  return {
    ...progress,
    rest: { ...rest, ...from, stops, legs: rest.legs.slice(1) },
    setOutMs,
    clockOffsetMs: clockOffsetMs + setOutMs - nowMs,
    doneCount: doneCount + Number(!!stop),
    seenSpotIds: stop?.spotId ? [...seenSpotIds, stop.spotId] : seenSpotIds,
  };
}

/** Until the rest is planned again, the way still leads past it. Its sight goes too, unless another stop is for it. */
export function withoutNextStop(progress: Progress): Progress {
  const { rest, skippedIds } = progress;
  const [stop, ...stops] = rest.stops;
  const [leg, onward, ...later] = rest.legs;
  const id = stops.some(({ sightId }) => sightId === stop.sightId) ? stop.spotId : stop.sightId;
  const savedMs = 1000 * (toSeconds(stop.stayDuration) + toSeconds(leg.waitDuration));
  const startTime = new Date(rest.startTime!.getTime() + savedMs);
  return {
    ...progress,
    rest: { ...rest, startTime, stops, legs: onward ? [joined(leg, onward), ...later] : [] },
    skippedIds: id ? [...skippedIds, id] : skippedIds,
  };
}

/** What is over if she keeps to the rest as it is planned: until her next break, or else until the walk must end. */
export function timeInHand(progress: Progress, nowMs: number, position: Point | undefined): TimeInHand {
  const { rest, deadlineMs } = progress;
  let clockMs = arrivalMs(progress, nowMs, position);
  for (const [index, stop] of rest.stops.entries()) {
    const dueMs = stop.arriveTime!.getTime();
    const isAtBreak = index === 0 && nowMs >= dueMs && clockMs <= nowMs;
    if (stop.fixed && !isAtBreak)
      return { seconds: (dueMs - Math.max(clockMs, nowMs)) / 1000, beforeBreak: stop };
    const beginMs = stop.fixed ? dueMs : rest.legs[index].waitDuration ? Math.max(clockMs, dueMs) : clockMs;
    const leaveMs = Math.max(nowMs, beginMs + 1000 * toSeconds(stop.stayDuration));
    clockMs = leaveMs + 1000 * toSeconds(rest.legs.at(index + 1)?.duration);
  }
  return { seconds: (deadlineMs - Math.max(clockMs, nowMs)) / 1000 };
}

/** The request for the rest of a walk. It keeps off the sights of the other days. */
export function requestForRest(
  { rest, deadlineMs, seenSpotIds, skippedIds }: Progress,
  request: Fields<PlanWalkRequest>,
  { nowMs, position, otherDays }: { nowMs: number; position: Point | undefined; otherDays: Walk[] },
): Fields<PlanWalkRequest> {
  const taken = otherDays.flatMap(({ stops }) => stops.flatMap(({ sightId }) => sightId || []));
  const breaks = rest.stops.filter(({ fixed, arriveTime }) => fixed && arriveTime!.getTime() > nowMs);
  return {
    ...request,
    start: position ?? rest.start,
    end: request.openEnd ? undefined : rest.end,
    localStartTime: '',
    startTime: new Date(1000 * Math.floor(nowMs / 1000)),
    duration: toDuration(Math.max(MIN_BUDGET_SECONDS, Math.floor((deadlineMs - nowMs) / 1000))),
    dayCount: 1,
    alternativeCount: 0,
    breaks: breaks.map(({ location, arriveTime, stayDuration, displayName }) => ({
      location,
      localTime: siteMinute(rest, arriveTime!),
      duration: stayDuration,
      displayName,
    })),
    requiredSpotIds: idsIn(rest, request.requiredSpotIds ?? []),
    avoidedSpotIds: [...new Set([...(request.avoidedSpotIds ?? []), ...skippedIds, ...taken])],
    seenSpotIds,
    plannedSpotIds: spotIdsOf(rest),
  };
}

/** When she reaches, or has reached, the next stop or the end. Without her position she is taken to keep the pace. */
function arrivalMs({ rest, setOutMs }: Progress, nowMs: number, position: Point | undefined): number {
  const leg = rest.legs.at(0);
  const atPaceMs = setOutMs + 1000 * toSeconds(leg?.duration);
  if (!leg || !position) return atPaceMs;
  const meters = distanceMeters(position, leg.points.at(-1)!);
  if (meters <= ARRIVED_METERS) return Math.min(atPaceMs, nowMs);
  const metersPerSecond = leg.distanceMeters / toSeconds(leg.duration) || USUAL_METERS_PER_SECOND;
  return nowMs + (1000 * DETOUR * meters) / metersPerSecond;
}

function joined(first: Leg, second: Leg): Leg {
  return {
    ...second,
    distanceMeters: first.distanceMeters + second.distanceMeters,
    duration: toDuration(toSeconds(first.duration) + toSeconds(second.duration)),
    points: [...first.points, ...second.points],
    streets: [...new Set([...first.streets, ...second.streets])],
  };
}
