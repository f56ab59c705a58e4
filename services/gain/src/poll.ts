// Statistics in which everyone has one vote, however many photos they uploaded.

/** A voter is a photographer or, on a personal site, a trip. */
export interface Ballot {
  voter: number;
}

/** The estimate for the whole site weighs as much as this many voters at one spot. */
export const PRIOR_VOTES = 5;

/** Splits each voter's one vote evenly over their ballots. */
export function splitVotes(ballots: Ballot[]): { weights: number[]; voterCount: number } {
  const counts = new Map<number, number>();
  for (const { voter } of ballots) counts.set(voter, (counts.get(voter) ?? 0) + 1);
  return { weights: ballots.map(({ voter }) => 1 / counts.get(voter)!), voterCount: counts.size };
}

/** The distribution of a positive quantity over voters. Without any voter, its statistics are NaN. */
export class Poll<Item extends Ballot> {
  readonly voterCount: number;
  readonly #answers: { value: number; weight: number }[];

  constructor(ballots: Item[], valueOf: (ballot: Item) => number) {
    const { weights, voterCount } = splitVotes(ballots);
    this.voterCount = voterCount;
    this.#answers = ballots.map((ballot, index) => ({ value: valueOf(ballot), weight: weights[index] }));
    this.#answers.sort((first, second) => first.value - second.value);
  }

  /** The least value that at least this share of the votes does not exceed. */
  quantile(share: number): number {
    let remaining = share * this.voterCount;
    const reached = this.#answers.find(({ weight }) => (remaining -= weight) < 1e-9);
    return reached?.value ?? NaN;
  }

  /** The inverse of `quantile`. */
  shareUpTo(limit: number): number {
    const votes = this.#answers.reduce((sum, { value, weight }) => (value <= limit ? sum + weight : sum), 0);
    return Math.min(1, votes / this.voterCount);
  }

  /** Values above the ceiling count as the ceiling. */
  mean(ceiling: number): number {
    const total = this.#answers.reduce(
      (sum, { value, weight }) => sum + weight * Math.min(value, ceiling),
      0,
    );
    return total / this.voterCount;
  }

  /** Moves an estimate from this poll towards a prior, the more the fewer voted. Ratios count, not differences. */
  shrink(estimate: number, prior: number): number {
    if (this.voterCount === 0) return prior;
    return prior * (estimate / prior) ** (this.voterCount / (this.voterCount + PRIOR_VOTES));
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
