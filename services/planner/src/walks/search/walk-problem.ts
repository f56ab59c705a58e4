import { SETUP_SECONDS } from '@forage/api';
import type { Place, Problem, TimeWindow } from '@forage/orienteering';
import { SECONDS_PER_HOUR } from '@forage/time';
import { appealOf, hourFactor } from '../candidates/appeal.ts';
import type { Candidate } from '../candidates/candidates.ts';
import { ALWAYS } from '../candidates/open-spans.ts';
import { overlapsAmong } from '../candidates/overlap.ts';
import { type WalkContext, secondsBetween } from '../request/context.ts';
import { hourOfWalk } from '../request/start-time.ts';

const TIME_STEP_SECONDS = 30 * 60;
/** The price of time: a stop as good as the leading few within reach is worth this much walking and staying. */
const SECONDS_PER_LEADING_STOP = 2 * SECONDS_PER_HOUR;
const LEADING_COUNT = 3;
const ENDPOINT: Place = { prize: 0, minStaySeconds: 0 };

/** A walk as an orienteering problem. Place `i` is candidate `i`; the start and the end come last. */
export interface WalkProblem extends Problem {
  candidates: Candidate[];
}

/** @param earlier The same request at another time. Among the same spots its legs and overlaps still hold. */
export function walkProblemOf(
  context: WalkContext,
  candidates: Candidate[],
  earlier?: WalkProblem,
): WalkProblem {
  const { request, model, start, end, budgetSeconds, named } = context;
  const spots = candidates.map(({ spot }) => spot);
  const endpoints = end ? [start, end] : [start];
  const waypoints = [...spots, ...endpoints];
  const hasSameSpots =
    earlier?.candidates.length === spots.length &&
    earlier.candidates.every(({ spot }, place) => spot === spots[place]);
  const hours = Array.from({ length: Math.ceil(budgetSeconds / TIME_STEP_SECONDS) + 1 }, (_, step) =>
    hourOfWalk(context, step * TIME_STEP_SECONDS),
  );
  const places = candidates.map((candidate): Place => ({
    prize: candidate.appeal / model.usualGain,
    gain: candidate.spot.curve,
    minStaySeconds: candidate.minStaySeconds,
    maxStaySeconds: candidate.maxStaySeconds,
    prizeByTime: hours.map((hour) => hourFactor(candidate.spot, model, hour)),
    windows: windowsOf(candidate),
    required: named.required.has(candidate.spot),
  }));
  return {
    candidates,
    places: [...places, ...endpoints.map(() => ENDPOINT)],
    travelSeconds: hasSameSpots ? earlier.travelSeconds : secondsBetween(context, waypoints, waypoints),
    startPlace: spots.length,
    endPlace: end && spots.length + 1,
    budgetSeconds,
    setupSeconds: SETUP_SECONDS,
    timeStepSeconds: TIME_STEP_SECONDS,
    maxVisits: request.maxStopCount,
    overlaps: hasSameSpots ? earlier.overlaps : overlapsAmong(spots.map(({ location }) => location)),
    // Spots already seen count too, or the price would fall, and the stays grow, as a walk goes on.
    costPerSecond: priceOfTime([...spots, ...named.seen].map((spot) => appealOf(spot, context))),
  };
}

/** An open end is no way from anywhere. */
export function legSeconds({ travelSeconds, places }: Problem, from: number, to: number | undefined): number {
  return to === undefined ? 0 : travelSeconds[from * places.length + to];
}

/** A stay may begin while its shortest still fits. The timetable cuts a longer one off at closing time. */
function windowsOf({ open, minStaySeconds }: Candidate): TimeWindow[] | undefined {
  if (open === ALWAYS) return undefined;
  return open
    .map(({ openSeconds, closeSeconds }) => ({ openSeconds, closeSeconds: closeSeconds - minStaySeconds }))
    .filter(({ openSeconds, closeSeconds }) => closeSeconds >= openSeconds);
}

function priceOfTime(appeals: number[]): number {
  const leading = appeals.sort((first, second) => second - first).slice(0, LEADING_COUNT);
  return leading.reduce((sum, appeal) => sum + appeal / leading.length, 0) / SECONDS_PER_LEADING_STOP;
}
