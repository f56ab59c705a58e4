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
  // The coordinates move with `order`, so that a cell's are read in sequence.
  const columns = [points.x.slice(), points.y.slice(), points.z.slice()];
  const [xs, ys, zs] = columns;
  const order = new Uint32Array(xs.length).map((_, point) => point);

  /** Moves the points that pass to the front, and returns where the others begin. */
  const partition = (start: number, end: number, passes: (place: number) => boolean): number => {
    let boundary = start;
    for (let place = start; place < end; place++) {
      if (!passes(place)) continue;
      swap(xs, place, boundary);
      swap(ys, place, boundary);
      swap(zs, place, boundary);
      swap(order, place, boundary++);
    }
    return boundary;
  };

  const build = (start: number, end: number): Cell => {
    const [x, y, z] = columns.map((column) => rangeOf(column, start, end));
    let halves: Cell['halves'];
    if (end - start > MAX_LEAF_POINTS) {
      let middle = Number.isNaN(z.center) ? partition(start, end, (place) => Number.isNaN(zs[place])) : end;
      if (middle === end) {
        const widths = [x, y, z].map(({ half }, axis) => half ** 2 / varianceFloors[axis] || 0);
        const axis = widths.indexOf(Math.max(...widths));
        const { center } = [x, y, z][axis];
        middle = partition(start, end, (place) => columns[axis][place] < center);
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

function swap(values: Float64Array | Uint32Array, first: number, second: number): void {
  const value = values[first];
  values[first] = values[second];
  values[second] = value;
}

/** NaN if any value is. */
function rangeOf(column: Float64Array, start: number, end: number): { center: number; half: number } {
  let low = Infinity;
  let high = -Infinity;
  for (let place = start; place < end; place++) {
    const value = column[place];
    if (Number.isNaN(value)) return { center: NaN, half: NaN };
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return { center: (low + high) / 2, half: (high - low) / 2 };
}
