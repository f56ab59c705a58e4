import type { Snapshot } from '@forage/api';
import type { Columns } from './columns/types.ts';

/** Each photographer's rows in the order they were taken. Rows without a time of day come last. */
export function rowsByPhotographer({ userIds, photographers, takenSeconds }: Columns<Snapshot>): number[][] {
  const groups = userIds.map((): number[] => []);
  photographers.forEach((photographer, row) => groups[photographer].push(row));
  const time = (row: number): number =>
    Number.isNaN(takenSeconds[row]) ? Number.MAX_VALUE : takenSeconds[row];
  for (const rows of groups) rows.sort((first, second) => time(first) - time(second));
  return groups;
}
