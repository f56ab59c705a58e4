import { type ForageError, invalidArgument, type PlanWalkRequest, toSeconds } from '@forage/api';
import {
  formatIsoTime,
  monthOf,
  parseIsoTime,
  secondOfDay,
  SECONDS_PER_DAY,
  SECONDS_PER_HOUR,
  type ZoneClock,
} from '@forage/time';

const EARLIEST_SECONDS = Date.UTC(1800, 0) / 1000;
const LATEST_SECONDS = Date.UTC(2200, 0) / 1000;
const TIME_ALONE = /^\d\d?:\d\d(:\d\d)?$/;

const MIN_BUDGET_SECONDS = 60;
/** An end at 01:00 is tomorrow's after a start at 22:00, and a mistake after one at 09:00. */
const MAX_OVERNIGHT_SECONDS = 12 * SECONDS_PER_HOUR;

/** A reading of the site's clocks: with its date, or a time that comes every day. */
export type LocalTime = { epochSeconds: number } | { secondOfDay: number };

/** When a walk begins, in whole seconds since 1970. */
export function startEpochSeconds(request: PlanWalkRequest, clock: ZoneClock): number {
  const { startTime, localStartTime } = request;
  if (startTime && localStartTime) {
    const message = 'Give a start time or a local start time, not both.';
    throw invalidArgument('local_start_time', 'INVALID_START_TIME', message);
  }
  const seconds = localStartTime
    ? onDayOf(
        readLocalTime(localStartTime, clock, 'local_start_time', 'INVALID_START_TIME'),
        Date.now() / 1000,
        clock,
      )
    : Math.floor((startTime?.getTime() ?? Date.now()) / 1000);
  if (isInRange(seconds)) return seconds;
  const field = localStartTime ? 'local_start_time' : 'start_time';
  throw invalidArgument(field, 'INVALID_START_TIME', 'Give a start time in the years 1800 to 2199.');
}

export function budgetSecondsOf(
  { duration, localEndTime }: PlanWalkRequest,
  start: number,
  clock: ZoneClock,
): number {
  const check = (seconds: number): boolean => seconds >= MIN_BUDGET_SECONDS && seconds <= SECONDS_PER_DAY;
  if (!localEndTime) {
    if (check(toSeconds(duration))) return Math.floor(toSeconds(duration));
    throw invalidArgument('duration', 'INVALID_DURATION', 'Give a duration from 1 minute to 24 hours.');
  }
  const invalid = (message: string): ForageError =>
    invalidArgument('local_end_time', 'INVALID_END_TIME', message);
  if (duration) throw invalid('Give a duration or an end time, not both.');
  const time = readLocalTime(localEndTime, clock, 'local_end_time', 'INVALID_END_TIME');
  const seconds = nextOccurrence(time, start, clock) - start;
  if (check(seconds) && (onDayOf(time, start, clock) >= start || seconds <= MAX_OVERNIGHT_SECONDS))
    return seconds;
  throw invalid(
    `Give an end time from 1 minute to 24 hours after the start, which is at ${asClockTime(start, clock)}.`,
  );
}

/** The same reading of the clocks, some days on. */
export function daysLater(epochSeconds: number, days: number, clock: ZoneClock): number {
  return days === 0
    ? epochSeconds
    : clock.toEpochSeconds(clock.toWallSeconds(epochSeconds) + days * SECONDS_PER_DAY);
}

export function nextOccurrence(time: LocalTime, fromEpochSeconds: number, clock: ZoneClock): number {
  const sameDay = onDayOf(time, fromEpochSeconds, clock);
  return sameDay >= fromEpochSeconds ? sameDay : onDayOf(time, daysLater(fromEpochSeconds, 1, clock), clock);
}

/** Such as 09:30. */
export function asClockTime(epochSeconds: number, clock: ZoneClock): string {
  return formatIsoTime({ wallSeconds: clock.toWallSeconds(epochSeconds), hasTimeOfDay: true }).slice(11, 16);
}

export function timeOfWalk(walk: { startEpochSeconds: number }, seconds: number): Date {
  return new Date((walk.startEpochSeconds + seconds) * 1000);
}

/** From 1 to 12, on the site's calendar. */
export function monthOfWalk(walk: { clock: ZoneClock; startEpochSeconds: number }): number {
  return monthOf(walk.clock.toWallSeconds(walk.startEpochSeconds));
}

/** No months are all seasons. */
export function isOutOfSeason(
  months: number[],
  walk: { clock: ZoneClock; startEpochSeconds: number },
): boolean {
  return months.length > 0 && !months.includes(monthOfWalk(walk));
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

function onDayOf(time: LocalTime, epochSeconds: number, clock: ZoneClock): number {
  if ('epochSeconds' in time) return time.epochSeconds;
  const day = Math.floor(clock.toWallSeconds(epochSeconds) / SECONDS_PER_DAY);
  return clock.toEpochSeconds(day * SECONDS_PER_DAY + time.secondOfDay);
}

export function readLocalTime(text: string, clock: ZoneClock, field: string, reason: string): LocalTime {
  const isAlone = TIME_ALONE.test(text);
  const time = parseIsoTime((isAlone ? `2000-01-01T${text}` : text).replace(/[T ](\d:)/, 'T0$1'));
  if (!time?.hasTimeOfDay)
    throw invalidArgument(field, reason, 'Give the time as 2027-05-01T09:30, or as 09:30.');
  if (isAlone) return { secondOfDay: secondOfDay(time.wallSeconds) };
  const { wallSeconds, offsetSeconds } = clock.localize(time);
  return { epochSeconds: wallSeconds - offsetSeconds! };
}
