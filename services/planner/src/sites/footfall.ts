import type { Sight } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';

/** People who came for a sight pass what lies within about this distance of it. */
const PASSING_METERS = 500;
/** Below this, few photographers are no sign that they came on purpose. */
const LEAST = 0.12;

/** Gives how many people are about at a place, from 0 to 1: the popularity of the greatest sight nearby. */
export function footfallAmong(sights: Sight[]): (place: Point) => number {
  const great = sights.filter(({ popularity }) => popularity > LEAST);
  return (place) =>
    great.reduce((most, { location, popularity }) => {
      if (popularity <= most) return most;
      return Math.max(most, popularity / (1 + (distanceMeters(place, location!) / PASSING_METERS) ** 4));
    }, LEAST);
}
