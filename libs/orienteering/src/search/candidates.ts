import type { Random } from '@forage/random';
import type { Neighbors } from './neighbors.ts';
import type { Objective } from './objective.ts';
import { PlaceSet } from './place-set.ts';
import type { Tour } from './tour.ts';

const SHUFFLE_CHANCE = 0.25;
const BY_RATE_CHANCE = 0.7;
const RATE_NOISE = 0.7;
const DRAWS_FOR_A_STRANGER = 3;

/** The places that one repair tries to insert, in the order it tries them. */
export class Candidates extends PlaceSet {
  readonly #neighbors: Neighbors;
  readonly #objective: Objective;
  readonly #random: Random;
  readonly #keys: Float64Array;

  constructor(neighbors: Neighbors, objective: Objective, random: Random) {
    super(neighbors.instance.size);
    this.#neighbors = neighbors;
    this.#objective = objective;
    this.#random = random;
    this.#keys = new Float64Array(neighbors.instance.size);
  }

  /** Adds those not visited among the `count` nearest places that could pay. */
  addNear({ instance, visited }: Tour, place: number, count: number): void {
    const neighbors = this.#neighbors;
    const { minRate } = this.#objective;
    const list = neighbors.of(place);
    for (let entry = list, left = count; entry < list + neighbors.count && left > 0; entry++) {
      const near = neighbors.places[entry];
      if (instance.peakRate[near] < minRate) continue;
      left--;
      if (!visited[near]) this.add(near);
    }
  }

  /** A place from anywhere that is not visited and most likely could pay, or -1. */
  drawStranger({ instance, visited }: Tour): number {
    const { visitable, peakRate } = instance;
    let place = -1;
    for (let draw = 0; draw < DRAWS_FOR_A_STRANGER; draw++) {
      place = visitable[this.#random.index(visitable.length)];
      if (!visited[place] && peakRate[place] >= this.#objective.minRate) break;
    }
    return visited[place] ? -1 : place;
  }

  /** At random, outward from one of them, or roughly by worth for each second of a stay and a typical leg. */
  arrange(legSeconds: number): void {
    const { places, count } = this;
    const random = this.#random;
    if (count === 0 || random.next() < SHUFFLE_CHANCE) return random.shuffle(places, count);
    this.#sort(random.next() < BY_RATE_CHANCE ? -1 : places[random.index(count)], legSeconds);
  }

  arrangeOutwardFrom(center: number): void {
    this.#sort(center, 0);
  }

  /** By the leg from `center`, or by rate when that is -1. */
  #sort(center: number, legSeconds: number): void {
    const { places, count } = this;
    const { instance } = this.#neighbors;
    const random = this.#random;
    const keys = this.#keys;
    for (let sorted = 0; sorted < count; sorted++) {
      const place = places[sorted];
      const key =
        center < 0
          ? (-instance.peakWorth[place] * (1 + RATE_NOISE * random.next())) /
            (instance.minStay[place] + legSeconds || 1)
          : instance.leg(center, place);
      let rank = sorted;
      for (; rank > 0 && keys[rank - 1] > key; rank--) {
        keys[rank] = keys[rank - 1];
        places[rank] = places[rank - 1];
      }
      keys[rank] = key;
      places[rank] = place;
    }
  }
}
