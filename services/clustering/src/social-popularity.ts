import { groupBy } from '@forage/snapshot';

/** Equation 10: the mean over the photos whose quality is known. */
export function socialPopularity(rows: number[], qualities: Float64Array): number | undefined {
  return meanOfKnown(rows.map((row) => qualities[row]));
}

/** Equation 10 for each voter, then their mean, so that no album decides it. */
export function socialPopularityByVoter(
  rows: number[],
  qualities: Float64Array,
  voters: ArrayLike<number>,
): number | undefined {
  const byVoter = [...groupBy(rows, (row) => voters[row]).values()];
  return meanOfKnown(byVoter.map((ownRows) => socialPopularity(ownRows, qualities) ?? NaN));
}

function meanOfKnown(values: number[]): number | undefined {
  const known = values.filter((value) => !Number.isNaN(value));
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : undefined;
}
