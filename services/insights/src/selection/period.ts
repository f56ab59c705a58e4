import {
  ForageError,
  InsightMethod,
  invalidArgument,
  type Period,
  seesEverything,
  type Viewer,
} from '@forage/api';
import { MONTHS_PER_YEAR } from '@forage/time/months';

const MAX_YEAR = 9999;

export const yearOf = (month: number): number => Math.floor(month / MONTHS_PER_YEAR);
/** From 1 to 12. */
export const monthOfYear = (month: number): number => (month % MONTHS_PER_YEAR) + 1;

export function isAllTime(period: Period | undefined): boolean {
  return !period?.months.length && !period?.firstYear && !period?.lastYear;
}

/** Tests a month since the year 0. An undated photo, whose month is NaN, belongs only to all time. */
export function periodTest(period: Period | undefined): (month: number) => boolean {
  if (!period || isAllTime(period)) return () => true;
  const { firstYear, lastYear } = period;
  const months = new Set(period.months);
  return (month) =>
    yearOf(month) >= firstYear &&
    yearOf(month) <= (lastYear || MAX_YEAR) &&
    (months.size === 0 || months.has(monthOfYear(month)));
}

export function checkPeriod(
  period: Period | undefined,
  viewer: Viewer,
  method = InsightMethod.CONTRAST,
): void {
  if (!period || isAllTime(period)) return;
  const { months, firstYear, lastYear } = period;
  if (months.length > MONTHS_PER_YEAR || months.some((month) => month < 1 || month > MONTHS_PER_YEAR))
    throw invalidArgument(
      'period.months',
      'INVALID_PERIOD',
      'Give at most twelve months, each from 1 to 12.',
    );
  if (lastYear > MAX_YEAR || firstYear > (lastYear || MAX_YEAR)) {
    const message = `Give years up to ${MAX_YEAR}, the first no later than the last.`;
    throw invalidArgument('period.first_year', 'INVALID_PERIOD', message);
  }
  // Free ranges, or a second rule for locals, would give two answers that differ by one person.
  const isOneMonth = months.length === 1 && !firstYear && !lastYear;
  const isOneYear = months.length === 0 && firstYear === lastYear;
  if (seesEverything(viewer) || ((isOneMonth || isOneYear) && method !== InsightMethod.PAPER)) return;
  const message = 'Choose one month or one year by the default method, or use a token with the scope ingest.';
  throw new ForageError('PERMISSION_DENIED', 'SCOPE_MISSING', message, 'period');
}
