export const HOURS_PER_DAY = 24;
export const SECONDS_PER_HOUR = 3600;
export const SECONDS_PER_DAY = HOURS_PER_DAY * SECONDS_PER_HOUR;

/** Seconds since the last midnight, for a wall-clock reading on either side of 1970. */
export function secondOfDay(wallSeconds: number): number {
  return wallSeconds - SECONDS_PER_DAY * Math.floor(wallSeconds / SECONDS_PER_DAY);
}
