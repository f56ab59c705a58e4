// A march, a yearly festival and a tree's blossom have names too, but are no places.
import { groupBy } from '@forage/snapshot';
import type { Caption } from './captions.ts';

const DAYS_PER_YEAR = 365.2425;
/** A weekend, and a Christmas market, each with the most that the chance of so many dates in it may be. */
const SPANS = [
  { spanDays: 2, maxChance: 0.25 },
  { spanDays: 35, maxChance: 0.01 },
];
const MIN_SHARE = 0.8;

/** Tells captions that nearly all fall at one time of year, which the site's others do not. */
export function eventDetector(all: Caption[]): (used: Caption[]) => boolean {
  const everyone = daysOfYear(all);
  return (used) => {
    const days = daysOfYear(used);
    return SPANS.some(({ spanDays, maxChance }) => {
      const countFrom = (start: number, some: number[]): number =>
        some.filter((day) => (day - start + DAYS_PER_YEAR) % DAYS_PER_YEAR < spanDays).length;
      const start = [...new Set(days)].find((day) => countFrom(day, days) >= MIN_SHARE * days.length);
      if (start === undefined) return false;
      return (countFrom(start, everyone) / everyone.length) ** (countFrom(start, days) - 1) <= maxChance;
    });
  };
}

/** One for each photographer who gave a date. */
function daysOfYear(captions: Caption[]): number[] {
  const dated = captions.filter(({ day }) => !Number.isNaN(day));
  return Array.from(groupBy(dated, ({ photographer }) => photographer).values(), ([{ day }]) =>
    Math.floor(day - DAYS_PER_YEAR * Math.floor(day / DAYS_PER_YEAR)),
  );
}
