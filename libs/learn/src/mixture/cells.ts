import type { Box, Space } from './gaussian.ts';
import { type Points, selectPoints } from './points.ts';

export const MAX_LEAF_POINTS = 24;

/** A node of a k-d tree. Unlike a grid's cells, these cost nothing for the emptiness around a far outlier. */
export interface Cell extends Box {
  /** It holds the points from `start` up to `end`. */
  start: number;
  end: number;
  halves: [Cell, Cell] | undefined;
  /** The lowest log density among its points in the last pass, which says how faint a component may matter. */
  lowestLogDensity: number;
}

export interface CellTree {
  root: Cell;
  /** Reordered, so that each cell's points are adjacent. */
  points: Points;
  /** Where each of them was before. */
  order: Uint32Array;
  totalWeight: number;
}

export function buildCellTree(points: Points, { varianceFloors }: Space): CellTree {
  const columns = [points.x, points.y, points.z];
  const order = Uint32Array.from(points.x.keys());

  /** Moves the points that pass to the front, and returns where the others begin. */
  const partition = (start: number, end: number, passes: (point: number) => boolean): number => {
    let boundary = start;
    for (let place = start; place < end; place++) {
      const point = order[place];
      if (!passes(point)) continue;
      order[place] = order[boundary];
      order[boundary++] = point;
    }
    return boundary;
  };

  const build = (start: number, end: number): Cell => {
    const [x, y, z] = columns.map((column) => rangeOf(column, order.subarray(start, end)));
    let halves: Cell['halves'];
    if (end - start > MAX_LEAF_POINTS) {
      let middle = Number.isNaN(z.center) ? partition(start, end, (at) => Number.isNaN(points.z[at])) : end;
      if (middle === end) {
        const widths = [x, y, z].map(({ half }, axis) => half ** 2 / varianceFloors[axis] || 0);
        const axis = widths.indexOf(Math.max(...widths));
        const { center } = [x, y, z][axis];
        middle = partition(start, end, (point) => columns[axis][point] < center);
      }
      if (middle === start || middle === end) middle = (start + end) >> 1;
      halves = [build(start, middle), build(middle, end)];
    }
    return {
      centerX: x.center,
      centerY: y.center,
      centerZ: z.center,
      halfX: x.half,
      halfY: y.half,
      halfZ: z.half,
      start,
      end,
      halves,
      lowestLogDensity: -Infinity,
    };
  };

  const root = build(0, order.length);
  const totalWeight = points.weights.reduce((sum, weight) => sum + weight, 0);
  return { root, points: selectPoints(points, order), order, totalWeight };
}

/** NaN if any value is. */
function rangeOf(column: Float64Array, indices: Uint32Array): { center: number; half: number } {
  let low = Infinity;
  let high = -Infinity;
  for (let place = 0; place < indices.length; place++) {
    low = Math.min(low, column[indices[place]]);
    high = Math.max(high, column[indices[place]]);
  }
  return { center: (low + high) / 2, half: (high - low) / 2 };
}
