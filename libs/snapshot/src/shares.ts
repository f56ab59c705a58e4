import { groupBy } from './group-by.ts';

/** Counts people instead of photos: each contributor divides a weight of 1 among their rows. */
export function forEachShare(
  rows: number[],
  contributors: ArrayLike<number>,
  add: (row: number, share: number) => void,
): void {
  for (const ownRows of groupBy(rows, (row) => contributors[row]).values()) {
    for (const row of ownRows) add(row, 1 / ownRows.length);
  }
}
