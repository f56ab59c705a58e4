import { SETUP_SECONDS } from '@forage/api';
import type { Place, Problem, TimeWindow } from '@forage/orienteering';
import { lightFactor } from '../../light/sky.ts';
import type { Waypoint } from '../../travel/terrain.ts';
import type { Appointment } from '../candidates/appointments.ts';
import type { Candidate } from '../candidates/candidates.ts';
import { ALWAYS } from '../candidates/open-spans.ts';
import { overlapsAmong } from '../candidates/overlap.ts';
import { viewShare } from '../candidates/views.ts';
import { secondsBetween, type WalkContext } from '../request/context.ts';
import { priceOfReturn, priceOfStop, priceOfTime } from './prices.ts';

const TIME_STEP_SECONDS = 15 * 60;
/** Whoever asks for a spot likes it at least as much as the tenth best of the others. */
const REQUIRED_RANK = 10;
/** Walking times are found for this many pairs at once, so that a long walk can pause between. */
const PAIRS_AT_ONCE = 40_000;
const ENDPOINT: Place = { prize: 0, minStaySeconds: 0 };

/** A walk as an orienteering problem. Its places are the candidates, the appointments, the start and the end. */
export interface WalkProblem extends Problem {
  candidates: Candidate[];
  /** The candidates and then the appointments. */
  stops: (Candidate | Appointment)[];
}

export interface WalkChoices {
  assessed: Candidate[];
  candidates: Candidate[];
  appointments: Appointment[];
}

export async function walkProblemOf(
  context: WalkContext,
  { assessed, candidates, appointments }: WalkChoices,
): Promise<WalkProblem> {
  const { request, model, start, end, budgetSeconds, named } = context;
  await context.pauseIfDue();
  const stops = [...candidates, ...appointments];
  const endpoints = end ? [start, end] : [start];
  const moments = Array.from({ length: Math.ceil(budgetSeconds / TIME_STEP_SECONDS) + 1 }, (_, step) =>
    context.sky.at(context.startEpochSeconds + step * TIME_STEP_SECONDS),
  );
  // Spots already seen count too, or the price would fall, and the stays grow, as a walk goes on.
  const appeals = assessed
    .filter(({ spot, exclusion, required }) => !exclusion || required || named.seen.has(spot))
    .map(({ appeal }) => appeal)
    .sort((first, second) => second - first);
  const places = stops.map((stop): Place => {
    const { minStaySeconds, maxStaySeconds } = stop;
    const windows = windowsOf(stop);
    if (!('spot' in stop)) return { prize: 0, minStaySeconds, maxStaySeconds, windows, required: true };
    const { spot, inside, appeal, meanLight, required, curve } = stop;
    return {
      prize: required ? Math.max(appeal, appeals[REQUIRED_RANK - 1] ?? 0) : appeal,
      minStaySeconds,
      maxStaySeconds,
      windows,
      required,
      gain: curve,
      group: inside ? undefined : spot.sight.index,
      cluster: spot.sight.index,
      prizeByTime: moments.map((moment) => lightFactor(spot, inside, moment) / meanLight),
    };
  });
  const problem = {
    candidates,
    stops,
    places: [...places, ...endpoints.map(() => ENDPOINT)],
    travelSeconds: await travelMatrix(context, [...stops.map(waypointOf), ...endpoints]),
    startPlace: stops.length,
    endPlace: end && stops.length + 1,
    budgetSeconds,
    setupSeconds: SETUP_SECONDS,
    timeStepSeconds: TIME_STEP_SECONDS,
    maxVisits: request.maxStopCount && request.maxStopCount + appointments.length,
    overlaps: overlapsAmong(
      candidates.map(({ spot }) => spot),
      model,
    ),
    groupShares: Array.from({ length: places.length + 1 }, (_, rank) => viewShare(rank, context)),
    costPerSecond: priceOfTime(appeals),
  };
  await context.pauseIfDue();
  const costPerVisit = priceOfStop(problem, context);
  return { ...problem, costPerVisit, costPerReturn: priceOfReturn(costPerVisit, problem.costPerSecond) };
}

export function waypointOf(stop: Candidate | Appointment): Waypoint {
  return 'spot' in stop ? stop.spot : stop.waypoint;
}

/** An open end is no way from anywhere. */
export function legSeconds({ travelSeconds, places }: Problem, from: number, to: number | undefined): number {
  return to === undefined ? 0 : travelSeconds[from * places.length + to];
}

export async function travelMatrix(context: WalkContext, waypoints: Waypoint[]): Promise<Float64Array> {
  const matrix = new Float64Array(waypoints.length ** 2);
  const rowCount = Math.ceil(PAIRS_AT_ONCE / waypoints.length);
  for (let row = 0; row < waypoints.length; row += rowCount) {
    await context.pauseIfDue();
    matrix.set(
      secondsBetween(context, waypoints.slice(row, row + rowCount), waypoints),
      row * waypoints.length,
    );
  }
  return matrix;
}

/** A stay may begin while its shortest still fits. The timetable cuts a longer one off at closing time. */
export function windowsOf({ open, minStaySeconds }: Candidate | Appointment): TimeWindow[] | undefined {
  if (open === ALWAYS) return undefined;
  return open
    .map(({ openSeconds, closeSeconds }) => ({ openSeconds, closeSeconds: closeSeconds - minStaySeconds }))
    .filter(({ openSeconds, closeSeconds }) => closeSeconds >= openSeconds);
}
