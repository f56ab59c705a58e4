import { SECONDS_PER_DAY, type ZoneClock } from '@forage/time';
import { startOfDate } from './start-time.ts';

/** A day of the site's calendar as instants. It has 23 or 25 hours when the clocks change. */
export interface Day {
  startEpochSeconds: number;
  endEpochSeconds: number;
  /** Its start or, if it is today, the present. */
  fromEpochSeconds: number;
}

/** No date is today. */
export function dayOf(date: string, clock: ZoneClock): Day {
  const midnight = startOfDate(date, clock);
  const [start, end] = [midnight, midnight + SECONDS_PER_DAY].map((wall) => clock.toEpochSeconds(wall));
  const now = Date.now() / 1000;
  return {
    startEpochSeconds: start,
    endEpochSeconds: end,
    fromEpochSeconds: now < end ? Math.max(start, now) : start,
  };
}

/** Every so many seconds from midnight, less the times that have passed today. */
export function timesOf(
  { startEpochSeconds, endEpochSeconds, fromEpochSeconds }: Day,
  stepSeconds: number,
): number[] {
  return Array.from(
    { length: Math.ceil((endEpochSeconds - startEpochSeconds) / stepSeconds) },
    (_, step) => startEpochSeconds + step * stepSeconds,
  ).filter((time) => time >= fromEpochSeconds);
}
