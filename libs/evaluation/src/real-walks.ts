// What photographers really did, told by coordinates alone, so that no model has a say in it.
import { type Fields, Placement, type PlanWalkRequest, type Snapshot, toDuration } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import { MAX_TRIP_GAP_SECONDS, rowsByPhotographer } from '@forage/snapshot';
import { SECONDS_PER_DAY, SECONDS_PER_HOUR } from '@forage/time';

/** Two points this close are one place. */
export const MATCH_METERS = 20;
/** The same at the scale of a sight. */
export const SIGHT_METERS = 60;
const BUDGET_SECONDS = { least: 60, most: SECONDS_PER_DAY };
const USUAL_SECONDS = { least: SECONDS_PER_HOUR / 4, most: 4 * SECONDS_PER_HOUR };
const USUAL_MIN_PLACES = 3;
/** Whoever got from start to end faster than this had no time to stop, or rode. */
const MAX_METERS_PER_SECOND = 0.7;

export interface Shot extends Point {
  /** Of the snapshot. */
  row: number;
  epochSeconds: number;
}

export interface RealWalk {
  userId: string;
  source: string;
  photoIds: string[];
  /** The photos that are placed exactly enough, in order of time. */
  shots: Shot[];
  start: Shot;
  end: Shot;
  seconds: number;
  /** At the scale of a viewpoint. */
  places: Shot[];
}

/** Each photographer's photos, cut at long gaps, where they leave something to plan and to predict. */
export function realWalksOf(snapshot: Snapshot): RealWalk[] {
  return rowsByPhotographer(snapshot)
    .flatMap((rows) => tripsAmong(snapshot, rows))
    .flatMap((rows) => walkThrough(snapshot, rows) ?? [])
    .filter(canBePlanned);
}

/** Like the walks that people ask for: 15 minutes to 4 hours, past three places or more. */
export function isUsualWalk({ seconds, places }: RealWalk): boolean {
  return seconds >= USUAL_SECONDS.least && seconds <= USUAL_SECONDS.most && places.length >= USUAL_MIN_PLACES;
}

/** The same start, end, start time and duration. */
export function requestLike({ start, end, seconds }: RealWalk): Fields<PlanWalkRequest> {
  return {
    start: { latitude: start.latitude, longitude: start.longitude },
    end: { latitude: end.latitude, longitude: end.longitude },
    startTime: new Date(1000 * start.epochSeconds),
    duration: toDuration(seconds),
  };
}

/** The planner is told the start and the end, so finding them earns nothing. */
export function isAwayFromEnds(
  point: Point,
  { start, end }: Pick<RealWalk, 'start' | 'end'>,
  meters = MATCH_METERS,
): boolean {
  return !isSamePlace(point, start, meters) && !isSamePlace(point, end, meters);
}

export function isSamePlace(first: Point, second: Point, meters = MATCH_METERS): boolean {
  return distanceMeters(first, second) <= meters;
}

/** The first shot at each distinct place, other than the start and the end. */
export function placesAmong(shots: Shot[], meters: number): Shot[] {
  const ends = { start: shots[0], end: shots.at(-1)! };
  const places: Shot[] = [];
  for (const shot of shots) {
    if (isAwayFromEnds(shot, ends, meters) && !places.some((place) => isSamePlace(place, shot, meters)))
      places.push(shot);
  }
  return places;
}

function tripsAmong({ takenSeconds }: Snapshot, rows: number[]): number[][] {
  const trips: number[][] = [];
  let previousSeconds = -Infinity;
  for (const row of rows.filter((each) => !Number.isNaN(takenSeconds[each]))) {
    if (takenSeconds[row] - previousSeconds > MAX_TRIP_GAP_SECONDS) trips.push([]);
    trips.at(-1)!.push(row);
    previousSeconds = takenSeconds[row];
  }
  return trips;
}

function walkThrough(snapshot: Snapshot, rows: number[]): RealWalk | undefined {
  const { takenSeconds, placements, latitudes, longitudes, userIds, photographers, photoIds } = snapshot;
  const shots = rows
    .filter((row) => placements[row] !== Placement.COARSE)
    .map((row) => ({
      row,
      epochSeconds: takenSeconds[row],
      latitude: latitudes[row],
      longitude: longitudes[row],
    }));
  if (shots.length === 0) return undefined;
  const [start, end] = [shots[0], shots.at(-1)!];
  return {
    userId: userIds[photographers[rows[0]]],
    source: snapshot.userSources[photographers[rows[0]]],
    photoIds: rows.map((row) => photoIds[row]),
    shots,
    start,
    end,
    seconds: end.epochSeconds - start.epochSeconds,
    places: placesAmong(shots, MATCH_METERS),
  };
}

function canBePlanned({ start, end, seconds, places }: RealWalk): boolean {
  return (
    seconds >= BUDGET_SECONDS.least &&
    seconds <= BUDGET_SECONDS.most &&
    places.length > 0 &&
    distanceMeters(start, end) < MAX_METERS_PER_SECOND * seconds
  );
}
