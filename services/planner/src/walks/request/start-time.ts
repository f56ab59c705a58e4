import { invalidArgument, type PlanWalkRequest } from '@forage/api';
import { formatIsoTime, parseIsoTime, secondOfDay, SECONDS_PER_HOUR, type ZoneClock } from '@forage/time';

const EARLIEST_SECONDS = Date.UTC(1800, 0) / 1000;
const LATEST_SECONDS = Date.UTC(2200, 0) / 1000;
const TIME_ALONE = /^\d\d?:\d\d(:\d\d)?$/;

/** When a walk begins, in whole seconds since 1970. */
export function startEpochSeconds(request: PlanWalkRequest, clock: ZoneClock): number {
  const { startTime, localStartTime } = request;
  if (startTime && localStartTime) {
    const message = 'Give a start time or a local start time, not both.';
    throw invalidArgument('local_start_time', 'INVALID_START_TIME', message);
  }
  const seconds = localStartTime
    ? readWallClock(localStartTime, clock)
    : Math.floor((startTime?.getTime() ?? Date.now()) / 1000);
  if (isInRange(seconds)) return seconds;
  const field = localStartTime ? 'local_start_time' : 'start_time';
  throw invalidArgument(field, 'INVALID_START_TIME', 'Give a start time in the years 1800 to 2199.');
}

export function timeOfWalk(walk: { startEpochSeconds: number }, seconds: number): Date {
  return new Date((walk.startEpochSeconds + seconds) * 1000);
}

/** The site's hour of the day, such as 9.5, some seconds into a walk: across midnight and clock changes. */
export function hourOfWalk(walk: { clock: ZoneClock; startEpochSeconds: number }, seconds: number): number {
  return secondOfDay(walk.clock.toWallSeconds(walk.startEpochSeconds + seconds)) / SECONDS_PER_HOUR;
}

/** Midnight as a wall-clock reading. No date is today. */
export function startOfDate(date: string, clock: ZoneClock): number {
  const time = parseIsoTime(date || todayOn(clock));
  if (time && !time.hasTimeOfDay && isInRange(time.wallSeconds)) return time.wallSeconds;
  throw invalidArgument('date', 'INVALID_DATE', 'Give a date such as 2027-05-01, in the years 1800 to 2199.');
}

function isInRange(seconds: number): boolean {
  return seconds >= EARLIEST_SECONDS && seconds < LATEST_SECONDS;
}

function todayOn(clock: ZoneClock): string {
  return formatIsoTime({ wallSeconds: clock.toWallSeconds(Date.now() / 1000), hasTimeOfDay: false });
}

function readWallClock(text: string, clock: ZoneClock): number {
  const dated = TIME_ALONE.test(text) ? `${todayOn(clock)}T${text}` : text;
  const time = parseIsoTime(dated.replace(/[T ](\d:)/, 'T0$1'));
  if (!time?.hasTimeOfDay) {
    const message = 'Give the start time as 2027-05-01T09:30, or as 09:30 for today.';
    throw invalidArgument('local_start_time', 'INVALID_START_TIME', message);
  }
  const { wallSeconds, offsetSeconds } = clock.localize(time);
  return wallSeconds - offsetSeconds!;
}
