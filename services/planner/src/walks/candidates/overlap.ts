import { distanceMeters, METERS_PER_DEGREE, type Point } from '@forage/geo';
import type { Overlap } from '@forage/orienteering';

/** Within a GPS error or two, spots show the same view. */
const SAME_VIEW_METERS = 10;
/** From here on, each has a view of its own. */
const OWN_VIEW_METERS = 45;

/** How much of the view from one point the other has too, from 0 to 1. */
export function sharedView(first: Point, second: Point): number {
  if (Math.abs(first.latitude - second.latitude) * METERS_PER_DEGREE >= OWN_VIEW_METERS) return 0;
  const share = (OWN_VIEW_METERS - distanceMeters(first, second)) / (OWN_VIEW_METERS - SAME_VIEW_METERS);
  return Math.min(1, Math.max(0, share));
}

export function overlapsAmong(locations: Point[]): Overlap[] {
  const overlaps: Overlap[] = [];
  for (let first = 0; first < locations.length; first++) {
    for (let second = first + 1; second < locations.length; second++) {
      const share = sharedView(locations[first], locations[second]);
      if (share > 0) overlaps.push({ first, second, share });
    }
  }
  return overlaps;
}
