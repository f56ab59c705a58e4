import type { Tour } from '../search/tour.ts';

/** The travel that leaving out a visit saves. `Tour.remove` applies it. */
export function evaluateRemoval(tour: Tour, place: number): number {
  const before = tour.previous[place];
  return tour.legAfter[before] + tour.legAfter[place] - tour.leg(before, tour.next[place]);
}
