// Statistics in which everyone has one vote, however many photos they uploaded.

/** A voter is a photographer or, on a personal site, a trip. */
export interface Observation {
  voter: number;
}

/** The estimate for the whole site weighs as much as this many voters at one spot. */
export const PRIOR_VOTES = 5;

/** Splits each voter's one vote evenly over their observations, which are adjacent, as `observe` gives them. */
export function splitVotes(observations: Observation[]): { weights: number[]; voterCount: number } {
  const weights: number[] = [];
  let voterCount = 0;
  observations.forEach(({ voter }, index) => {
    if (voter === observations[index + 1]?.voter) return;
    const observationCount = index + 1 - weights.length;
    while (weights.length <= index) weights.push(1 / observationCount);
    voterCount++;
  });
  return { weights, voterCount };
}

/** The distribution of a positive quantity over voters. Without any voter, its statistics are NaN. */
export class WeightedSample<Item extends Observation> {
  readonly voterCount: number;
  /** In rising order, each with its share of a vote. */
  readonly #values: number[];
  readonly #weights: number[];

  constructor(observations: Item[], valueOf: (observation: Item) => number) {
    const { weights, voterCount } = splitVotes(observations);
    const values = observations.map(valueOf);
    const order = values.map((_, index) => index).sort((first, second) => values[first] - values[second]);
    this.voterCount = voterCount;
    this.#values = order.map((index) => values[index]);
    this.#weights = order.map((index) => weights[index]);
  }

  /** The least value that at least this share of the votes does not exceed. */
  quantile(share: number): number {
    let remaining = share * this.voterCount;
    return this.#values[this.#weights.findIndex((weight) => (remaining -= weight) < 1e-9)] ?? NaN;
  }

  /** The inverse of `quantile`. */
  shareUpTo(limit: number): number {
    return Math.min(
      1,
      this.#meanOf((value) => Number(value <= limit)),
    );
  }

  /** Values above the ceiling count as the ceiling. */
  mean(ceiling: number): number {
    return this.#meanOf((value) => Math.min(value, ceiling));
  }

  /** Moves an estimate from this sample towards a prior, the more the fewer voted. Ratios count, not differences. */
  shrink(estimate: number, prior: number): number {
    if (this.voterCount === 0) return prior;
    return prior * (estimate / prior) ** (this.voterCount / (this.voterCount + PRIOR_VOTES));
  }

  #meanOf(measure: (value: number) => number): number {
    return (
      this.#values.reduce((sum, value, at) => sum + this.#weights[at] * measure(value), 0) / this.voterCount
    );
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
