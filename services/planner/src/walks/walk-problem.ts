import type { Place, Problem } from '@forage/orienteering';
import { secondOfDay, SECONDS_PER_HOUR } from '@forage/time';
import { gainAfter, SETUP_SECONDS, type SiteModel } from '../sites/site-model.ts';
import { hourFactor } from './appeal.ts';
import type { Candidate } from './candidates.ts';
import { type Outing, secondsFrom } from './outing.ts';
import { overlapsAmong } from './overlap.ts';

const TIME_STEP_SECONDS = 30 * 60;
/** The price of time: a stop as good as the best within reach is worth this much walking and staying. */
const SECONDS_PER_BEST_STOP = 2 * SECONDS_PER_HOUR;
const ENDPOINT: Place = { prize: 0, minStaySeconds: 0 };

/** A walk as an orienteering problem. Place `i` is candidate `i`; the start and the end come last. */
export interface WalkProblem extends Problem {
  candidates: Candidate[];
}

/** What a strategy decides: the places in order, and the stay at each. */
export interface Plan {
  order: number[];
  stays: number[];
  cutShort?: boolean;
}

export function poseProblem(outing: Outing, candidates: Candidate[]): WalkProblem {
  const { model, start, end, budgetSeconds } = outing;
  const spots = candidates.map(({ spot }) => spot);
  const waypoints = [...spots, start, end];
  const travelSeconds = new Float64Array(waypoints.length ** 2);
  waypoints.forEach((from, row) =>
    travelSeconds.set(secondsFrom(outing, from, waypoints), row * waypoints.length),
  );

  const hours = hoursOf(outing);
  const usualGain = usualGainOf(model);
  const places = candidates.map(({ spot, appeal, minStaySeconds, maxStaySeconds }): Place => ({
    prize: appeal / usualGain,
    gain: spot.curve,
    minStaySeconds,
    maxStaySeconds,
    prizeByTime: hours.map((hour) => hourFactor(spot, model, hour)),
  }));
  return {
    candidates,
    places: [...places, ENDPOINT, ENDPOINT],
    travelSeconds,
    startPlace: spots.length,
    endPlace: spots.length + 1,
    budgetSeconds,
    setupSeconds: SETUP_SECONDS,
    timeStepSeconds: TIME_STEP_SECONDS,
    overlaps: overlapsAmong(spots.map(({ location }) => location)),
    costPerSecond: Math.max(0, ...candidates.map(({ appeal }) => appeal)) / SECONDS_PER_BEST_STOP,
  };
}

/** An open end is no way from anywhere. */
export function legSeconds({ travelSeconds, places }: Problem, from: number, to: number | undefined): number {
  return to === undefined ? 0 : travelSeconds[from * places.length + to];
}

/** The site's hour of the day at each step of the walk, across midnight and clock changes. */
function hoursOf({ clock, startEpochSeconds, budgetSeconds }: Outing): number[] {
  return Array.from(
    { length: Math.ceil(budgetSeconds / TIME_STEP_SECONDS) + 1 },
    (_, step) =>
      secondOfDay(clock.toWallSeconds(startEpochSeconds + step * TIME_STEP_SECONDS)) / SECONDS_PER_HOUR,
  );
}

/** Gain is counted in frames at one site and in visual words at another. Dividing by this makes them alike. */
function usualGainOf({ spots }: SiteModel): number {
  const total = spots.reduce(
    (sum, spot) => sum + gainAfter(spot.curve, SETUP_SECONDS + spot.meanStaySeconds),
    0,
  );
  return total / spots.length;
}
