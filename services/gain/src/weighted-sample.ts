// Statistics in which everyone has one vote, however many photos they uploaded.

/** A contributor is a photographer or, on a personal site, a trip. */
export interface Observation {
  contributor: number;
}

/** The estimate for the whole site weighs as much as this many contributors at one spot. */
export const PRIOR_VOTES = 5;

/** Splits each contributor's one vote evenly over their observations, which are adjacent, as `observe` gives them. */
export function splitVotes(observations: Observation[]): { weights: number[]; contributorCount: number } {
  const weights: number[] = [];
  let contributorCount = 0;
  observations.forEach(({ contributor }, index) => {
    if (contributor === observations[index + 1]?.contributor) return;
    const observationCount = index + 1 - weights.length;
    while (weights.length <= index) weights.push(1 / observationCount);
    contributorCount++;
  });
  return { weights, contributorCount };
}

/** The distribution of a positive quantity over contributors. Without any contributor, its statistics are NaN. */
export class WeightedSample<Item extends Observation> {
  readonly contributorCount: number;
  /** In rising order, each with its share of a vote. */
  readonly #values: number[];
  readonly #weights: number[];

  constructor(observations: Item[], valueOf: (observation: Item) => number) {
    const { weights, contributorCount } = splitVotes(observations);
    const values = observations.map(valueOf);
    const order = values.map((_, index) => index).sort((first, second) => values[first] - values[second]);
    this.contributorCount = contributorCount;
    this.#values = order.map((index) => values[index]);
    this.#weights = order.map((index) => weights[index]);
  }

  /** The least value that at least this share of the votes does not exceed. */
  quantile(share: number): number {
    let remaining = share * this.contributorCount;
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
    if (this.contributorCount === 0) return prior;
    return prior * (estimate / prior) ** (this.contributorCount / (this.contributorCount + PRIOR_VOTES));
  }

  #meanOf(measure: (value: number) => number): number {
    return (
      this.#values.reduce((sum, value, at) => sum + this.#weights[at] * measure(value), 0) /
      this.contributorCount
    );
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
