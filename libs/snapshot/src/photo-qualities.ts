import type { SiteSettings, Snapshot } from '@forage/api';

/**
 * Rawat's equation 9 for each photo; NaN with neither count. With one count, the site's median stands in for the
 * other.
 */
export function photoQualities(
  { viewCounts, likeCounts, settings }: Snapshot,
  { viewWeight, likeWeight }: Pick<SiteSettings, 'viewWeight' | 'likeWeight'> = settings!,
): number[] {
  const [usualViews, usualLikes] = [medianOfKnown(viewCounts), medianOfKnown(likeCounts)];
  return viewCounts.map((views, row) => {
    const likes = likeCounts[row];
    if (Number.isNaN(views) && Number.isNaN(likes)) return NaN;
    const viewTerm = viewWeight! * (Number.isNaN(views) ? usualViews : views);
    const likeTerm = likeWeight! * (Number.isNaN(likes) ? usualLikes : likes);
    return 1 - Math.exp(-(viewTerm + likeTerm));
  });
}

function medianOfKnown(values: number[]): number {
  const known = new Float64Array(values.filter((value) => !Number.isNaN(value))).sort();
  return known[known.length >> 1] ?? 0;
}
