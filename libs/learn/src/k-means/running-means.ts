/** Keeps each center at the weighted mean of the points that it was given. Centers move only when a batch ends. */
export class RunningMeans {
  readonly #weights: Float32Array;
  readonly #counts: Uint32Array;
  readonly #sums: Int32Array;

  constructor(
    private readonly centers: Float32Array,
    private readonly dimensions: number,
  ) {
    this.#weights = new Float32Array(centers.length / dimensions);
    this.#counts = new Uint32Array(this.#weights.length);
    this.#sums = new Int32Array(centers.length);
  }

  add(center: number, points: Int8Array, point: number): void {
    const { dimensions } = this;
    const sums = this.#sums;
    const [from, to] = [point * dimensions, center * dimensions];
    for (let axis = 0; axis < dimensions; axis++) sums[to + axis] += points[from + axis];
    this.#counts[center]++;
  }

  /** @param memory The share of their weight that the earlier batches keep. */
  endBatch(memory: number): void {
    const { centers, dimensions } = this;
    const sums = this.#sums;
    this.#counts.forEach((count, center) => {
      const weight = (this.#weights[center] = memory * this.#weights[center] + count);
      if (count === 0) return;
      for (let at = center * dimensions, end = at + dimensions; at < end; at++)
        centers[at] += (sums[at] - count * centers[at]) / weight;
    });
    this.#counts.fill(0);
    sums.fill(0);
  }
}
