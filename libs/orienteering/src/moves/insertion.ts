import type { Random } from '@forage/random';
import type { Neighbors } from '../search/neighbors.ts';
import type { Tour } from '../search/tour.ts';

/** In a longer tour, a place is tried only beside its nearest visits. */
const MAX_VISITS_SCANNED = 32;
const NEAR_VISITS = 10;
/** The chance of overlooking a better slot (Christiaens and Vanden Berghe, 2020). */
const BLINK_CHANCE = 0.02;

/** Finds the best slot for a place. `Tour.insert` applies it. */
export class Insertion {
  /** The slot found: the place to follow, and the travel it adds. */
  after = -1;
  detourSeconds = 0;
  /** The seconds of detour that a unit of prize weighs, where prizes change with time. */
  prizeWeight = 0;
  /** When each visit is expected to end. Only `prizeWeight` needs it. */
  readonly leaveSeconds: Float64Array;

  readonly #neighbors: Neighbors;
  readonly #random: Random;
  #bestCost = 0;

  constructor(neighbors: Neighbors, random: Random) {
    this.#neighbors = neighbors;
    this.#random = random;
    this.leaveSeconds = new Float64Array(neighbors.instance.size + 1);
  }

  /** Like `evaluateEverywhere`, but in a long tour it takes constant time and may miss a slot. */
  evaluate(tour: Tour, place: number, maxDetourSeconds: number): boolean {
    const { instance, next, previous, visited, legAfter } = tour;
    if (tour.count <= MAX_VISITS_SCANNED) return this.evaluateEverywhere(tour, place, maxDetourSeconds);
    if (instance.hasWindows) tour.updateTimes();
    this.after = -1;
    this.#bestCost = Infinity;
    const neighbors = this.#neighbors;
    const list = neighbors.of(place);
    for (let entry = list, seen = 0; entry < list + neighbors.count && seen < NEAR_VISITS; entry++) {
      const near = neighbors.places[entry];
      if (!visited[near]) continue;
      seen++;
      const before = previous[near];
      const behind = instance.leg(near, place) + instance.leg(place, next[near]) - legAfter[near];
      if (behind <= maxDetourSeconds && behind < this.#bestCost) this.#consider(tour, place, near, behind);
      const ahead = instance.leg(before, place) + instance.leg(place, near) - legAfter[before];
      if (ahead <= maxDetourSeconds && ahead < this.#bestCost) this.#consider(tour, place, before, ahead);
    }
    return this.after >= 0;
  }

  /** Says whether a slot keeps to the windows and adds no more than `maxDetourSeconds` of travel. */
  evaluateEverywhere(tour: Tour, place: number, maxDetourSeconds: number): boolean {
    const { instance, next, legAfter, earliestLeave, latestArrival } = tour;
    const { start, end, windows, hasWindows } = instance;
    this.after = -1;
    this.#bestCost = Infinity;
    if (hasWindows) tour.updateTimes();
    const stay = instance.minStay[place];
    const lastBegin = hasWindows ? windows.latestBegin(place, Infinity) : Infinity;
    const firstLeave = hasWindows ? windows.earliestBegin(place, 0) + stay : 0;
    for (let after = start; after !== end && earliestLeave[after] <= lastBegin; after = next[after]) {
      const following = next[after];
      if (latestArrival[following] < firstLeave) continue;
      const legs = instance.leg(after, place) + instance.leg(place, following);
      if (hasWindows && earliestLeave[after] + legs + stay > latestArrival[following]) continue;
      const detour = legs - legAfter[after];
      if (detour <= maxDetourSeconds && detour < this.#bestCost) this.#consider(tour, place, after, detour);
    }
    return this.after >= 0;
  }

  expectedBegin({ instance }: Tour, place: number, after: number): number {
    const arrival = this.leaveSeconds[after] + instance.leg(after, place);
    const begin = instance.beginAt(place, arrival);
    // Earlier stays will be cut to catch the last window.
    return begin < Infinity ? begin : instance.windows.latestBegin(place, arrival);
  }

  #consider(tour: Tour, place: number, after: number, detourSeconds: number): void {
    const { instance } = tour;
    let cost = detourSeconds;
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
    if (cost >= this.#bestCost || (this.after >= 0 && this.#random.next() < BLINK_CHANCE)) return;
    this.#bestCost = cost;
    this.after = after;
    this.detourSeconds = detourSeconds;
  }
}
