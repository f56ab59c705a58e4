import type { Tour } from '../model/tour.ts';
import type { Move } from './move.ts';

/** 2-opt: reverses the visits `first` to `last`. */
export class Reversal implements Move<[first: number, last: number]> {
  #first = -1;
  #last = -1;

  evaluate(tour: Tour, first: number, last: number): number {
    if (tour.instance.hasWindows && !keepsWindows(tour, first, last)) return Infinity;
    const { next, previous, legAfter } = tour;
    const before = previous[first];
    let change = tour.leg(before, last) + tour.leg(first, next[last]) - legAfter[before] - legAfter[last];
    for (let place = first; place !== last; place = next[place]) {
      change += tour.leg(next[place], place) - legAfter[place];
    }
    this.#first = first;
    this.#last = last;
    return change;
  }

  apply(tour: Tour): void {
    const before = tour.previous[this.#first];
    for (let place = this.#first, following = tour.next[this.#last]; following !== this.#last;) {
      const upcoming = tour.next[place];
      tour.link(place, following);
      following = place;
      place = upcoming;
    }
    tour.link(before, this.#last);
  }
}

function keepsWindows(tour: Tour, first: number, last: number): boolean {
  const { instance, previous } = tour;
  tour.updateTimes();
  const before = previous[first];
  const following = tour.next[last];
  const latest = tour.latestArrival[following];
  let clock = tour.earliestLeave[before];
  for (let at = last, from = before; at !== before && clock <= latest; from = at, at = previous[at]) {
    clock = instance.windows.earliestBegin(at, clock + instance.leg(from, at)) + instance.minStay[at];
  }
  return clock + instance.leg(first, following) <= latest;
}
