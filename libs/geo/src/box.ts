import { distanceMeters, METERS_PER_DEGREE, type Point, RADIANS_PER_DEGREE, wrapLongitude } from './point.ts';

/** A bounding box in degrees. As in GeoJSON, `west` exceeds `east` when it crosses the 180th meridian. */
export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

function degreesEast(from: number, to: number): number {
  return to >= from ? to - from : to - from + 360;
}

function spansLongitude({ west, east }: Box, longitude: number): boolean {
  return degreesEast(west, longitude) <= degreesEast(west, east);
}

function nearerEdge({ west, east }: Box, longitude: number): 'west' | 'east' {
  return degreesEast(longitude, west) < degreesEast(east, longitude) ? 'west' : 'east';
}

/** The box that holds only this point. */
export function boxAt({ latitude, longitude }: Point): Box {
  return { west: longitude, south: latitude, east: longitude, north: latitude };
}

export function boxContains(box: Box, { latitude, longitude }: Point): boolean {
  return latitude >= box.south && latitude <= box.north && spansLongitude(box, longitude);
}

export function boxesOverlap(first: Box, second: Box): boolean {
  const sharesLongitudes = spansLongitude(first, second.west) || spansLongitude(second, first.west);
  return sharesLongitudes && first.south <= second.north && second.south <= first.north;
}

/** The smallest box that holds both. */
export function extendBox(box: Box, { latitude, longitude }: Point): Box {
  const extended = { ...box, south: Math.min(box.south, latitude), north: Math.max(box.north, latitude) };
  if (!spansLongitude(box, longitude)) extended[nearerEdge(box, longitude)] = longitude;
  return extended;
}

export function boxCenter({ west, south, east, north }: Box): Point {
  return { latitude: (south + north) / 2, longitude: wrapLongitude(west + degreesEast(west, east) / 2) };
}

/** The width is taken at the middle latitude. */
export function boxSize(box: Box): { widthMeters: number; heightMeters: number } {
  const narrowing = Math.cos(boxCenter(box).latitude * RADIANS_PER_DEGREE);
  return {
    widthMeters: degreesEast(box.west, box.east) * METERS_PER_DEGREE * narrowing,
    heightMeters: (box.north - box.south) * METERS_PER_DEGREE,
  };
}

/** Zero inside the box. */
export function distanceToBoxMeters(box: Box, point: Point): number {
  return distanceMeters(point, {
    latitude: Math.min(box.north, Math.max(box.south, point.latitude)),
    longitude: spansLongitude(box, point.longitude) ? point.longitude : box[nearerEdge(box, point.longitude)],
  });
}

/** With its edges moved out to a grid, so that they do not show where the farthest photo was taken. */
export function roundedOutwards({ west, south, east, north }: Box, stepsPerDegree: number): Box {
  const down = (degrees: number): number => Math.floor(degrees * stepsPerDegree) / stepsPerDegree;
  return { west: down(west), south: down(south), east: -down(-east), north: -down(-north) };
}
