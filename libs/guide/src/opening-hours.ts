// OpenStreetMap's `opening_hours`, read by the library of that name.
import { createRequire } from 'node:module';
import { type ForageError, invalidArgument, type Site } from '@forage/api';
import { boxCenter, type Point } from '@forage/geo';
import { SECONDS_PER_DAY, SECONDS_PER_HOUR, ZoneClock } from '@forage/time';
import { getCountryForTimezone } from 'countries-and-timezones';
import type { nominatim_object, opening_hours as Rules } from 'opening_hours';
import { withStrictForms } from './loose-hours.ts';

const MAX_LENGTH = 255;
const REMEMBERED_DAYS = 32;
/** The library has no holidays for the whole of these countries, so those of their largest part stand in. */
const STAND_IN_STATES: Record<string, string> = { gb: 'England' };

/** Seconds after midnight, up to a day's length. */
export type TimeRange = [open: number, close: number];

export interface OpeningHours {
  text: string;
  /** In order. @param day Counted from 1970, on the site's clocks. */
  timesOn(day: number): TimeRange[];
}

export type HoursSite = Pick<Site, 'timeZone' | 'area'>;

/** Reads hours at one site, whose place and time zone decide what "sunset" and "PH" mean. */
export class HoursReader {
  readonly #clock: ZoneClock;
  readonly #center: Point;
  readonly #country: string;
  readonly #known = new Map<string, OpeningHours | undefined>();

  constructor({ timeZone, area }: HoursSite) {
    this.#clock = ZoneClock.of(timeZone);
    this.#center = boxCenter(area!.bounds!);
    this.#country = getCountryForTimezone(timeZone)?.id.toLowerCase() ?? '';
  }

  /** The times that all of these allow, or undefined for always. Text that cannot be read restricts nothing. */
  read(...texts: string[]): OpeningHours | undefined {
    const all = texts.flatMap((text) => {
      if (text && !this.#known.has(text)) this.#known.set(text, this.#hoursOf(text));
      return this.#known.get(text) ?? [];
    });
    if (all.length < 2) return all[0];
    return {
      text: all.map(({ text }) => text).join(' and '),
      timesOn: (day) => all.map((hours) => hours.timesOn(day)).reduce(intersection),
    };
  }

  /** Hours that an operator has just given, as they are stored. */
  checked(given: string): string {
    const text = given.trim();
    if (text === '') return text;
    if (text.length > MAX_LENGTH) throw badHours(`Give opening hours of at most ${MAX_LENGTH} characters`);
    const rules = this.#rulesOn(text, today());
    // "9-5" would mean from nine until five the next morning.
    const isAmbiguous = rules?.getStructuredWarnings().some(({ type }) => type === 'without_minutes');
    if (!rules || isAmbiguous) throw badHours(`"${text}" is not understood; give opening hours`);
    return text;
  }

  #hoursOf(text: string): OpeningHours | undefined {
    const usual = this.#rulesOn(text, today());
    if (!usual) return undefined;
    const followsSun = /sun(rise|set)|dawn|dusk/i.test(text);
    const days = new Map<number, TimeRange[]>();
    return {
      text,
      timesOn: (day) => {
        if (days.size > REMEMBERED_DAYS) days.clear();
        if (!days.has(day)) days.set(day, timesOn(followsSun ? this.#rulesOn(text, day) : usual, day));
        return days.get(day)!;
      },
    };
  }

  /** School holidays differ by region, and the library knows the public ones of only some countries. */
  #rulesOn(text: string, day: number): Rules | undefined {
    // The library tells the sun's times on this process's clocks. At this longitude they show what the site's do.
    const siteOffsetSeconds = this.#clock.offsetSeconds((day + 0.5) * SECONDS_PER_DAY);
    const ownOffsetSeconds = -60 * localMidnight(day + 0.5).getTimezoneOffset();
    const longitude =
      this.#center.longitude + (15 * (ownOffsetSeconds - siteOffsetSeconds)) / SECONDS_PER_HOUR;
    const address = { country_code: this.#country, state: STAND_IN_STATES[this.#country] ?? '' };
    // Whatever its types say, it ignores coordinates that are not text.
    const place = {
      lat: String(this.#center.latitude),
      lon: String(longitude),
      address,
    } as unknown as nominatim_object;

    const complete = withStrictForms(namesOnlyClosedTimes(text) ? `24/7; ${text}` : text);
    for (const variant of new Set(['SH', '[PS]H'].map((holidays) => without(holidays, complete)))) {
      const rules = quietly(() => {
        const parsed = new (library())(variant, place);
        parsed.getState(localMidnight(day));
        return parsed;
      });
      if (rules) return rules;
    }
    return undefined;
  }
}

/** It is a megabyte of code, which a site without hours never loads. */
function library(): typeof Rules {
  return createRequire(import.meta.url)('opening_hours') as typeof Rules;
}

/** The library both throws and prints what it cannot read. */
function quietly<Result>(work: () => Result): Result | undefined {
  const { error } = console;
  console.error = (): void => {};
  try {
    return work();
  } catch {
    return undefined;
  } finally {
    console.error = error;
  }
}

/** A time with a comment, which the library calls unknown, is open. So is a day on which the sun does not set. */
function timesOn(rules: Rules | undefined, day: number): TimeRange[] {
  const [start, end] = [localMidnight(day), localMidnight(day + 1)];
  const secondsAt = (time: Date): number =>
    time >= end ? SECONDS_PER_DAY : time.getHours() * SECONDS_PER_HOUR + time.getMinutes() * 60;
  const intervals = quietly(() => rules?.getOpenIntervals(start, end)) ?? [[start, end]];
  return intervals.map(([open, close]) => [secondsAt(open), secondsAt(close)]);
}

/** The library works on this process's clocks, so the site's are read as if they were those. */
function localMidnight(day: number): Date {
  return new Date(1970, 0, 1, 24 * day);
}

function today(): number {
  return Math.floor(Date.now() / 1000 / SECONDS_PER_DAY);
}

/** Such as "Mo off". Strictly that never opens, but whoever writes it means that other days are open. */
function namesOnlyClosedTimes(text: string): boolean {
  const rules = text.split(';').filter((rule) => rule.trim());
  return (
    rules.length > 0 && rules.every((rule) => /\s(off|closed)$/i.test(rule.trim()) && !/:\d\d\s*,/.test(rule))
  );
}

/** Drops a kind of holiday from lists of days, and the rules that are only for it. */
function without(holidays: string, text: string): string {
  const inList = new RegExp(
    `(?<=[a-z\\]])\\s*,\\s*${holidays}\\b(?<!(off|closed)\\s*,\\s*..)|\\b${holidays}\\s*,\\s*`,
    'gi',
  );
  const named = new RegExp(`\\b${holidays}\\b`, 'i');
  if (!named.test(text)) return text;
  const rules = text.replace(inList, '').split(new RegExp(`;|,\\s*(?=${holidays}\\b)`, 'i'));
  return rules.filter((rule) => !named.test(rule)).join(';');
}

function intersection(first: TimeRange[], second: TimeRange[]): TimeRange[] {
  return first
    .flatMap((one) =>
      second.map((other): TimeRange => [Math.max(one[0], other[0]), Math.min(one[1], other[1])]),
    )
    .filter(([open, close]) => close > open);
}

function badHours(advice: string): ForageError {
  const message = `${advice}, such as "Mo-Sa 09:00-18:00; Apr-Sep 08:00-20:00; Dec 25 off".`;
  return invalidArgument('opening_hours', 'INVALID_OPENING_HOURS', message);
}
