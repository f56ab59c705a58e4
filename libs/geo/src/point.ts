/** A place on Earth, in WGS 84 degrees. */
export interface Point {
  latitude: number;
  longitude: number;
}

const MEAN_EARTH_RADIUS_METERS = 6_371_008.8;
export const RADIANS_PER_DEGREE = Math.PI / 180;
export const METERS_PER_DEGREE = MEAN_EARTH_RADIUS_METERS * RADIANS_PER_DEGREE;

/** False for NaN too. */
export function isOnEarth({ latitude, longitude }: Point): boolean {
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
}

/** The same meridian, between -180 and 180. */
export function wrapLongitude(longitude: number): number {
  return Math.abs(longitude) <= 180 ? longitude : longitude - 360 * Math.round(longitude / 360);
}

/** The great-circle distance, by the haversine formula. */
export function distanceMeters(from: Point, to: Point): number {
  const north = Math.sin(((to.latitude - from.latitude) * RADIANS_PER_DEGREE) / 2);
  const east = Math.sin(((to.longitude - from.longitude) * RADIANS_PER_DEGREE) / 2);
  const narrowing = Math.cos(from.latitude * RADIANS_PER_DEGREE) * Math.cos(to.latitude * RADIANS_PER_DEGREE);
  return 2 * MEAN_EARTH_RADIUS_METERS * Math.asin(Math.min(1, Math.sqrt(north ** 2 + narrowing * east ** 2)));
}

export function lineMeters(points: Point[]): number {
  let meters = 0;
  for (let index = 1; index < points.length; index++)
    meters += distanceMeters(points[index - 1], points[index]);
  return meters;
}
