import type { SiteSettings, Snapshot } from '@forage/api';
import type { Column, Columns } from './columns/types.ts';

/**
 * Rawat's equation 9 for each photo; NaN with neither count. With one count, the site's median stands in for the
 * other.
 */
export function photoQualities(
  { viewCounts, likeCounts, settings }: Columns<Snapshot>,
  { viewWeight, likeWeight }: Pick<SiteSettings, 'viewWeight' | 'likeWeight'> = settings!,
): Float64Array {
  const [usualViews, usualLikes] = [medianOfKnown(viewCounts), medianOfKnown(likeCounts)];
  return new Float64Array(viewCounts).map((views, row) => {
    const likes = likeCounts[row];
    if (Number.isNaN(views) && Number.isNaN(likes)) return NaN;
    const viewTerm = viewWeight! * (Number.isNaN(views) ? usualViews : views);
    const likeTerm = likeWeight! * (Number.isNaN(likes) ? usualLikes : likes);
    return 1 - Math.exp(-(viewTerm + likeTerm));
  });
}

/** Zero if all are NaN. */
export function medianOfKnown(values: Column): number {
  // NaN sorts last.
  const sorted = new Float64Array(values).sort();
  const knownCount = sorted.findLastIndex((value) => !Number.isNaN(value)) + 1;
  return knownCount > 0 ? sorted[knownCount >> 1] : 0;
}
