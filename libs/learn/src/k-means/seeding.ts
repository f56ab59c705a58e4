import type { Random } from '@forage/random';
import type { NearestCenters } from './nearest-centers.ts';

/** Each round adds this share of the centers that there are, so that few of a round land together. */
const GROWTH = 0.15;

/**
 * k-means++ (Arthur and Vassilvitskii) with several draws a round, as in Bahmani's k-means||. Returns fewer
 * centers than were asked for when there are fewer distinct points.
 */
export function seedCenters(
  points: Int8Array,
  { dimensions, centerCount }: { dimensions: number; centerCount: number },
  nearest: NearestCenters,
  random: Random,
): Float32Array {
  const pointCount = points.length / dimensions;
  const centers = new Float32Array(centerCount * dimensions);
  const weights = new Float32Array(pointCount).fill(Infinity);
  const excesses = new Float32Array(pointCount);
  const squaredLengths = new Float32Array(pointCount).map((_, point) => {
    let sum = 0;
    for (let at = point * dimensions, end = at + dimensions; at < end; at++) sum += points[at] * points[at];
    return sum;
  });
  let count = 0;
  for (let drawn = [random.index(pointCount)]; drawn.length > 0;) {
    const start = count * dimensions;
    for (const point of drawn) {
      centers.set(points.subarray(point * dimensions, (point + 1) * dimensions), count++ * dimensions);
    }
    if (count === centerCount) break;
    nearest.use(centers.subarray(start, count * dimensions)).assign(points, excesses);
    for (let point = 0; point < pointCount; point++)
      weights[point] = Math.min(weights[point], squaredLengths[point] + excesses[point]);
    drawn = draw(weights, Math.min(Math.ceil(GROWTH * count), centerCount - count), random);
  }
  return centers.slice(0, count * dimensions);
}

/** Up to `count` points in proportion to their weights. Copies of a point share a weight, so one of them is drawn. */
function draw(weights: Float32Array, count: number, random: Random): number[] {
  if (weights.every((weight) => weight === 0)) return [];
  const drawn = Array.from({ length: count }, () => random.weightedIndex(weights));
  return [...new Map(drawn.map((point) => [weights[point], point])).values()];
}
