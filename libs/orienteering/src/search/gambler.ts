import type { Random } from '@forage/random';
import type { Neighbors } from './neighbors.ts';
import type { Tour } from './tour.ts';

const MAX_CHANGES = 3;
const EXCURSION_CHANCE = 0.25;
const MAX_EXCURSION_VISITS = 8;
const REPLACE_CHANCE = 0.5;
const NEAREST_CHANCE = 0.5;
const SCRAMBLE_CHANCE = 0.3;
const SCRAMBLED_VISITS = 8;
const SCRAMBLE_ALONE_CHANCE = 0.5;

/**
 * Makes blind changes and leaves the exact value to judge them. Ranking by estimates would never choose some
 * good ones: a visit that pays by delaying the rest, one that costs by making them wait, a way round a gap.
 */
export class Gambler {
  readonly #neighbors: Neighbors;
  readonly #random: Random;

  constructor(neighbors: Neighbors, random: Random) {
    this.#neighbors = neighbors;
    this.#random = random;
  }

  run(tour: Tour): void {
    const random = this.#random;
    const { visitable, required, maxVisits, hasTimeFactors } = tour.instance;
    if (random.next() < EXCURSION_CHANCE) return this.#makeExcursion(tour);
    if (hasTimeFactors && random.next() < SCRAMBLE_CHANCE) {
      this.#scramble(tour);
      if (random.next() < SCRAMBLE_ALONE_CHANCE) return;
    }
    for (let changes = 1 + random.index(MAX_CHANGES); changes > 0; changes--) {
      const place = visitable[random.index(visitable.length)];
      const wasVisited = tour.visited[place];
      if (wasVisited) tour.remove(place);
      if (tour.count < maxVisits && (!wasVisited || required[place] || random.next() < 0.5)) {
        tour.insert(place, tour.placeAt(random.index(tour.count + 1)));
      }
    }
  }

  /** When prizes change with time, moving one visit shifts all later ones, so a good order may have no good neighbor. */
  #scramble(tour: Tour): void {
    const order = tour.toOrder();
    const first = this.#random.index(1 + Math.max(0, order.length - SCRAMBLED_VISITS));
    const stretch = order.slice(first, first + SCRAMBLED_VISITS);
    this.#random.shuffle(stretch);
    tour.load(order.toSpliced(first, stretch.length, ...stretch));
  }

  /** Hops from neighbor to neighbor until there is a way back. Where most legs have none, that is the only way in. */
  #makeExcursion(tour: Tour): void {
    const { instance } = tour;
    let here = tour.placeAt(this.#random.index(tour.count + 1));
    if (this.#random.next() < REPLACE_CHANCE) this.#dropAfter(tour, here);
    const following = tour.next[here];
    let hopsLeft = 1 + this.#random.index(MAX_EXCURSION_VISITS);
    while (
      tour.count < instance.maxVisits &&
      (hopsLeft-- > 0 || instance.leg(here, following) === Infinity)
    ) {
      const near = this.#drawNear(tour, here);
      if (near < 0) return;
      tour.insert(near, here);
      here = near;
    }
  }

  /** Makes room, for an excursion that fits only in place of other visits. */
  #dropAfter(tour: Tour, here: number): void {
    const { end, required } = tour.instance;
    for (let left = 1 + this.#random.index(MAX_EXCURSION_VISITS); left > 0; left--) {
      const place = tour.next[here];
      if (place === end || required[place]) return;
      tour.remove(place);
    }
  }

  #drawNear({ instance, visited }: Tour, place: number): number {
    const neighbors = this.#neighbors;
    const list = neighbors.of(place);
    let drawn = -1;
    for (let entry = list; entry < list + neighbors.count; entry++) {
      const near = neighbors.places[entry];
      if (visited[near] || instance.leg(place, near) === Infinity) continue;
      drawn = near;
      if (this.#random.next() < NEAREST_CHANCE) break;
    }
    return drawn;
  }
}
