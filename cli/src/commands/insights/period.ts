import type { Period } from '@forage/api';
import { MONTH_NAMES, MONTHS_PER_YEAR } from '@forage/time/months';
import { type Command, InvalidArgumentError } from 'commander';

export interface PeriodOptions {
  month?: number[];
  year?: Omit<Period, 'months'>;
}

export function addPeriodOptions(command: Command): Command {
  return command
    .option('--month <months>', 'only photos of these months, such as 7, dec or 11-2,6', parseMonths)
    .option('--year <years>', 'only photos of these years, such as 2019 or 2015-2019', parseYears);
}

export function periodOf({ month = [], year }: PeriodOptions): Period {
  return { months: month, firstYear: 0, lastYear: 0, ...year };
}

/** A range may pass the new year. */
export function parseMonths(text: string): number[] {
  const months = text.split(',').flatMap((range) => {
    const [first, last = first, ...rest] = range.split('-').map(monthNumber);
    if (rest.length > 0 || !first || !last)
      throw new InvalidArgumentError('Give months from 1 to 12 or by name, such as 7, dec or 11-2,6.');
    const length = ((last - first + MONTHS_PER_YEAR) % MONTHS_PER_YEAR) + 1;
    return Array.from({ length }, (_, step) => ((first - 1 + step) % MONTHS_PER_YEAR) + 1);
  });
  return [...new Set(months)];
}

/** Zero for no month. */
function monthNumber(text: string): number {
  const word = text.trim().toLowerCase().replace(/^0/, '');
  const isMeant = (name: string, index: number): boolean =>
    word === String(index + 1) || (word.length >= 3 && name.toLowerCase().startsWith(word));
  return MONTH_NAMES.findIndex(isMeant) + 1;
}

export function parseYears(text: string): Omit<Period, 'months'> {
  const [, first, last = first] = /^([1-9]\d{3})(?:-(\d{4}))?$/.exec(text) ?? [];
  if (first && first <= last) return { firstYear: Number(first), lastYear: Number(last) };
  throw new InvalidArgumentError('Give a year, or the first and the last, such as 2019 or 2015-2019.');
}
