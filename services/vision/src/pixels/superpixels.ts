// SLIC (Achanta et al., 2012). Stray fragments keep their label: they only weigh in an average.
import type { LabImage } from './lab.ts';

const GRID_SIDE = 8;
export const SUPERPIXEL_COUNT = GRID_SIDE * GRID_SIDE;
/** The distance in CIELAB that counts as much as one step of the grid. */
const COMPACTNESS = 20;
const ITERATIONS = 5;
/** A center is L, a, b, column and row. */
const STRIDE = 5;

/** Each pixel's superpixel. */
export function findSuperpixels(image: LabImage): Uint8Array {
  const { side } = image;
  const labels = new Uint8Array(side * side);
  const cellOf = (position: number): number => Math.floor((position * GRID_SIDE) / side);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++)
      labels[row * side + column] = cellOf(row) * GRID_SIDE + cellOf(column);
  }
  const distances = new Float32Array(labels.length);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    claimPixels(image, centersOf(image, labels), labels, distances.fill(Infinity));
  }
  return labels;
}

/** NaN for a superpixel that has lost all its pixels. */
function centersOf({ side, colors }: LabImage, labels: Uint8Array): Float64Array {
  const sums = new Float64Array(SUPERPIXEL_COUNT * STRIDE);
  const sizes = new Uint32Array(SUPERPIXEL_COUNT);
  for (let row = 0, pixel = 0; row < side; row++) {
    for (let column = 0; column < side; column++, pixel++) {
      const at = labels[pixel] * STRIDE;
      sums[at] += colors[3 * pixel];
      sums[at + 1] += colors[3 * pixel + 1];
      sums[at + 2] += colors[3 * pixel + 2];
      sums[at + 3] += column;
      sums[at + 4] += row;
      sizes[labels[pixel]]++;
    }
  }
  return sums.map((sum, at) => sum / sizes[Math.floor(at / STRIDE)]);
}

/** Each center takes the pixels, within one step of the grid, that no nearer center has. */
function claimPixels(
  { side, colors }: LabImage,
  centers: Float64Array,
  labels: Uint8Array,
  distances: Float32Array,
): void {
  const step = side / GRID_SIDE;
  const placeWeight = (COMPACTNESS / step) ** 2;
  for (let label = 0; label < SUPERPIXEL_COUNT; label++) {
    const [lightness, a, b, x, y] = centers.subarray(label * STRIDE);
    if (Number.isNaN(x)) continue;
    const left = Math.max(0, Math.ceil(x - step)) | 0;
    const right = Math.min(side - 1, x + step) | 0;
    const bottom = Math.min(side - 1, y + step) | 0;
    for (let row = Math.max(0, Math.ceil(y - step)) | 0; row <= bottom; row++) {
      const rowDistance = placeWeight * (row - y) * (row - y);
      for (let column = left, pixel = row * side + left; column <= right; column++, pixel++) {
        const dl = colors[3 * pixel] - lightness;
        const da = colors[3 * pixel + 1] - a;
        const db = colors[3 * pixel + 2] - b;
        const distance =
          rowDistance + placeWeight * (column - x) * (column - x) + dl * dl + da * da + db * db;
        if (distance < distances[pixel]) {
          distances[pixel] = distance;
          labels[pixel] = label;
        }
      }
    }
  }
}
