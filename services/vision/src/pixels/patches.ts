import { Random } from '@forage/random';
import type { FeatureMap } from '../network/network.ts';
import { SUPERPIXEL_COUNT } from './superpixels.ts';

export const PATCH_DIMENSIONS = 128;
/** Every embedding has this length, which leaves a byte room for six times a typical coordinate. */
const PATCH_LENGTH = 240;
/** A superpixel with less than this share of an average one is a speck, not a patch. */
const LEAST_SIZE = 0.25;
const PROJECTION_SEED = 1;

/** For each superpixel, the mean of the feature map under it, as `PATCH_DIMENSIONS` bytes. */
export function embedPatches(map: FeatureMap, labels: Uint8Array, side: number): Int8Array {
  const cellCount = map.height * map.width;
  const overlaps = new Uint32Array(SUPERPIXEL_COUNT * cellCount);
  const cellColumns = new Uint32Array(side).map((_, column) => ((column + 0.5) * map.width) / side);
  for (let row = 0; row < side; row++) {
    const rowStart = Math.floor(((row + 0.5) * map.height) / side) * map.width;
    for (let column = 0; column < side; column++) {
      overlaps[labels[row * side + column] * cellCount + rowStart + cellColumns[column]]++;
    }
  }

  const cells = project(map);
  const patches = new Int8Array(SUPERPIXEL_COUNT * PATCH_DIMENSIONS);
  const sum = new Float32Array(PATCH_DIMENSIONS);
  let patchCount = 0;
  for (let label = 0; label < SUPERPIXEL_COUNT; label++) {
    let size = 0;
    sum.fill(0);
    for (let cell = 0; cell < cellCount; cell++) {
      const overlap = overlaps[label * cellCount + cell];
      if (overlap === 0) continue;
      size += overlap;
      for (let axis = 0; axis < PATCH_DIMENSIONS; axis++)
        sum[axis] += overlap * cells[cell * PATCH_DIMENSIONS + axis];
    }
    if (size >= (LEAST_SIZE * labels.length) / SUPERPIXEL_COUNT)
      quantize(sum, patches, patchCount++ * PATCH_DIMENSIONS);
  }
  return patches.slice(0, patchCount * PATCH_DIMENSIONS);
}

/**
 * Folds the channels onto the dimensions with random signs (a count sketch), cell after cell. It keeps distances
 * on average, loses nothing of up to 128 channels, and learns from no data, so it is the same for every site.
 */
function project({ channels, height, width, values }: FeatureMap): Float32Array {
  const cellCount = height * width;
  const cells = new Float32Array(cellCount * PATCH_DIMENSIONS);
  const random = new Random(PROJECTION_SEED);
  for (let channel = 0; channel < channels; channel++) {
    const sign = random.next() < 0.5 ? -1 : 1;
    const axis = channel % PATCH_DIMENSIONS;
    for (let cell = 0; cell < cellCount; cell++) {
      cells[cell * PATCH_DIMENSIONS + axis] += sign * values[channel * cellCount + cell];
    }
  }
  return cells;
}

function quantize(vector: Float32Array, patches: Int8Array, start: number): void {
  let squaredLength = 0;
  for (let axis = 0; axis < PATCH_DIMENSIONS; axis++) squaredLength += vector[axis] * vector[axis];
  const scale = PATCH_LENGTH / Math.sqrt(squaredLength);
  for (let axis = 0; axis < PATCH_DIMENSIONS; axis++) {
    patches[start + axis] = Math.max(-127, Math.min(127, Math.floor(scale * vector[axis] + 0.5)));
  }
}
