import { Random } from '@forage/random';
import { NearestCenters } from './nearest-centers.ts';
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
const BATCH_POINTS_PER_CENTER = 8;
/** With few centers, a draw of a few points each could miss a whole cluster. */
const LEAST_BATCH_POINTS = 1000;
/** A batch keeps this share of its weight at each later one, since it was assigned to worse centers. */
const MEMORY = 0.75;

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
  const nextBatch = batchReader(points, dimensions, random);
  const nearest = new NearestCenters(dimensions, centerCount);
  const centers = seedCenters(nextBatch(SEEDING_POINTS_PER_CENTER * centerCount), options, nearest, random);

  const weights = new Float32Array(centers.length / dimensions);
  const batchCount = Math.ceil(visitsPerCenter / BATCH_POINTS_PER_CENTER);
  for (let batch = 0; batch < batchCount; batch++) {
    const batchPoints = nextBatch(BATCH_POINTS_PER_CENTER * centerCount);
    const labels = nearest.use(centers).assign(batchPoints);
    for (let center = 0; center < weights.length; center++) weights[center] *= MEMORY;
    for (let point = 0; point < labels.length; point++) {
      const step = 1 / ++weights[labels[point]];
      const [from, to] = [point * dimensions, labels[point] * dimensions];
      for (let axis = 0; axis < dimensions; axis++) {
        centers[to + axis] += step * (batchPoints[from + axis] - centers[to + axis]);
      }
    }
    onProgress?.((batch + 1) / batchCount);
  }
  return centers;
}

/** Deals the points in a random order, and again in that order when they run out. */
function batchReader(points: Int8Array, dimensions: number, random: Random): (count: number) => Int8Array {
  const order = new Uint32Array(points.length / dimensions).map((_, point) => point);
  random.shuffle(order);
  let dealtCount = 0;
  return (count) => {
    const batch = new Int8Array(Math.min(Math.max(count, LEAST_BATCH_POINTS), order.length) * dimensions);
    for (let at = 0; at < batch.length; at += dimensions) {
      const start = order[dealtCount++ % order.length] * dimensions;
      batch.set(points.subarray(start, start + dimensions), at);
    }
    return batch;
  };
}
