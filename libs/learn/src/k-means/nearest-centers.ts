import { createKernel, type Search, TILE_CENTERS, TILE_POINTS } from './kernel.ts';

/** Centers are rounded to sixteenths. With `MAX_DIMENSIONS` that keeps every score within 32 bits. */
const STEPS_PER_UNIT = 16;
const MAX_DIMENSIONS = 1024;
const CHUNK_POINTS = 256;
const RESULT_NUMBERS = 8;
const FINALISTS = 4;
/** The bias of a place in a tile that holds no center. */
const NEVER = -(2 ** 31);

const roundUp = (count: number, step: number): number => Math.ceil(count / step) * step;

/** Finds the nearest center of points whose coordinates are one byte each. Points and centers are row-major. */
export class NearestCenters {
  readonly #search: Search;
  /** In 16-bit numbers: the biases, then the coordinates. */
  readonly #tileLength: number;
  readonly #points: Int16Array;
  readonly #results: Int32Array;
  readonly #centers: Int16Array;
  #tileCount = 0;

  constructor(
    readonly dimensions: number,
    capacity: number,
  ) {
    if (!(dimensions >= 1 && dimensions <= MAX_DIMENSIONS)) {
      throw new RangeError(`Expected 1 to ${MAX_DIMENSIONS} dimensions, got ${dimensions}.`);
    }
    const evenDimensions = roundUp(dimensions, 2);
    this.#tileLength = TILE_CENTERS * (2 + evenDimensions);
    const pointBytes = 2 * CHUNK_POINTS * evenDimensions;
    const resultBytes = 4 * CHUNK_POINTS * RESULT_NUMBERS;
    const centerBytes = 2 * Math.ceil(capacity / TILE_CENTERS) * this.#tileLength;
    const { memory, search } = createKernel(2 * dimensions, pointBytes + resultBytes + centerBytes);
    this.#search = search;
    this.#points = new Int16Array(memory, 0, pointBytes / 2);
    this.#results = new Int32Array(memory, pointBytes, resultBytes / 4);
    this.#centers = new Int16Array(memory, pointBytes + resultBytes, centerBytes / 2);
  }

  static of(centers: ArrayLike<number>, dimensions: number): NearestCenters {
    return new NearestCenters(dimensions, centers.length / dimensions).use(centers);
  }

  /**
   * Replaces the centers by at least one, and at most `capacity`.
   * @param rows Those to take, if not all. A label is then a position in this list.
   */
  use(centers: ArrayLike<number>, rows?: number[]): this {
    const { dimensions } = this;
    const packed = this.#centers;
    const biases = new Int32Array(packed.buffer, packed.byteOffset, packed.length / 2);
    const count = rows?.length ?? centers.length / dimensions;
    this.#tileCount = Math.ceil(count / TILE_CENTERS);
    for (let center = 0; center < this.#tileCount * TILE_CENTERS; center++) {
      const tileStart = Math.floor(center / TILE_CENTERS) * this.#tileLength;
      const place = center % TILE_CENTERS;
      const start = tileStart + 2 * (TILE_CENTERS + place);
      const from = (rows?.[center] ?? center) * dimensions;
      let squaredLength = 0;
      for (let axis = 0; axis < dimensions; axis++) {
        const steps = center < count ? Math.floor(STEPS_PER_UNIT * centers[from + axis] + 0.5) : 0;
        packed[start + (axis & ~1) * TILE_CENTERS + (axis & 1)] = steps;
        squaredLength += steps * steps;
      }
      // The nearest center has the highest dot(point, center) - |center|² / 2.
      biases[tileStart / 2 + place] =
        center < count ? -Math.round(squaredLength / (2 * STEPS_PER_UNIT)) : NEVER;
    }
    return this;
  }

  /**
   * Each point's center; of two that are as near, the first.
   * @param excesses Receives each point's squared distance from that center, less its own squared length.
   */
  assign(points: Int8Array, excesses?: Float32Array): Uint32Array {
    const labels = new Uint32Array(points.length / this.dimensions);
    const results = this.#results;
    for (let first = 0; first < labels.length; first += CHUNK_POINTS) {
      const count = Math.min(CHUNK_POINTS, labels.length - first);
      this.#searchChunk(points, first, count);
      for (let point = 0; point < count; point++) {
        let best = point * RESULT_NUMBERS;
        for (let other = best + 1, end = best + FINALISTS; other < end; other++) {
          const lead =
            results[other] - results[best] || results[best + FINALISTS] - results[other + FINALISTS];
          if (lead > 0) best = other;
        }
        labels[first + point] = results[best + FINALISTS];
        if (excesses) excesses[first + point] = (-2 * results[best]) / STEPS_PER_UNIT;
      }
    }
    return labels;
  }

  #searchChunk(points: Int8Array, first: number, count: number): void {
    const { dimensions } = this;
    this.#points.set(points.subarray(first * dimensions, (first + count) * dimensions));
    const centers = this.#centers.byteOffset;
    const centersEnd = centers + 2 * this.#tileCount * this.#tileLength;
    const pointsEnd = 2 * dimensions * roundUp(count, TILE_POINTS);
    this.#search(0, pointsEnd, centers, centersEnd, this.#results.byteOffset);
  }
}
