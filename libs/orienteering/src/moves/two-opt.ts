import type { Tour } from '../search/tour.ts';

/** The change in busy seconds from reversing the visits `first` to `last`. */
export function evaluateReversal(tour: Tour, first: number, last: number): number {
  const { next, previous, legAfter } = tour;
  const before = previous[first];
  let change = tour.leg(before, last) + tour.leg(first, next[last]) - legAfter[before] - legAfter[last];
  for (let place = first; place !== last; place = next[place]) {
    change += tour.leg(next[place], place) - legAfter[place];
  }
  return change;
}

export function applyReversal(tour: Tour, first: number, last: number): void {
  const before = tour.previous[first];
  let following = tour.next[last];
  for (let place = first; following !== last;) {
    const upcoming = tour.next[place];
    tour.link(place, following);
    following = place;
    place = upcoming;
  }
  tour.link(before, last);
}
