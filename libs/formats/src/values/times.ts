// Brings the ways in which people write times to ISO 8601. Whether a time is believable is judged later.
import { formatIsoTime, parseIsoTime, SECONDS_PER_DAY } from '@forage/time';
import { isBlank } from './numbers.ts';

const MAX_LENGTH = 64;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** Spreadsheets count days from 30 December 1899. */
const SERIAL_OF_1970 = 25_569;

const ISO = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?)?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:[T_ ]?(\d\d)(\d\d)(\d\d)?(Z|[+-]\d{4})?)?$/;
const YEAR_FIRST = /^(?<year>\d{4})[-:/.](?<month>\d\d?)[-:/.](?<day>\d\d?)(?<rest>\D.*)?$/;
const DAY_NAMED =
  /^(?:[a-z]+,? )?(?<day>\d\d?)(?:st|nd|rd|th)?[-. ]+(?<month>[a-z]{3,9})[-., ]+(?<year>\d{4}|\d\d)(?<rest>[, ].*)?$/i;
const NAMED_DAY =
  /^(?:[a-z]+,? )?(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})(?<rest>[, ].*)?$/i;
/** As C's ctime and Twitter write it: `Mon Jan  2 10:00:00 +0000 2012`. */
const CLOCK_BEFORE_YEAR = /^[a-z]{3} (?<month>[a-z]{3}) +(?<day>\d\d?)(?<rest> \d\d:.*) (?<year>\d{4})$/i;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)([T, ].*)?$/;
const CLOCK =
  /^(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(Z|UTC|GMT)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/i;

export type DateOrder = 'dmy' | 'mdy';

/** Asked only for a date whose day and month could be either way round. */
export type OrderOf = (date: string) => DateOrder | undefined;

/** The time in ISO 8601, empty for a blank, and the text itself when it cannot be read. */
export function isoTime(given: string, orderOf?: OrderOf): string {
  if (ISO.test(given)) return given;
  if (isBlank(given)) return '';
  const text = given.slice(0, MAX_LENGTH).normalize('NFKC');
  return fromDigits(text) ?? fromDate(text, orderOf) ?? text;
}

/** A date with the time of day from another column. Undefined when that cannot be read. */
export function withTimeOfDay(isoDate: string, clock: string): string | undefined {
  const date = isoDate.slice(0, 'YYYY-MM-DD'.length);
  if (/^0[.,]\d+$/.test(clock)) {
    const wallSeconds = Math.round(Number(clock.replace(',', '.')) * SECONDS_PER_DAY);
    return date + formatIsoTime({ wallSeconds, hasTimeOfDay: true }).slice(date.length);
  }
  const time = isoClock(clock.slice(0, MAX_LENGTH).normalize('NFKC'));
  return time && date + time;
}

/** Adds an offset that is kept apart, as EXIF does, to a time of day that has none. */
export function withOffset(time: string, offset: string): string {
  return /^[+-]\d\d:\d\d$/.test(offset) && /[T ][\d:.]+$/.test(time) ? time + offset : time;
}

/** An upload time. Without a zone it is taken as UTC, and without a time of day as that day's end. */
export function instantOf(iso: string): Date | undefined {
  const time = parseIsoTime(iso);
  if (!time) return undefined;
  const { wallSeconds, hasTimeOfDay, offsetSeconds = 0 } = time;
  return new Date((wallSeconds - offsetSeconds + (hasTimeOfDay ? 0 : SECONDS_PER_DAY - 1)) * 1000);
}

/** The only order in which a date such as 31/01/2024 can be read. Dates with dots put the day first. */
export function evidentOrder(text: string): DateOrder | undefined {
  const match = YEAR_LAST.exec(text);
  if (!match) return undefined;
  const [, first, mark, second] = match;
  if (+second > 12) return +first <= 12 ? 'mdy' : undefined;
  return +first > 12 || mark === '.' ? 'dmy' : undefined;
}

function fromDigits(text: string): string | undefined {
  const compact = COMPACT.exec(text);
  if (compact) {
    const [, year, month, day, hour, minute, second = '00', zone = ''] = compact;
    return isoOf({ year, month, day, rest: hour && `${hour}:${minute}:${second}${zone}` });
  }
  const number = Number(text.replace(',', '.'));
  if (number >= 10_000 && number < 100_000) {
    const wallSeconds = Math.round((number - SERIAL_OF_1970) * SECONDS_PER_DAY);
    return formatIsoTime({ wallSeconds, hasTimeOfDay: !Number.isInteger(number) });
  }
  if (!(number >= 1e8 && number < 1e14)) return undefined;
  return new Date(number < 1e11 ? number * 1000 : number).toISOString();
}

function fromDate(text: string, orderOf?: OrderOf): string | undefined {
  const named =
    YEAR_FIRST.exec(text) ?? DAY_NAMED.exec(text) ?? NAMED_DAY.exec(text) ?? CLOCK_BEFORE_YEAR.exec(text);
  if (named) return isoOf(named.groups!);
  const [, first, , second, year, rest] = YEAR_LAST.exec(text) ?? [];
  if (!year) return undefined;
  const isEitherWay = +first <= 12 && +second <= 12 && +first !== +second && +first * +second > 0;
  const order = isEitherWay ? (orderOf?.(text) ?? evidentOrder(text)) : (evidentOrder(text) ?? 'dmy');
  if (!order) return undefined;
  const [day, month] = order === 'dmy' ? [first, second] : [second, first];
  return isoOf({ year, month, day, rest });
}

function isoOf({ year, month, day, rest = '' }: Record<string, string>): string | undefined {
  const clock = rest.replace(/^(?:T|,? *(?:at )?)/, '');
  const time = clock ? isoClock(clock) : '';
  const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
  const fullYear = year.length === 4 ? year : (+year < 70 ? '20' : '19') + year;
  return time === undefined ? undefined : `${fullYear}-${twoDigits(monthNumber)}-${twoDigits(day)}${time}`;
}

function isoClock(text: string): string | undefined {
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const [, hour, minute, second = '00', half, utc, sign, offsetHours, offsetMinutes = '00'] = match;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  const zone = sign ? `${sign}${twoDigits(offsetHours)}:${offsetMinutes}` : utc ? 'Z' : '';
  return `T${twoDigits(hours)}:${minute}:${second}${zone}`;
}

function twoDigits(value: number | string): string {
  return String(value).padStart(2, '0');
}
