import type { Elevation } from '@forage/api';
import { type Point, wrapLongitude } from '@forage/geo';

/** The ground's height, interpolated between the known ones around the point. Unset off the grid or in a gap. */
export function elevationAt(elevation: Elevation, { latitude, longitude }: Point): number | undefined {
  const { west, north, columnDegrees, rowDegrees, columnCount, heightsMeters } = elevation;
  const column = wrapLongitude(longitude - west) / columnDegrees;
  const row = (north - latitude) / rowDegrees;
  let [sum, weights] = [0, 0];
  for (let corner = 0; corner < 4; corner++) {
    const [x, y] = [Math.floor(column) + (corner & 1), Math.floor(row) + (corner >> 1)];
    const height = x >= 0 && x < columnCount ? heightsMeters[y * columnCount + x] : NaN;
    if (!Number.isFinite(height)) continue;
    const weight = (1 - Math.abs(column - x)) * (1 - Math.abs(row - y));
    sum += weight * height;
    weights += weight;
  }
  return weights > 0 ? sum / weights : undefined;
}
