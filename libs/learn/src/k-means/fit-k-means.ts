import { Random } from '@forage/random';
import { CELLS_PER_CENTER, centersByCell } from './cells.ts';
import { NearestCenters } from './nearest-centers.ts';
import { RunningMeans } from './running-means.ts';
import { seedCenters } from './seeding.ts';

export interface KMeansOptions {
  dimensions: number;
  centerCount: number;
  seed: number;
  /** The effort: how many points are assigned in all, for each center. */
  visitsPerCenter?: number;
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
}

const DEFAULT_VISITS_PER_CENTER = 160;
const SEEDING_POINTS_PER_CENTER = 3;
const BATCH_POINTS_PER_CENTER = 12;
/** With few centers, a draw of a few points each could miss a whole cluster. */
const LEAST_BATCH_POINTS = 1000;
/** A batch weighs about as its number to this power, since the early ones were assigned to worse centers. */
const RECENCY = 3;

/**
 * Mini-batch k-means (Sculley, 2010) on row-major points of one byte a coordinate. Returns row-major centers:
 * `centerCount` of them, or fewer when the points hardly hold that many distinct ones.
 */
export function fitKMeans(points: Int8Array, options: KMeansOptions): Float32Array {
  const { dimensions, centerCount, seed, visitsPerCenter = DEFAULT_VISITS_PER_CENTER, onProgress } = options;
  const pointCount = points.length / dimensions;
  if (!Number.isInteger(pointCount) || pointCount < 1 || centerCount < 1) {
    throw new RangeError(`Expected whole points and a center, got ${pointCount} and ${centerCount}.`);
  }
  const random = new Random(seed);
  const nextRows = rowDealer(pointCount, random);
  const pointsAt = (rows: number[]): Int8Array => {
    const some = new Int8Array(rows.length * dimensions);
    rows.forEach((row, at) =>
      some.set(points.subarray(row * dimensions, (row + 1) * dimensions), at * dimensions),
    );
    return some;
  };
  const nearest = new NearestCenters(dimensions, centerCount);
  const sample = pointsAt(nextRows(SEEDING_POINTS_PER_CENTER * centerCount));
  const centers = seedCenters(sample, options, nearest, random);

  const cellCount = Math.ceil(Math.sqrt(centerCount));
  const pivots =
    cellCount > CELLS_PER_CENTER
      ? fitKMeans(sample, { dimensions, centerCount: cellCount, seed })
      : new Float32Array(dimensions);
  const pointCells = nearest.use(pivots).assign(points);

  const means = new RunningMeans(centers, dimensions);
  const batchCount = Math.ceil(visitsPerCenter / BATCH_POINTS_PER_CENTER);
  for (let batch = 1; batch <= batchCount; batch++) {
    const lists = centersByCell(centers, pivots, nearest);
    const rows = lists.map((): number[] => []);
    for (const row of nextRows(BATCH_POINTS_PER_CENTER * centerCount)) rows[pointCells[row]].push(row);
    lists.forEach((list, cell) => {
      const some = pointsAt(rows[cell]);
      nearest
        .use(centers, list)
        .assign(some)
        .forEach((label, point) => means.add(list[label], some, point));
    });
    means.endBatch(((batch - 1) / batch) ** RECENCY);
    onProgress?.(batch / batchCount);
  }
  return centers;
}

/** Deals the rows in a random order, and again in that order when they run out. */
function rowDealer(rowCount: number, random: Random): (count: number) => number[] {
  const order = new Uint32Array(rowCount).map((_, row) => row);
  random.shuffle(order);
  let dealtCount = 0;
  return (count) =>
    Array.from(
      { length: Math.min(Math.max(count, LEAST_BATCH_POINTS), rowCount) },
      () => order[dealtCount++ % rowCount],
    );
}
