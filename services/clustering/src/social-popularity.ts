import type { Snapshot } from '@forage/api';
import { groupBy } from './group-by.ts';

/** Equation 9 for each photo; NaN with neither count. With one count, the site's median stands in for the other. */
export function photoQualities({ viewCounts, likeCounts, settings }: Snapshot): number[] {
  const [usualViews, usualLikes] = [medianOfKnown(viewCounts), medianOfKnown(likeCounts)];
  return viewCounts.map((views, row) => {
    const likes = likeCounts[row];
    if (Number.isNaN(views) && Number.isNaN(likes)) return NaN;
    const viewTerm = settings!.viewWeight! * (Number.isNaN(views) ? usualViews : views);
    const likeTerm = settings!.likeWeight! * (Number.isNaN(likes) ? usualLikes : likes);
    return 1 - Math.exp(-(viewTerm + likeTerm));
  });
}

/** Equation 10: the mean over the photos whose quality is known. */
export function socialPopularity(rows: number[], qualities: number[]): number | undefined {
  return meanOfKnown(rows.map((row) => qualities[row]));
}

/** Equation 10 for each voter, then their mean, so that no album decides it. */
export function socialPopularityByVoter(
  rows: number[],
  qualities: number[],
  voters: ArrayLike<number>,
): number | undefined {
  const byVoter = [...groupBy(rows, (row) => voters[row]).values()];
  return meanOfKnown(byVoter.map((ownRows) => socialPopularity(ownRows, qualities) ?? NaN));
}

function meanOfKnown(values: number[]): number | undefined {
  const known = values.filter((value) => !Number.isNaN(value));
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : undefined;
}

function medianOfKnown(values: number[]): number {
  const known = new Float64Array(values.filter((value) => !Number.isNaN(value))).sort();
  return known[known.length >> 1] ?? 0;
}
