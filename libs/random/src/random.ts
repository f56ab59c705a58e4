const WARM_UP_DRAWS = 12;

/**
 * A seeded stream of random numbers (Doty-Humphrey's SFC32). Its sequence is part of what makes a
 * model or a walk repeatable, so it lives here, where no dependency upgrade can change it.
 */
export class Random {
  #a = 0;
  #b: number;
  #c = 0;
  #counter = 1;

  /** Only the seed's low 32 bits count. */
  constructor(seed: number) {
    this.#b = seed | 0;
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.next();
  }

  /** Uniform in [0, 1). */
  next(): number {
    const bits = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + bits) | 0;
    return (bits >>> 0) / 2 ** 32;
  }

  /** Uniform in [low, high). */
  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** One of 0, 1, ..., count - 1. */
  index(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** By the Box-Muller transform. */
  normal(mean = 0, deviation = 1): number {
    const radius = Math.sqrt(-2 * Math.log(1 - this.next()));
    return mean + deviation * radius * Math.cos(2 * Math.PI * this.next());
  }

  /** An index drawn in proportion to its weight. At least one weight must be positive. */
  weightedIndex(weights: ArrayLike<number>): number {
    let total = 0;
    for (let index = 0; index < weights.length; index++) total += weights[index];
    let remaining = this.next() * total;
    for (let index = 0; index < weights.length - 1; index++) {
      remaining -= weights[index];
      if (remaining < 0) return index;
    }
    return weights.length - 1;
  }

  /** Shuffles the first `count` items in place. */
  shuffle<Item>(items: { [index: number]: Item; length: number }, count = items.length): void {
    for (let last = count - 1; last > 0; last--) {
      const other = this.index(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}
