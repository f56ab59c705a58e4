import { invalidArgument, type Site, type Way } from '@forage/api';
import { checkPoint } from '@forage/platform';
import { isNear } from './check-map.ts';

export function checkWays(ways: Way[], site: Site): void {
  for (const { points } of ways) {
    if (points.length < 2) throw invalidArgument('ways', 'INVALID_WAY', 'Give each way two points or more.');
    for (const point of points) checkPoint(point, 'ways');
  }
  if (ways.some(({ points }) => points.some((point) => isNear(site, point)))) return;
  const message = `No way comes near site "${site.siteId}"; check that they are this site's, with longitude first in GeoJSON.`;
  throw invalidArgument('ways', 'WAYS_OUTSIDE_SITE', message);
}
