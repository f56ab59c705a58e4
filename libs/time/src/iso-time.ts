import { SECONDS_PER_HOUR } from './time-of-day.ts';

/** A date, perhaps with a time of day, perhaps with an offset: only as much as its source knew. */
export interface IsoTime {
  /** The reading, counted from 1970 as if it were UTC. Midnight when there is no time of day. */
  wallSeconds: number;
  hasTimeOfDay: boolean;
  offsetSeconds?: number;
}

const ISO_TIME =
  /^([1-9]\d{3})-(\d\d)-(\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?(?:(Z)|([+-])([01]\d):([0-5]\d))?)?$/;

/**
 * Reads `2011-04-11`, `2011-04-11T10:20:13` or `2011-04-11T10:20:13+02:00`, to the second. Undefined for
 * anything else. It runs for every photo, where a general date library would be most of an import's time.
 */
export function parseIsoTime(text: string): IsoTime | undefined {
  const match = ISO_TIME.exec(text);
  if (!match) return undefined;
  const [, year, month, day, hour, minute = 0, second = 0, utc, sign, offsetHours, offsetMinutes] = match;
  const midnight = Date.UTC(+year, +month - 1, +day);
  if (+month < 1 || +month > 12 || +day < 1 || midnight >= Date.UTC(+year, +month)) return undefined;
  if (hour === undefined) return { wallSeconds: midnight / 1000, hasTimeOfDay: false };

  const wallSeconds = midnight / 1000 + +hour * SECONDS_PER_HOUR + +minute * 60 + +second;
  if (!sign) return { wallSeconds, hasTimeOfDay: true, offsetSeconds: utc ? 0 : undefined };
  const offset = +offsetHours * SECONDS_PER_HOUR + +offsetMinutes * 60;
  return { wallSeconds, hasTimeOfDay: true, offsetSeconds: sign === '-' ? -offset : offset };
}

/** The inverse of `parseIsoTime`. */
export function formatIsoTime({ wallSeconds, hasTimeOfDay, offsetSeconds }: IsoTime): string {
  const reading = new Date(wallSeconds * 1000).toISOString();
  if (!hasTimeOfDay) return reading.slice(0, 'YYYY-MM-DD'.length);
  const dateAndTime = reading.slice(0, 'YYYY-MM-DDThh:mm:ss'.length);
  return offsetSeconds === undefined ? dateAndTime : dateAndTime + formatOffset(offsetSeconds);
}

function formatOffset(offsetSeconds: number): string {
  const minutes = Math.round(Math.abs(offsetSeconds) / 60);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${offsetSeconds < 0 ? '-' : '+'}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}
