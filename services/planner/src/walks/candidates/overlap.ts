import { distanceMeters, METERS_PER_DEGREE } from '@forage/geo';
import type { Overlap } from '@forage/orienteering';
import type { ModelSpot, SiteModel } from '../../sites/site-model.ts';

/** Within this share of the distance between two views, two spots have the same. */
const SAME_VIEW_SHARE = 0.4;

/** How much of the view from one spot the other has too, from 0 to 1. */
export function sharedView(first: ModelSpot, second: ModelSpot, model: SiteModel): number {
  const own = model.ownViewMeters;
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
