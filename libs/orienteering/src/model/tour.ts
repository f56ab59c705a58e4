import type { Instance } from './instance.ts';

/**
 * The route that the search edits: a doubly linked list from the start to the end, with arrays that go by
 * place. It may be infeasible. Its times assume the shortest stays.
 */
export class Tour {
  readonly next: Int32Array;
  readonly previous: Int32Array;
  /** The start and the end count as visited. */
  readonly visited: Uint8Array;
  readonly legAfter: Float64Array;
  /** With windows, the soonest each place can be left, and the last arrival that keeps the rest feasible. */
  readonly earliestLeave: Float64Array;
  readonly latestArrival: Float64Array;
  count = 0;
  requiredCount = 0;
  /** Legs and shortest stays, without waiting. */
  busySeconds = 0;
  peakWorth = 0;

  readonly #memory: Uint8Array;
  readonly #order: Int32Array;
  /** Stands for Infinity in sums, which must survive taking a leg out again. */
  readonly #noWaySeconds: number;
  #timesAreStale = true;

  constructor(readonly instance: Instance) {
    const slots = instance.size + 1;
    const buffer = new ArrayBuffer(17 * slots);
    this.legAfter = new Float64Array(buffer, 0, slots);
    this.next = new Int32Array(buffer, 8 * slots, slots);
    this.previous = new Int32Array(buffer, 12 * slots, slots);
    this.visited = new Uint8Array(buffer, 16 * slots, slots);
    this.#memory = new Uint8Array(buffer);
    this.#order = new Int32Array(slots);
    this.earliestLeave = new Float64Array(slots);
    this.latestArrival = new Float64Array(slots);
    this.#noWaySeconds = 2 * instance.budgetSeconds + 1;
    this.load([]);
  }

  load(order: readonly number[]): void {
    const { start, end } = this.instance;
    this.#memory.fill(0);
    this.count = this.requiredCount = this.busySeconds = this.peakWorth = 0;
    this.visited[start] = this.visited[end] = 1;
    this.link(start, end);
    for (const place of order) this.insert(place, this.previous[end]);
  }

  copy(other: Tour): void {
    this.#memory.set(other.#memory);
    this.count = other.count;
    this.requiredCount = other.requiredCount;
    this.busySeconds = other.busySeconds;
    this.peakWorth = other.peakWorth;
    this.#timesAreStale = true;
  }

  /** The visits in order, in an array that the next call writes over. */
  list(): Int32Array {
    const { next, count } = this;
    const order = this.#order;
    for (let position = 0, place = this.instance.start; position < count; position++) {
      order[position] = place = next[place];
    }
    return order;
  }

  toOrder(): number[] {
    return Array.from(this.list().subarray(0, this.count));
  }

  /** The start is at position 0. */
  placeAt(position: number): number {
    let place = this.instance.start;
    for (let steps = position; steps > 0; steps--) place = this.next[place];
    return place;
  }

  leg(from: number, to: number): number {
    const seconds = this.instance.leg(from, to);
    return seconds < this.#noWaySeconds ? seconds : this.#noWaySeconds;
  }

  /** Replaces the leg out of `from`. The caller must leave the list whole. */
  link(from: number, to: number): void {
    const seconds = this.leg(from, to);
    this.busySeconds += seconds - this.legAfter[from];
    this.legAfter[from] = seconds;
    this.next[from] = to;
    this.previous[to] = from;
    this.#timesAreStale = true;
  }

  insert(place: number, after: number): void {
    this.link(place, this.next[after]);
    this.link(after, place);
    this.visited[place] = 1;
    this.#tally(place, 1);
  }

  remove(place: number): void {
    this.link(this.previous[place], this.next[place]);
    this.busySeconds -= this.legAfter[place];
    this.legAfter[place] = 0;
    this.visited[place] = 0;
    this.#tally(place, -1);
  }

  /** Brings `earliestLeave` and `latestArrival` up to date, and says whether every window and the budget hold. */
  updateTimes(): boolean {
    const { next, previous, legAfter, earliestLeave, latestArrival } = this;
    const { start, end, windows, minStay, budgetSeconds } = this.instance;
    if (this.#timesAreStale) {
      this.#timesAreStale = false;
      let clock = legAfter[start];
      for (let place = next[start]; place !== end; place = next[place]) {
        clock = earliestLeave[place] = windows.earliestBegin(place, clock) + minStay[place];
        clock += legAfter[place];
      }
      earliestLeave[end] = clock;
      clock = latestArrival[end] = budgetSeconds;
      for (let place = previous[end]; place !== start; place = previous[place]) {
        clock = latestArrival[place] = windows.latestBegin(place, clock - legAfter[place] - minStay[place]);
      }
    }
    return earliestLeave[end] <= budgetSeconds;
  }

  #tally(place: number, sign: number): void {
    const { instance } = this;
    this.count += sign;
    this.requiredCount += sign * instance.required[place];
    this.busySeconds += sign * instance.minStay[place];
    this.peakWorth += sign * instance.peakWorth[place];
  }
}
