import { PlaceSet } from '../model/place-set.ts';
import type { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { RECREATE } from '../parameters.ts';

/** The places that one repair tries to insert, in the order it tries them. */
export class Candidates extends PlaceSet {
  readonly #keys: Float64Array;
  #minRate = 0;

  constructor(private readonly search: SearchPart) {
    super(search.instance.size);
    this.#keys = new Float64Array(search.instance.size);
  }

  /** Starts again, with places that could earn at least this much a second. */
  reset(minRate: number): void {
    this.clear();
    this.#minRate = minRate;
  }

  /** Adds those not visited among the `count` nearest places that could pay. */
  addNear({ instance, visited }: Tour, place: number, count: number): void {
    const { neighbors } = this.search;
    const list = neighbors.of(place);
    for (let entry = list, left = count; entry < list + neighbors.count && left > 0; entry++) {
      const near = neighbors.places[entry];
      if (instance.peakRate[near] < this.#minRate) continue;
      left--;
      if (!visited[near]) this.add(near);
    }
  }

  /** A place from anywhere that is not visited and most likely could pay, or -1. */
  drawUnvisited({ instance, visited }: Tour): number {
    const { visitable, peakRate } = instance;
    let place = -1;
    for (let draw = 0; draw < RECREATE.randomPlaces.draws; draw++) {
      place = visitable[this.search.random.index(visitable.length)];
      if (!visited[place] && peakRate[place] >= this.#minRate) break;
    }
    return visited[place] ? -1 : place;
  }

  /** At random, outward from one of them, or roughly by worth for each second of a stay and a typical leg. */
  arrange(legSeconds: number): void {
    const { places, count } = this;
    const { random } = this.search;
    if (count === 0 || random.next() < RECREATE.shuffleChance) return random.shuffle(places, count);
    this.sort(random.next() < RECREATE.byRateChance ? -1 : places[random.index(count)], legSeconds);
  }

  /** By the leg from `center`, or by rate when that is -1. */
  sort(center: number, legSeconds = 0): void {
    const { places, count } = this;
    const { instance, random } = this.search;
    const keys = this.#keys;
    for (let sorted = 0; sorted < count; sorted++) {
      const place = places[sorted];
      const key =
        center < 0
          ? (-instance.peakWorth[place] * (1 + RECREATE.rateNoise * random.next())) /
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
