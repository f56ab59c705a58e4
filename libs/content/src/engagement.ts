import type { Snapshot } from '@forage/api';

/**
 * Each photo's views and likes, weighted as in Rawat's equation 9 and on a log scale, so that one famous photo
 * does not drown everything else. A photo without counts is taken to be a middling one.
 */
export function engagementOf({ viewCounts, likeCounts, settings }: Snapshot): Float64Array {
  const engagement = Float64Array.from(viewCounts).map((views, row) =>
    Number.isNaN(views) && Number.isNaN(likeCounts[row])
      ? NaN
      : Math.log1p(settings!.viewWeight! * (views || 0) + settings!.likeWeight! * (likeCounts[row] || 0)),
  );
  const known = engagement.filter((value) => !Number.isNaN(value)).sort();
  const median = known[known.length >> 1] ?? 0;
  return engagement.map((value) => (Number.isNaN(value) ? median : value));
}
