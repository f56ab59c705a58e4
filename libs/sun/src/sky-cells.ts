// A coarse grid over the sun's height and side, in which to count photographers. The clock is a poor index: 20:15 in
// Pisa is the golden hour in June and night in December. Model versions store counts by these cells, in this order.
import type { Sun } from './position.ts';

/** At and below this altitude there is one cell, the night, whatever the sun's side. */
const NIGHT_DEGREES = -10;
/** The altitudes of the other cells' middles: sunrise or sunset, a low sun and a high one. */
const RING_DEGREES = [0, 20, 50];
/** North, east, south and west. */
const SIDE_COUNT = 4;

export const NIGHT_CELL = 0;
export const SKY_CELL_COUNT = 1 + RING_DEGREES.length * SIDE_COUNT;

export function skyCell(ring: number, side: number): number {
  return ring < 0 ? NIGHT_CELL : 1 + ring * SIDE_COUNT + (side % SIDE_COUNT);
}

/** Divides a weight among the up to four cells around the sun, by nearness, and adds it to theirs. */
export function addToSkyCells(
  cells: number[],
  { altitudeDegrees, azimuthDegrees }: Sun,
  weight = 1,
): number[] {
  const ring = RING_DEGREES.findLastIndex((degrees) => degrees <= altitudeDegrees);
  const [below, above] = [RING_DEGREES[ring] ?? NIGHT_DEGREES, RING_DEGREES[ring + 1] ?? Infinity];
  const up = Math.max(0, (altitudeDegrees - below) / (above - below));
  const position = (azimuthDegrees / 360) * SIDE_COUNT;
  const side = Math.floor(position);
  const addToRing = (each: number, share: number): void => {
    cells[skyCell(each, side)] += share * (1 - position + side);
    cells[skyCell(each, side + 1)] += share * (position - side);
  };
  addToRing(ring, weight * (1 - up));
  if (up > 0) addToRing(ring + 1, weight * up);
  return cells;
}

export function emptySkyCells(): number[] {
  return Array<number>(SKY_CELL_COUNT).fill(0);
}
