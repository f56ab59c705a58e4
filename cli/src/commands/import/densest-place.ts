import type { Point } from '@forage/geo';
import { groupBy } from '@forage/snapshot';

const CELLS_PER_DEGREE = 10;
const CELLS_AROUND_EARTH = 360 * CELLS_PER_DEGREE;
const STEPS = [-1, 0, 1];

/** One of the places, in the cell of a grid that has most in and around it. */
export function densestPlace(places: Point[]): Point {
  const keyOf = ({ latitude, longitude }: Point, up = 0, right = 0): string => {
    const column =
      (Math.floor(longitude * CELLS_PER_DEGREE) + right + CELLS_AROUND_EARTH) % CELLS_AROUND_EARTH;
    return `${Math.floor(latitude * CELLS_PER_DEGREE) + up} ${column}`;
  };
  const cells = groupBy(places, (place) => keyOf(place));
  const [{ cell: densest }] = [...cells.values()]
    .map((cell) => {
      const counts = STEPS.flatMap((up) =>
        STEPS.map((right) => cells.get(keyOf(cell[0], up, right))?.length ?? 0),
      );
      // Its own places count twice, or a stray beside a crowd would tie with the crowd.
      return { cell, score: counts.reduce((sum, count) => sum + count, cell.length) };
    })
    .sort((first, second) => second.score - first.score);
  return densest.sort((first, second) => first.latitude - second.latitude)[densest.length >> 1];
}
