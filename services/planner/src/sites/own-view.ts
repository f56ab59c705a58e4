import { distanceMeters, type Point } from '@forage/geo';

/** A few steps change the view on one square, and not in a town, so the distance grows with the root of the site's size. */
const OWN_VIEW = { perRootMeter: 2.4, leastMeters: 25, mostMeters: 90 };

/**
 * From this distance on, two of a site's spots have each a view of its own.
 * @param spots Most popular first.
 */
export function ownViewMetersAmong(spots: Point[]): number {
  const fromFirst = Float64Array.from(spots, (spot) => distanceMeters(spot, spots[0]));
  const medianMeters = fromFirst.sort()[spots.length >> 1];
  const { perRootMeter, leastMeters, mostMeters } = OWN_VIEW;
  return Math.min(mostMeters, Math.max(leastMeters, perRootMeter * Math.sqrt(medianMeters)));
}
