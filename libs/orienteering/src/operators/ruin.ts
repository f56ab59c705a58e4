import { PlaceSet } from '../model/place-set.ts';
import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { RUIN } from '../parameters.ts';

/** Removes strings of consecutive visits that pass near one another (Christiaens and Vanden Berghe, 2020). */
export class Ruin extends SearchPart {
  readonly removed = new PlaceSet(this.instance.size);
  /** The places that a string followed. */
  readonly cuts = new PlaceSet(this.instance.size);

  /** Ruins the tour around `center`, or around a random visit when that is -1. */
  run(tour: Tour, center: number): void {
    const { random, neighbors } = this;
    const { share, least, most } = RUIN.string;
    this.removed.clear();
    this.cuts.clear();
    if (tour.count === 0) return;
    if (random.next() < RUIN.longStringChance) {
      return this.#removeString(
        tour,
        this.#randomVisit(tour),
        Math.max(RUIN.longStringShare * tour.count, most),
      );
    }
    const maxVisits = Math.min(most, Math.max(least, share * tour.count));
    let strings = 1 + random.index(RUIN.maxStrings);
    if (center < 0) {
      center = this.#randomVisit(tour);
      this.#removeString(tour, center, maxVisits);
      strings--;
    }
    const list = neighbors.of(center);
    for (let entry = list; entry < list + neighbors.count && strings > 0; entry++) {
      if (!tour.visited[neighbors.places[entry]]) continue;
      this.#removeString(tour, neighbors.places[entry], maxVisits);
      strings--;
    }
    if (tour.count > 0 && random.next() < RUIN.secondCenterChance) {
      this.#removeString(tour, this.#randomVisit(tour), maxVisits);
    }
  }

  #removeString(tour: Tour, through: number, maxVisits: number): void {
    const { start, end } = tour.instance;
    const length = 1 + this.random.index(maxVisits);
    let cut = tour.previous[through];
    for (let back = this.random.index(length); back > 0 && cut !== start; back--) cut = tour.previous[cut];
    this.cuts.add(cut);
    for (let left = length; left > 0 && tour.next[cut] !== end; left--) {
      this.removed.add(tour.next[cut]);
      tour.remove(tour.next[cut]);
    }
  }

  #randomVisit(tour: Tour): number {
    const { visited, count } = tour;
    const { visitable } = tour.instance;
    // Drawing among all places takes size / count tries, and walking the list count / 2 steps.
    while (count * count > 8 * visitable.length) {
      const place = visitable[this.random.index(visitable.length)];
      if (visited[place]) return place;
    }
    return tour.placeAt(1 + this.random.index(count));
  }
}
