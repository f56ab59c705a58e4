import KDBush from 'kdbush';
import type { LocalFrame } from './local-frame.ts';
import { type Point, RADIANS_PER_DEGREE } from './point.ts';

/** On the site's flat map, in meters. */
export interface Place {
  east: number;
  north: number;
}

export interface PlaceColumns {
  east: ArrayLike<number>;
  north: ArrayLike<number>;
}

export type RowsNear = (east: number, north: number, radiusMeters: number) => number[];

export function placeOf({ east, north }: PlaceColumns, row: number): Place {
  return { east: east[row], north: north[row] };
}

export function metersBetween(from: Place, to: Place): number {
  return Math.sqrt((to.east - from.east) ** 2 + (to.north - from.north) ** 2);
}

export function indexPlaces({ east, north }: PlaceColumns, rows: number[]): RowsNear {
  const index = new KDBush(rows.length);
  for (const row of rows) index.add(east[row], north[row]);
  index.finish();
  return (x, y, radiusMeters) => index.within(x, y, radiusMeters).map((place) => rows[place]);
}

/** Finds places by their index in the list. */
export function indexList(places: Place[]): RowsNear {
  const columns = { east: places.map(({ east }) => east), north: places.map(({ north }) => north) };
  return indexPlaces(columns, [...places.keys()]);
}

/** One number for a square of a grid that covers the Earth, for squares of a meter or more. */
export function squareKey(east: number, north: number, sideMeters: number): number {
  return Math.round(east / sideMeters) * 2 ** 26 + Math.round(north / sideMeters);
}

/** Clockwise from north, from 0 up to 360. */
export function bearingDegrees(from: Place, to: Place): number {
  return (Math.atan2(to.east - from.east, to.north - from.north) / RADIANS_PER_DEGREE + 360) % 360;
}

export function placeAt(frame: LocalFrame, { latitude, longitude }: Point): Place {
  return { east: frame.eastMeters(longitude), north: frame.northMeters(latitude) };
}

export function meanPlace<Item extends Place>(
  places: Item[],
  weightOf: (place: Item) => number = () => 1,
): Place {
  let [east, north, total] = [0, 0, 0];
  for (const place of places) {
    const weight = weightOf(place);
    east += weight * place.east;
    north += weight * place.north;
    total += weight;
  }
  return { east: east / total, north: north / total };
}

/** The place this far from one on the way to another, or beyond it. */
export function placeToward(from: Place, to: Place, meters: number): Place {
  const share = meters / metersBetween(from, to);
  return {
    east: from.east + share * (to.east - from.east),
    north: from.north + share * (to.north - from.north),
  };
}
