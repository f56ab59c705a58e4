import { secondOfDay, SECONDS_PER_DAY, SECONDS_PER_HOUR } from './time-of-day.ts';

/** A date, perhaps with a time of day, perhaps with an offset: only as much as its source knew. */
export interface IsoTime {
  /** The reading, counted from 1970 as if it were UTC. Midnight when there is no time of day. */
  wallSeconds: number;
  hasTimeOfDay: boolean;
  offsetSeconds?: number;
}

const ISO_TIME =
  /^[1-9]\d{3}-(?:0[1-9]|1[0-2])-(?!00)\d\d(?:[T ](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?)?$/;
/** Where each part of `YYYY-MM-DDThh:mm:ss` starts. */
const [CENTURY, YEAR, MONTH, DAY, HOUR, MINUTE, SECOND] = [0, 2, 5, 8, 11, 14, 17];
const OFFSET_LENGTH = '+hh:mm'.length;
const DAYS_OF_EVERY_MONTH = 28;
const ZERO = '0'.charCodeAt(0);
const TWO_DIGITS = Array.from({ length: 100 }, (_, value) => String(value).padStart(2, '0'));

/**
 * Reads `2011-04-11`, `2011-04-11T10:20:13` or `2011-04-11T10:20:13+02:00`, to the second. Undefined for
 * anything else. It runs for every photo, where a general date library would be most of an import's time.
 */
export function parseIsoTime(text: string): IsoTime | undefined {
  if (!ISO_TIME.test(text)) return undefined;
  const year = 100 * twoDigitsAt(text, CENTURY) + twoDigitsAt(text, YEAR);
  const month = twoDigitsAt(text, MONTH);
  const day = twoDigitsAt(text, DAY);
  const midnight = Date.UTC(year, month - 1, day);
  if (day > DAYS_OF_EVERY_MONTH && midnight >= Date.UTC(year, month)) return undefined;
  if (text.length < HOUR) return { wallSeconds: midnight / 1000, hasTimeOfDay: false };

  const second = text[SECOND - 1] === ':' ? twoDigitsAt(text, SECOND) : 0;
  const wallSeconds = midnight / 1000 + hoursAndMinutesAt(text, HOUR) + second;
  return { wallSeconds, hasTimeOfDay: true, offsetSeconds: offsetAtEnd(text) };
}

function offsetAtEnd(text: string): number | undefined {
  if (text.endsWith('Z')) return 0;
  const start = text.length - OFFSET_LENGTH;
  if (text[start] === '+') return hoursAndMinutesAt(text, start + 1);
  return text[start] === '-' ? -hoursAndMinutesAt(text, start + 1) : undefined;
}

/** In seconds. */
function hoursAndMinutesAt(text: string, start: number): number {
  return twoDigitsAt(text, start) * SECONDS_PER_HOUR + twoDigitsAt(text, start + MINUTE - HOUR) * 60;
}

function twoDigitsAt(text: string, start: number): number {
  return 10 * (text.charCodeAt(start) - ZERO) + text.charCodeAt(start + 1) - ZERO;
}

/** Photos come in runs of one day, and `toISOString` is slow. */
let latestDate = { day: NaN, text: '' };

/** The inverse of `parseIsoTime`. */
export function formatIsoTime({ wallSeconds, hasTimeOfDay, offsetSeconds }: IsoTime): string {
  const day = Math.floor(wallSeconds / SECONDS_PER_DAY);
  if (day !== latestDate.day)
    latestDate = { day, text: new Date(wallSeconds * 1000).toISOString().slice(0, HOUR - 1) };
  if (!hasTimeOfDay) return latestDate.text;
  const seconds = Math.floor(secondOfDay(wallSeconds));
  const reading = `${latestDate.text}T${hoursAndMinutes(Math.floor(seconds / 60))}:${TWO_DIGITS[seconds % 60]}`;
  if (offsetSeconds === undefined) return reading;
  return `${reading}${offsetSeconds < 0 ? '-' : '+'}${hoursAndMinutes(Math.round(Math.abs(offsetSeconds) / 60))}`;
}

function hoursAndMinutes(minutes: number): string {
  return `${TWO_DIGITS[Math.floor(minutes / 60)]}:${TWO_DIGITS[minutes % 60]}`;
}
