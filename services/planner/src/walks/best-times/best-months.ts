import type { Walk } from '@forage/api';
import { MONTHS_PER_YEAR } from '@forage/time';
import { sumOfTallies } from '../../light/lift.ts';
import type { WalkContext } from '../request/context.ts';

/** A best month has at least this many times its even share of people, and so many standard errors more. */
const BEST = { minRatio: 1.2, standardErrors: 2 };
/** With people in fewer months, the record is too short to compare them. */
const MIN_MONTHS = 9;

/** The season of what the visitor asked for, or else the months in which most people photograph around the stops. */
export function bestMonthsFor({ model, taste, named }: WalkContext, { stops }: Walk): number[] {
  const spots = stops.flatMap(({ spotId }) => model.spotsById.get(spotId) ?? []);
  const seasons = [
    ...(taste?.basis?.seasonalInterests.flatMap(({ months }) => months) ?? []),
    ...spots
      .filter((spot) => named.required.has(spot) || named.requiredSights.has(spot.sight))
      .flatMap(({ seasonMonths }) => seasonMonths),
  ];
  if (seasons.length > 0) return [...new Set(seasons)];

  const { cells, total } = sumOfTallies(spots.map(({ byMonth }) => byMonth)).nearby;
  if (cells.filter((people) => people > 0).length < MIN_MONTHS) return [];
  // The same people pass many stops, so the sum is no more sure than its largest part.
  const evenPeople = Math.max(...spots.map(({ byMonth }) => byMonth.nearby.total)) / MONTHS_PER_YEAR;
  const minRatio = Math.max(BEST.minRatio, 1 + BEST.standardErrors / Math.sqrt(evenPeople));
  return cells.flatMap((people, index) => (MONTHS_PER_YEAR * people >= minRatio * total ? index + 1 : []));
}
