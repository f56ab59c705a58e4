import type { Snapshot } from '@forage/api';
import { type Columns, medianOfKnown } from '@forage/snapshot';

/**
 * Each photo's views and likes, weighted as in Rawat's equation 9 and on a log scale, so that one famous photo
 * does not drown everything else. A photo without counts is taken to be a middling one.
 */
export function engagementOf({
  viewCounts,
  likeCounts,
  settings,
}: Pick<Columns<Snapshot>, 'viewCounts' | 'likeCounts' | 'settings'>): Float64Array {
  const engagement = new Float64Array(viewCounts).map((views, row) =>
    Number.isNaN(views) && Number.isNaN(likeCounts[row])
      ? NaN
      : Math.log1p(settings!.viewWeight! * (views || 0) + settings!.likeWeight! * (likeCounts[row] || 0)),
  );
  if (!engagement.includes(NaN)) return engagement;
  const median = medianOfKnown(engagement);
  return engagement.map((value) => (Number.isNaN(value) ? median : value));
}
