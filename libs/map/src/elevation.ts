import type { Elevation } from '@forage/api';
import { type Point, wrapLongitude } from '@forage/geo';

/** The ground's height, interpolated between the known ones around the point. Unset off the grid or in a gap. */
export function elevationAt(elevation: Elevation, point: Point): number | undefined {
  const meters = elevationInGrid(elevation, ...gridPositionOf(elevation, point));
  return Number.isNaN(meters) ? undefined : meters;
}

export function gridPositionOf(
  { west, north, columnDegrees, rowDegrees }: Elevation,
  { latitude, longitude }: Point,
): [column: number, row: number] {
  return [wrapLongitude(longitude - west) / columnDegrees, (north - latitude) / rowDegrees];
}

/** The same for a hot loop, with NaN where it is not known. */
export function elevationInGrid(
  { columnCount, heightsMeters }: Elevation,
  column: number,
  row: number,
): number {
  let sum = 0;
  let weights = 0;
  for (let corner = 0; corner < 4; corner++) {
    const x = Math.floor(column) + (corner & 1);
    const y = Math.floor(row) + (corner >> 1);
    const at = y * columnCount + x;
    if (x < 0 || x >= columnCount || y < 0 || at >= heightsMeters.length) continue;
    const height = heightsMeters[at];
    if (!Number.isFinite(height)) continue;
    const weight = (1 - Math.abs(column - x)) * (1 - Math.abs(row - y));
    sum += weight * height;
    weights += weight;
  }
  return sum / weights;
}
