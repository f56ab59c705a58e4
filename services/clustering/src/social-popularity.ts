import { groupBy } from '@forage/snapshot';

/** Equation 10: the mean over the photos whose quality is known. */
export function socialPopularity(rows: number[], qualities: Float64Array): number | undefined {
  return meanOfKnown(rows.map((row) => qualities[row]));
}

/** Equation 10 for each contributor, then their mean, so that no album decides it. */
export function socialPopularityByContributor(
  rows: number[],
  qualities: Float64Array,
  contributors: ArrayLike<number>,
): number | undefined {
  const byContributor = [...groupBy(rows, (row) => contributors[row]).values()];
  return meanOfKnown(byContributor.map((ownRows) => socialPopularity(ownRows, qualities) ?? NaN));
}

function meanOfKnown(values: number[]): number | undefined {
  const known = values.filter((value) => !Number.isNaN(value));
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : undefined;
}
