import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { INSERTION } from '../parameters.ts';
import type { Move } from './move.ts';

/** Adds a place at its best slot, of those that keep to the windows and add no more than `maxDetourSeconds`. */
export class Insertion extends SearchPart implements Move<[place: number, maxDetourSeconds: number]> {
  /** The slot found: the place to follow. */
  after = -1;
  /** The seconds of detour that a unit of prize weighs, where prizes change with time. */
  prizeWeight = 0;
  /** The seconds of detour that a return to a cluster weighs. */
  returnSeconds = 0;
  /** When each visit is expected to end. Only `prizeWeight` needs it. */
  readonly leaveSeconds = new Float64Array(this.instance.size + 1);

  /** What a second more after each visit costs by moving the others to other times, in seconds of detour. */
  readonly shiftPrices = new Float64Array(this.instance.size + 1);
  /** The stay that the place is expected to get. Only `shiftPrices` needs it. */
  staySeconds = 0;

  #place = -1;
  #detourSeconds = 0;
  #bestCost = 0;

  /** Like `evaluate`, but in a long tour it takes constant time and may miss a slot. */
  evaluateNearby(tour: Tour, place: number, maxDetourSeconds: number): number {
    const { instance, next, previous, visited, legAfter } = tour;
    if (tour.count <= INSERTION.maxVisitsScanned) return this.evaluate(tour, place, maxDetourSeconds);
    if (instance.hasWindows) tour.updateTimes();
    this.after = -1;
    this.#bestCost = this.#detourSeconds = Infinity;
    const { neighbors } = this;
    const list = neighbors.of(place);
    let limit = maxDetourSeconds;
    for (let entry = list, seen = 0; entry < list + neighbors.count && seen < INSERTION.nearVisits; entry++) {
      const near = neighbors.places[entry];
      if (!visited[near]) continue;
      seen++;
      const before = previous[near];
      // Unless legs are asymmetric, a slot between two visits is met first at its nearer end, which bounds its legs.
      const leastLegs = 2 * neighbors.seconds[entry];
      if (leastLegs - legAfter[near] <= limit || next[near] === instance.end) {
        const behind = instance.leg(near, place) + instance.leg(place, next[near]) - legAfter[near];
        if (behind <= limit) this.#consider(tour, place, near, behind);
      }
      if (leastLegs - legAfter[before] <= limit || before === instance.start) {
        const ahead = instance.leg(before, place) + neighbors.seconds[entry] - legAfter[before];
        if (ahead <= limit) this.#consider(tour, place, before, ahead);
      }
      if (this.#bestCost < limit) limit = this.#bestCost;
    }
    return this.#detourSeconds;
  }

  evaluate(tour: Tour, place: number, maxDetourSeconds: number): number {
    const { instance, next, legAfter, earliestLeave, latestArrival } = tour;
    const { start, end, windows, hasWindows } = instance;
    this.after = -1;
    this.#bestCost = this.#detourSeconds = Infinity;
    if (hasWindows) tour.updateTimes();
    const stay = instance.minStay[place];
    const lastBegin = hasWindows ? windows.latestBegin(place, Infinity) : Infinity;
    const firstLeave = hasWindows ? windows.earliestBegin(place, 0) + stay : 0;
    for (let after = start; after !== end && earliestLeave[after] <= lastBegin; after = next[after]) {
      const there = instance.leg(after, place);
      const following = next[after];
      if (there - legAfter[after] > maxDetourSeconds || latestArrival[following] < firstLeave) continue;
      const legs = there + instance.leg(place, following);
      if (hasWindows && earliestLeave[after] + legs + stay > latestArrival[following]) continue;
      const detour = legs - legAfter[after];
      if (detour <= maxDetourSeconds && this.#leastCost(after, detour) < this.#bestCost)
        this.#consider(tour, place, after, detour);
    }
    return this.#detourSeconds;
  }

  apply(tour: Tour): void {
    tour.insert(this.#place, this.after);
  }

  expectedBegin({ instance }: Tour, place: number, after: number): number {
    const arrival = this.leaveSeconds[after] + instance.leg(after, place);
    const begin = instance.beginAt(place, arrival);
    // Earlier stays will be cut to catch the last window.
    return begin < Infinity ? begin : instance.windows.latestBegin(place, arrival);
  }

  /** A slot's cost before its prize and its returns, which can only add to it. */
  #leastCost(after: number, detourSeconds: number): number {
    return detourSeconds + (detourSeconds + this.staySeconds) * this.shiftPrices[after];
  }

  #consider(tour: Tour, place: number, after: number, detourSeconds: number): void {
    const { instance } = tour;
    let cost = this.#leastCost(after, detourSeconds);
    if (instance.hasWindows) {
      const following = tour.next[after];
      const arrival = tour.earliestLeave[after] + instance.leg(after, place);
      const begin = instance.windows.earliestBegin(place, arrival);
      if (begin + instance.minStay[place] + instance.leg(place, following) > tour.latestArrival[following])
        return;
    }
    if (this.prizeWeight > 0) {
      const prize = instance.prizeAt(place, this.expectedBegin(tour, place, after));
      cost += this.prizeWeight * (instance.peakPrize[place] - prize);
    }
    cost += this.returnSeconds * instance.crossingsVia(after, place, tour.next[after]);
    if (cost >= this.#bestCost || (this.after >= 0 && this.random.next() < INSERTION.blinkChance)) return;
    this.#bestCost = cost;
    this.#place = place;
    this.after = after;
    this.#detourSeconds = detourSeconds;
  }
}
