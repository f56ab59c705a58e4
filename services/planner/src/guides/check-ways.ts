import { invalidArgument, MAX_WAY_POINTS, type Site, type Way } from '@forage/api';
import { distanceMeters, distanceToBoxMeters } from '@forage/geo';
import { checkPoint } from '@forage/platform';

/** The planner holds a point for every few meters of way, so length is limited as well. */
const MAX_TOTAL_METERS = 20_000_000;
const NEAR_SITE_METERS = 1000;

export function checkWays(ways: Way[], { siteId, area }: Site): void {
  let [pointCount, meters] = [0, 0];
  for (const { points } of ways) {
    if (points.length < 2) throw invalidArgument('ways', 'INVALID_WAY', 'Give each way two points or more.');
    points.forEach((point, index) => {
      checkPoint(point, 'ways');
      if (index > 0) meters += distanceMeters(points[index - 1], point);
    });
    pointCount += points.length;
  }
  if (pointCount > MAX_WAY_POINTS || meters > MAX_TOTAL_METERS) {
    const limits = `${MAX_WAY_POINTS.toLocaleString('en')} points and ${(MAX_TOTAL_METERS / 1000).toLocaleString('en')} km`;
    throw invalidArgument(
      'ways',
      'TOO_MANY_WAYS',
      `Clip the ways to the site, with at most ${limits} in all.`,
    );
  }
  const isNear = ({ points }: Way): boolean =>
    points.some((point) => distanceToBoxMeters(area!.bounds!, point) <= NEAR_SITE_METERS);
  if (ways.some(isNear)) return;
  const message = `No way comes near site "${siteId}"; check that they are this site's, with longitude first in GeoJSON.`;
  throw invalidArgument('ways', 'WAYS_OUTSIDE_SITE', message);
}
