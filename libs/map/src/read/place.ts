import type { Projection } from '@forage/formats/crs';
import { isOnEarth } from '@forage/geo';
import { unitsOf } from '../geometry.ts';

/** A point's two coordinates in a feature's units, or NaN twice when it is missing or not on Earth. */
export function placeAt(latitude: unknown, longitude: unknown, projection?: Projection): number[] {
  const given = { latitude: numberOf(latitude), longitude: numberOf(longitude) };
  const point = projection?.toWgs84(given) ?? given;
  return isOnEarth(point) ? [unitsOf(point.latitude), unitsOf(point.longitude)] : [NaN, NaN];
}

function numberOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : NaN;
}
