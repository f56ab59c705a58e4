// The part of OpenStreetMap's `opening_hours` that has dates, weekdays and clock times.
import { type ForageError, invalidArgument } from '@forage/api';
import { SECONDS_PER_DAY, SECONDS_PER_HOUR } from '@forage/time';

const MAX_LENGTH = 255;
const WEEKDAYS = ['su', 'mo', 'tu', 'we', 'th', 'fr', 'sa'];
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const rangesOf = (item: string): string => `${item}(?:-${item})?(?:,${item}(?:-${item})?)*`;
const DAY = '(?:0?[1-9]|[12]\\d|3[01])';
const DATE = `(?:${MONTHS.join('|')})(?: ${DAY})?`;

const WEEKDAY = `(?:${WEEKDAYS.join('|')})`;
const TIME = '(?:(?:[01]?\\d|2[0-3]):[0-5]\\d|24:00)';
/** Such as "dec 24-26". */
const DAYS_OF_ONE_MONTH = /([a-z]{3}) (\d\d?)-(\d\d?)(?!\d|:\d)/g;
const RULE = new RegExp(
  `^(?:(${rangesOf(DATE)}):? )?(?:(${rangesOf(WEEKDAY)}):? )?(?:off|closed|(${TIME}-${TIME}(?:,${TIME}-${TIME})*))$`,
);

/** With both ends. One whose last is below its first wraps around. */
type Range = [first: number, last: number];

interface Rule {
  /** As 100 × month + day, with January as 0. */
  dates?: Range[];
  weekdays?: Range[];
  /** Seconds after midnight, which run past a day's length when they end the next morning. */
  times: Range[];
}

export class OpeningHours {
  readonly #rules: Rule[];

  constructor(readonly text: string) {
    const tidy = text
      .toLowerCase()
      .replaceAll('24/7', '00:00-24:00')
      .replace(/\p{Pd}/gu, '-')
      .replace(/\s+/g, ' ')
      .replace(/ ?([-,;]) ?/g, '$1')
      .replace(DAYS_OF_ONE_MONTH, '$1 $2-$1 $3');
    this.#rules = text.length > MAX_LENGTH ? [] : tidy.trim().split(';').filter(Boolean).map(parseRule);
    if (this.#rules.length === 0) throw badHours(`Give opening hours of 1 to ${MAX_LENGTH} characters`);
  }

  /** Such as "Mo off": it reads as open on other days, but a day that no rule matches is closed. */
  get namesOnlyClosedDays(): boolean {
    return this.#rules.every(({ dates, weekdays, times }) => (dates ?? weekdays) && times.length === 0);
  }

  /** The times that begin on a day, counted from 1970. The last rule that matches the day decides. */
  timesOn(day: number): Range[] {
    const date = new Date(day * SECONDS_PER_DAY * 1000);
    const rule = this.#rules.findLast(
      ({ dates, weekdays }) =>
        isIn(dates, 100 * date.getUTCMonth() + date.getUTCDate()) && isIn(weekdays, date.getUTCDay()),
    );
    return rule?.times ?? [];
  }
}

/** Undefined stands for always open. */
export function readOpeningHours(text: string): OpeningHours | undefined {
  return text === '' ? undefined : new OpeningHours(text);
}

/** Hours that an operator has just given, as they are stored. */
export function checkedHours(given: string): string {
  const text = given.trim();
  if (!readOpeningHours(text)?.namesOnlyClosedDays) return text;
  const message = `These hours never open, since a day without a rule is closed; give the other days' first, such as "24/7; ${text}".`;
  throw invalidArgument('opening_hours', 'INVALID_OPENING_HOURS', message);
}

function parseRule(text: string): Rule {
  const match = RULE.exec(text);
  if (!match) throw badHours(`"${text}" is not understood; give opening hours`);
  const [, dates, weekdays, times] = match as (string | undefined)[];
  return {
    dates: parseRanges(dates, (date, isLast) => {
      const [month, day = isLast ? 31 : 1] = date.split(' ');
      return 100 * MONTHS.indexOf(month) + Number(day);
    }),
    weekdays: parseRanges(weekdays, (weekday) => WEEKDAYS.indexOf(weekday)),
    times: (parseRanges(times, parseTime) ?? []).map(([open, close]) => [
      open,
      close > open ? close : close + SECONDS_PER_DAY,
    ]),
  };
}

function parseRanges(
  text: string | undefined,
  parse: (item: string, isLast: boolean) => number,
): Range[] | undefined {
  return text?.split(',').map((range) => {
    const [first, last = first] = range.split('-');
    return [parse(first, false), parse(last, true)];
  });
}

function parseTime(text: string): number {
  const [hours, minutes] = text.split(':').map(Number);
  return hours * SECONDS_PER_HOUR + minutes * 60;
}

function isIn(ranges: Range[] | undefined, value: number): boolean {
  const holds = ([first, last]: Range): boolean =>
    first <= last ? value >= first && value <= last : value >= first || value <= last;
  return ranges?.some(holds) ?? true;
}

function badHours(advice: string): ForageError {
  const message = `${advice}, such as "Mo-Sa 09:00-18:00; Apr-Sep 08:00-20:00; Dec 25 off".`;
  return invalidArgument('opening_hours', 'INVALID_OPENING_HOURS', message);
}
