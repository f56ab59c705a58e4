import type { Random } from '@forage/random';
import type { Neighbors } from './neighbors.ts';
import { PlaceSet } from './place-set.ts';
import type { Tour } from './tour.ts';

const MAX_STRINGS = 3;
/** A string is at most this share of the tour, kept between these two lengths. */
const MAX_STRING_VISITS = 8;
const MAX_STRING_SHARE = 0.12;
const MIN_STRING_LIMIT = 3;
const LONG_STRING_CHANCE = 0.05;
const MAX_LONG_STRING_SHARE = 0.4;
const SECOND_SITE_CHANCE = 0.2;

/** Removes strings of consecutive visits that pass near one another (Christiaens and Vanden Berghe, 2020). */
export class Ruin {
  readonly removed: PlaceSet;
  /** The places that a string followed. */
  readonly stumps: PlaceSet;

  readonly #neighbors: Neighbors;
  readonly #random: Random;

  constructor(neighbors: Neighbors, random: Random) {
    this.removed = new PlaceSet(neighbors.instance.size);
    this.stumps = new PlaceSet(neighbors.instance.size);
    this.#neighbors = neighbors;
    this.#random = random;
  }

  /** Ruins the tour around `center`, or around a random visit when that is -1. */
  run(tour: Tour, center: number): void {
    const random = this.#random;
    this.removed.clear();
    this.stumps.clear();
    if (tour.count === 0) return;
    if (random.next() < LONG_STRING_CHANCE) {
      this.#removeString(
        tour,
        this.#randomVisit(tour),
        Math.max(MAX_LONG_STRING_SHARE * tour.count, MAX_STRING_VISITS),
      );
      return;
    }
    const maxVisits = Math.min(MAX_STRING_VISITS, Math.max(MIN_STRING_LIMIT, MAX_STRING_SHARE * tour.count));
    let strings = 1 + random.index(MAX_STRINGS);
    if (center < 0) {
      center = this.#randomVisit(tour);
      this.#removeString(tour, center, maxVisits);
      strings--;
    }
    const neighbors = this.#neighbors;
    const list = neighbors.of(center);
    for (let entry = list; entry < list + neighbors.count && strings > 0; entry++) {
      if (!tour.visited[neighbors.places[entry]]) continue;
      this.#removeString(tour, neighbors.places[entry], maxVisits);
      strings--;
    }
    if (tour.count > 0 && random.next() < SECOND_SITE_CHANCE) {
      this.#removeString(tour, this.#randomVisit(tour), maxVisits);
    }
  }

  #removeString(tour: Tour, through: number, maxVisits: number): void {
    const { start, end } = tour.instance;
    const length = 1 + this.#random.index(maxVisits);
    let stump = tour.previous[through];
    for (let back = this.#random.index(length); back > 0 && stump !== start; back--)
      stump = tour.previous[stump];
    this.stumps.add(stump);
    for (let left = length; left > 0 && tour.next[stump] !== end; left--) {
      this.removed.add(tour.next[stump]);
      tour.remove(tour.next[stump]);
    }
  }

  #randomVisit(tour: Tour): number {
    const { visited, count } = tour;
    const { visitable } = tour.instance;
    // Drawing among all places takes size / count tries, and walking the list count / 2 steps.
    while (count * count > 8 * visitable.length) {
      const place = visitable[this.#random.index(visitable.length)];
      if (visited[place]) return place;
    }
    return tour.placeAt(1 + this.#random.index(count));
  }
}
