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

/** Whether the tour would meet every window, and the budget, after the reversal. */
export function reversalKeepsWindows(tour: Tour, first: number, last: number): boolean {
  const { instance, previous } = tour;
  tour.updateTimes();
  const before = previous[first];
  const following = tour.next[last];
  const latest = tour.latestArrival[following];
  let clock = tour.earliestLeave[before];
  for (
    let place = last, from = before;
    place !== before && clock <= latest;
    from = place, place = previous[place]
  ) {
    clock =
      instance.windows.earliestBegin(place, clock + instance.leg(from, place)) + instance.minStay[place];
  }
  return clock + instance.leg(first, following) <= latest;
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
