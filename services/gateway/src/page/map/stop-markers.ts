// Which stops share a marker.
import type { Pixel } from './label-layout.ts';

export interface ShownStop {
  /** Empty for a break. */
  sightId: string;
  pixel: Pixel;
}

/** Nearer than this, the views of a sight share a marker. */
const VIEW_PIXELS = 22;
/** From afar, stops this near share one whatever their sights. */
const HEAP_PIXELS = 14;

/** Groups of indices into the stops. From afar a sight is one marker; a break always has its own. */
export function groupStops(stops: ShownStop[], isFar: boolean): number[][] {
  const groups: number[][] = [];
  for (const [index, { sightId, pixel }] of stops.entries()) {
    const pixelsTo = ([first]: number[]): number =>
      Math.hypot(stops[first].pixel.x - pixel.x, stops[first].pixel.y - pixel.y);
    const ofSights = sightId ? groups.filter(([first]) => stops[first].sightId) : [];
    const group =
      ofSights.find(
        (each) =>
          each.some((other) => stops[other].sightId === sightId) && (isFar || pixelsTo(each) < VIEW_PIXELS),
      ) ?? ofSights.find((each) => isFar && pixelsTo(each) < HEAP_PIXELS);
    if (group) group.push(index);
    else groups.push([index]);
  }
  return groups;
}

/** Such as "4", "4–7" or "4, 9". Where that would be long, "4+". */
export function markerText(numbers: number[]): string {
  const [first, last] = [numbers[0], numbers.at(-1)!];
  if (numbers.length === 1) return String(first);
  if (last - first === numbers.length - 1) return `${first}–${last}`;
  return numbers.length === 2 ? `${first}, ${last}` : `${first}+`;
}
