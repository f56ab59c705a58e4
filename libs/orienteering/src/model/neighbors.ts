import type { Instance } from './instance.ts';

const MAX_NEIGHBORS = 24;

/**
 * Each place's nearest others, nearest first; where there are too few, the place itself fills the list. A list
 * is made when first asked for, because a walk needs few.
 */
export class Neighbors {
  readonly count: number;
  readonly places: Int32Array;

  readonly #listed: Uint8Array;
  readonly #seconds = new Float64Array(MAX_NEIGHBORS + 1);

  constructor(readonly instance: Instance) {
    this.count = Math.min(MAX_NEIGHBORS, instance.visitable.length);
    this.places = new Int32Array(instance.size * this.count);
    this.#listed = new Uint8Array(instance.size);
  }

  /** Where the list of `place` begins in `places`. */
  of(place: number): number {
    if (this.#listed[place] === 0) this.#list(place);
    return place * this.count;
  }

  #list(place: number): void {
    const { instance, count, places } = this;
    const seconds = this.#seconds;
    const first = place * count;
    let filled = 0;
    for (const other of instance.visitable) {
      const leg = other === place ? Infinity : instance.leg(place, other);
      if (filled === count && leg >= seconds[count - 1]) continue;
      let rank = filled < count ? filled++ : count - 1;
      for (; rank > 0 && seconds[rank - 1] > leg; rank--) {
        seconds[rank] = seconds[rank - 1];
        places[first + rank] = places[first + rank - 1];
      }
      seconds[rank] = leg;
      places[first + rank] = other;
    }
    this.#listed[place] = 1;
  }
}
