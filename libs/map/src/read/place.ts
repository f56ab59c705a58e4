import { isOnEarth } from '@forage/geo';
import { unitsOf } from '../geometry.ts';

/** A point's two coordinates in a feature's units, or NaN twice when it is missing or not on Earth. */
export function placeAt(latitude: unknown, longitude: unknown): number[] {
  return typeof latitude === 'number' && typeof longitude === 'number' && isOnEarth({ latitude, longitude })
    ? [unitsOf(latitude), unitsOf(longitude)]
    : [NaN, NaN];
}
