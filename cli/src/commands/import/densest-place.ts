import { isOnEarth, type Point } from '@forage/geo';

const CELL_DEGREES = 0.1;

/** The middle of the places in the fullest cell of a grid. Undefined when there are none. */
export function densestPlace(places: Point[]): Point | undefined {
  const cells = new Map<string, Point[]>();
  let fullest: Point[] = [];
  for (const place of places.filter(isOnEarth)) {
    const key = `${Math.floor(place.latitude / CELL_DEGREES)} ${Math.floor(place.longitude / CELL_DEGREES)}`;
    const cell = cells.get(key) ?? [];
    cells.set(key, cell);
    if (cell.push(place) > fullest.length) fullest = cell;
  }
  return fullest.sort((first, second) => first.latitude - second.latitude)[fullest.length >> 1];
}
