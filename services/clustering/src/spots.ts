// Gives each viewpoint its photos and micro-POIs.
import { indexList, metersBetween, type Place, placeOf } from '@forage/geo/plane';
import type { FittedMicroPoi } from './micro-pois.ts';
import { SPOT_PARAMETERS } from './parameters.ts';
import { isCompact } from './viewpoints.ts';
import type { WeightedPhotos } from './weighted-photos.ts';

const { minContributors, viewMeters, maxSpreadMeters } = SPOT_PARAMETERS;
const MAX_REACH_METERS = 2 * maxSpreadMeters;

export interface Spot extends Place {
  rows: number[];
  microPois: FittedMicroPoi[];
  /** Its contributors, with place pins discounted. Only those in view count, so that width earns nothing. */
  support: number;
}

/** Most popular first. A viewpoint that is left with too few contributors gives way to its neighbors. */
export function gatherSpots(
  viewpoints: Place[],
  photos: WeightedPhotos,
  microPois: FittedMicroPoi[],
): Spot[] {
  const spots = viewpoints.map(({ east, north }): Spot => ({
    east,
    north,
    rows: [],
    microPois: [],
    support: 0,
  }));
  const spotsNear = indexList(spots);
  const nearest = (place: Place, reachMeters: number): Spot | undefined => {
    let best: Spot | undefined;
    for (const index of spotsNear(place.east, place.north, reachMeters)) {
      if (!best || metersBetween(place, spots[index]) < metersBetween(place, best)) best = spots[index];
    }
    return best;
  };

  for (const microPoi of microPois) {
    const home = isCompact(microPoi) ? nearest(microPoi, viewMeters) : undefined;
    home?.microPois.push(microPoi);
    // Background photos count only where they were taken; those of a spot's own micro-POI may stray farther.
    const reachMeters = home ? MAX_REACH_METERS : viewMeters;
    for (const row of microPoi.rows) nearest(placeOf(photos, row), reachMeters)?.rows.push(row);
  }

  const weak = new Set<Spot>();
  for (const spot of spots) {
    const inView = spot.rows.filter((row) => metersBetween(spot, placeOf(photos, row)) <= viewMeters);
    const { count, trusted } = photos.countContributors(inView);
    spot.support = trusted;
    if (count < minContributors) weak.add(spot);
  }
  if (weak.size === 0) return spots.sort((first, second) => second.support - first.support);
  // Of weak neighbors the highest gets another chance, since together their contributors may be enough.
  const givesWay = (spot: Spot, rank: number): boolean =>
    weak.has(spot) &&
    !spotsNear(spot.east, spot.north, 2 * viewMeters).some((other) => other > rank && weak.has(spots[other]));
  return gatherSpots(
    spots.filter((spot, rank) => !givesWay(spot, rank)),
    photos,
    microPois,
  );
}

/** The distance within which half of the spot's weight lies. */
export function radiusMeters(spot: Spot, photos: WeightedPhotos): number {
  const outward = spot.rows
    .map((row) => ({
      meters: metersBetween(spot, placeOf(photos, row)),
      weight: photos.weights[row],
    }))
    .sort((first, second) => first.meters - second.meters);
  let remaining = outward.reduce((sum, { weight }) => sum + weight, 0) / 2;
  const median = outward.find(({ weight }) => (remaining -= weight) <= 0)!;
  return Math.max(SPOT_PARAMETERS.placeFloorMeters, median.meters);
}
