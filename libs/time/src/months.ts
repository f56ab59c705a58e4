import { SECONDS_PER_DAY } from './time-of-day.ts';

export const MONTHS_PER_YEAR = 12;

export const MONTH_NAMES =
  'January February March April May June July August September October November December'.split(' ');

/** From 1 to 12. */
export function monthOf(wallSeconds: number): number {
  return new Date(wallSeconds * 1000).getUTCMonth() + 1;
}

/** The months from January of the year 0 to a day that is counted from 1970. NaN stays NaN. */
export function monthCountOf(day: number): number {
  const date = new Date(day * SECONDS_PER_DAY * 1000);
  return MONTHS_PER_YEAR * date.getUTCFullYear() + date.getUTCMonth();
}

/** Months from 1 to 12, in any order, as "April to June, November and December". */
export function formatMonths(months: number[]): string {
  const next = (month: number): number => (month % MONTHS_PER_YEAR) + 1;
  const name = (month: number): string => MONTH_NAMES[month - 1];
  const firsts = months.filter((month) => !months.some((other) => next(other) === month));
  const runs = firsts
    .sort((first, second) => first - second)
    .flatMap((first) => {
      const run = [first];
      while (months.includes(next(run.at(-1)!))) run.push(next(run.at(-1)!));
      return run.length > 2 ? `${name(first)} to ${name(run.at(-1)!)}` : run.map(name);
    });
  return new Intl.ListFormat('en-GB').format(runs);
}
