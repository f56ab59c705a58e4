import type { Point } from '@forage/geo';

export function geoJsonPoint(location: Point): { type: 'Point'; coordinates: number[] } {
  return { type: 'Point', coordinates: geoJsonPosition(location) };
}

/** Seven decimals are about a centimeter. */
export function geoJsonPosition({ latitude, longitude }: Point): number[] {
  return [longitude, latitude].map((degrees) => Number(degrees.toFixed(7)));
}
