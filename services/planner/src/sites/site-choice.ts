import { ForageError, type Site } from '@forage/api';
import { siteNotBuilt } from '@forage/catalog';
import { areaHolds, nearestSites, type Point } from '@forage/geo';

/** Someone in a hotel just outside a site means that site. */
export const NEARBY_METERS = 2000;

/** The smallest built site that holds a point, or else the nearest. */
export function builtSiteAt(sites: Site[], point: Point): Site | undefined {
  const built = sites.filter(({ servingVersion }) => servingVersion > 0);
  const nearby = nearestSites(built, point, NEARBY_METERS);
  return nearby.find(({ area }) => areaHolds({ ...area!, anchor: undefined }, point)) ?? nearby[0];
}

export function noSiteAt(sites: Site[], point: Point): ForageError {
  const [unbuilt] = nearestSites(sites, point, NEARBY_METERS);
  if (unbuilt) return siteNotBuilt(unbuilt.siteId);
  const message = 'No site lies at the start; give its latitude first, or name a site.';
  return new ForageError('NOT_FOUND', 'NO_SITE_AT_START', message, 'start');
}
