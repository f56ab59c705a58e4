import { Placement, type Snapshot } from '@forage/api';
import { type Columns, forEachShare } from '@forage/snapshot';
import { addToSkyCells, emptySkyCells, sunAt } from '@forage/sun';

/** Who took these photos, divided among the sun's positions. Empty when none says when it was taken at its place. */
export function peopleBySun(
  rows: number[],
  contributors: ArrayLike<number>,
  { takenSeconds, placements, origin }: Columns<Snapshot>,
): number[] {
  const timed = rows.filter((row) => placements[row] === Placement.EXACT && !Number.isNaN(takenSeconds[row]));
  if (timed.length === 0) return [];
  const cells = emptySkyCells();
  forEachShare(timed, contributors, (row, share) =>
    addToSkyCells(cells, sunAt(origin!, new Date(1000 * takenSeconds[row])), share),
  );
  return cells;
}
