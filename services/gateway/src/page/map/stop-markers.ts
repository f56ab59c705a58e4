// Which stops share a marker.
import type { Pixel } from './label-layout.ts';

export interface ShownStop {
  /** Empty for a break. */
  sightId: string;
  pixel: Pixel;
}

/** Nearer than this, the views of a sight share a marker. */
const VIEW_PIXELS = { close: 22, far: 64 };
/** From afar, stops this near share one whatever their sights. */
const OVERLAP_PIXELS = 18;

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
          each.some((other) => stops[other].sightId === sightId) &&
          pixelsTo(each) < VIEW_PIXELS[isFar ? 'far' : 'close'],
      ) ?? ofSights.find((each) => isFar && pixelsTo(each) < OVERLAP_PIXELS);
    if (group) group.push(index);
    else groups.push([index]);
  }
  return groups;
}

/** Such as "4", "4–7" or "4–5, 9". It stops after two runs of numbers. */
export function markerText(numbers: number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  const runs = firsts.map((first, run) => (first === lasts[run] ? `${first}` : `${first}–${lasts[run]}`));
  return runs.slice(0, 2).join(', ') + (runs.length > 2 ? '…' : '');
}
