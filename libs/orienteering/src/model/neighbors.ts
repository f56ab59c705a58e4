import type { Instance } from './instance.ts';

const MAX_NEIGHBORS = 24;

/**
 * Each place's nearest others, nearest first; where there are too few, the place itself fills the list. A list
 * is made when first asked for, because a walk needs few.
 */
export class Neighbors {
  readonly count: number;
  readonly places: Int32Array;
  /** The leg to each of `places`. */
  readonly seconds: Float64Array;

  readonly #listed: Uint8Array;

  constructor(readonly instance: Instance) {
    this.count = Math.min(MAX_NEIGHBORS, instance.visitable.length);
    this.places = new Int32Array(instance.size * this.count);
    this.seconds = new Float64Array(this.places.length);
    this.#listed = new Uint8Array(instance.size);
  }

  /** Where the list of `place` begins in `places`. */
  of(place: number): number {
    if (this.#listed[place] === 0) this.#list(place);
    return place * this.count;
  }

  #list(place: number): void {
    const { instance, count, places, seconds } = this;
    const first = place * count;
    const last = first + count - 1;
    let filled = first;
    for (const other of instance.visitable) {
      const leg = other === place ? Infinity : instance.leg(place, other);
      if (filled > last && leg >= seconds[last]) continue;
      let entry = filled > last ? last : filled++;
      for (; entry > first && seconds[entry - 1] > leg; entry--) {
        seconds[entry] = seconds[entry - 1];
        places[entry] = places[entry - 1];
      }
      seconds[entry] = leg;
      places[entry] = other;
    }
    this.#listed[place] = 1;
  }
}
