import { distanceMeters, METERS_PER_DEGREE } from '@forage/geo';
import type { Overlap } from '@forage/orienteering';
import type { ModelSpot, SiteModel } from '../../sites/site-model.ts';

/**
 * From this distance on, two spots have each a view of its own. A few steps change the view on one square, and not
 * in a town, so it grows with the root of the site's size.
 */
const OWN_VIEW = { perRootMeter: 2.4, leastMeters: 25, mostMeters: 90 };
/** Within this share of that distance, they have the same. */
const SAME_VIEW_SHARE = 0.4;

export function ownViewMeters({ spreadMeters }: SiteModel): number {
  const { perRootMeter, leastMeters, mostMeters } = OWN_VIEW;
  return Math.min(mostMeters, Math.max(leastMeters, perRootMeter * Math.sqrt(spreadMeters)));
}

/** How much of the view from one spot the other has too, from 0 to 1. */
export function sharedView(first: ModelSpot, second: ModelSpot, model: SiteModel): number {
  const own = ownViewMeters(model);
  const northMeters = Math.abs(first.location.latitude - second.location.latitude) * METERS_PER_DEGREE;
  if (northMeters >= own || first.inside !== second.inside) return 0;
  const share = (1 - distanceMeters(first.location, second.location) / own) / (1 - SAME_VIEW_SHARE);
  return Math.min(1, Math.max(0, share));
}

export function overlapsAmong(spots: ModelSpot[], model: SiteModel): Overlap[] {
  const overlaps: Overlap[] = [];
  for (let first = 0; first < spots.length; first++) {
    for (let second = first + 1; second < spots.length; second++) {
      const share = sharedView(spots[first], spots[second], model);
      if (share > 0) overlaps.push({ first, second, share });
    }
  }
  return overlaps;
}
