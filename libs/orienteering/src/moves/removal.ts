import type { Tour } from '../model/tour.ts';
import type { Move } from './move.ts';

/** Leaves out a visit. */
export class Removal implements Move<[place: number]> {
  #place = -1;

  evaluate(tour: Tour, place: number): number {
    const before = tour.previous[place];
    this.#place = place;
    return tour.leg(before, tour.next[place]) - (tour.legAfter[before] + tour.legAfter[place]);
  }

  apply(tour: Tour): void {
    tour.remove(this.#place);
  }
}
