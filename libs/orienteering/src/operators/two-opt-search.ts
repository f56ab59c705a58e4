import { PlaceSet } from '../model/place-set.ts';
import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { Reversal } from '../moves/reversal.ts';

/** A saving under this share of the tour may be a rounding error, which could cycle for ever. */
const MIN_SAVING = 1e-10;

/** Shortens a tour by 2-opt, looking only around pending places (Bentley's don't-look bits, 1992). */
export class TwoOptSearch extends SearchPart {
  readonly pending = new PlaceSet(this.instance.size + 1);

  readonly #reversal = new Reversal();
  readonly #positions = new Int32Array(this.instance.size + 1);
  #positionsAreStale = true;

  run(tour: Tour): void {
    const { start, end } = tour.instance;
    this.#positionsAreStale = true;
    while (this.pending.count > 0) {
      const place = this.pending.pop();
      if (!tour.visited[place] || place === end) continue;
      if (!this.#shorten(tour, place, true) && place !== start) this.#shorten(tour, place, false);
    }
  }

  /** Tries to replace the leg out of `place`, or the one into it, by a shorter one to a neighbor. */
  #shorten(tour: Tour, place: number, outward: boolean): boolean {
    const { previous, next, legAfter, visited } = tour;
    const { neighbors } = this;
    const cut = outward ? place : previous[place];
    const list = neighbors.of(place);
    for (let entry = list; entry < list + neighbors.count; entry++) {
      const near = neighbors.places[entry];
      const saving = legAfter[cut] - neighbors.seconds[entry];
      if (saving <= 0) break;
      if (!visited[near] || near === place) continue;
      const otherCut = outward ? near : previous[near];
      // Either order of the cuts gives this saving when legs are the same both ways. The true one decides.
      const closing = outward
        ? this.#between(tour, next[cut], next[near])
        : this.#between(tour, cut, otherCut);
      if (saving + legAfter[otherCut] > closing && this.#reverseBetween(tour, cut, otherCut)) return true;
    }
    return false;
  }

  #between({ instance }: Tour, one: number, other: number): number {
    return one === instance.end || other === instance.start
      ? instance.leg(other, one)
      : instance.leg(one, other);
  }

  #reverseBetween(tour: Tour, cut: number, otherCut: number): boolean {
    if (this.#positionsAreStale) this.#number(tour);
    const inOrder = this.#positions[cut] < this.#positions[otherCut];
    const first = tour.next[inOrder ? cut : otherCut];
    const last = inOrder ? otherCut : cut;
    if (this.#reversal.evaluate(tour, first, last) >= -MIN_SAVING * (tour.busySeconds + 1)) return false;
    this.#reversal.apply(tour);
    this.#positionsAreStale = true;
    this.pending.add(tour.previous[last]);
    this.pending.add(last);
    this.pending.add(first);
    this.pending.add(tour.next[first]);
    return true;
  }

  #number({ instance, next, count }: Tour): void {
    for (let position = 1, place = instance.start; position <= count; position++) {
      place = next[place];
      this.#positions[place] = position;
    }
    this.#positionsAreStale = false;
  }
}
