import type { Instance } from '../model/instance.ts';
import type { Route } from '../problem.ts';

/** An order with its stays, and the times and worth that follow from them. Arrays go by position. */
export class Schedule {
  count = 0;
  readonly order: Int32Array;
  /** The leg into each visit, and at `count` the leg to the end. */
  readonly legs: Float64Array;
  readonly kept: Float64Array;
  readonly stays: Float64Array;
  readonly begins: Float64Array;
  readonly worths: Float64Array;
  endSeconds = 0;
  value = -Infinity;

  readonly #visited: Uint8Array;
  #returnCost = 0;

  constructor(readonly instance: Instance) {
    const { size } = instance;
    this.order = new Int32Array(size);
    this.legs = new Float64Array(size);
    this.kept = new Float64Array(size);
    this.stays = new Float64Array(size);
    this.begins = new Float64Array(size);
    this.worths = new Float64Array(size);
    this.#visited = new Uint8Array(size);
  }

  /** An order with its shortest stays, not yet timed. */
  static of(instance: Instance, order: readonly number[]): Schedule {
    const schedule = new Schedule(instance);
    schedule.load(Int32Array.from(order), order.length);
    return schedule;
  }

  /** Takes the first `count` places of `order`, each with its shortest stay. */
  load(order: Int32Array, count: number): void {
    const { instance } = this;
    const visited = this.#visited;
    this.count = count;
    let previous = instance.start;
    for (let position = 0; position < count; position++) {
      const place = order[position];
      this.order[position] = place;
      this.legs[position] = instance.leg(previous, place);
      this.stays[position] = instance.minStay[place];
      visited[place] = 1;
      previous = place;
    }
    this.legs[count] = instance.leg(previous, instance.end);
    for (let position = 0; position < count; position++) {
      this.kept[position] = instance.overlaps.keptShare(order[position], visited);
    }
    for (let position = 0; position < count; position++) visited[order[position]] = 0;
    if (instance.costPerReturn > 0) this.#returnCost = instance.costPerReturn * this.#countReturns();
  }

  #countReturns(): number {
    const { order, count } = this;
    const { cluster } = this.instance;
    const entered = this.#visited;
    let returns = 0;
    for (let position = 0, last = -1; position < count; position++) {
      const here = cluster[order[position]];
      if (here === last) continue;
      returns += entered[here];
      entered[here] = 1;
      last = here;
    }
    entered.fill(0);
    return returns;
  }

  /** Works out the times from the stays, and says whether they keep to the windows and the budget. */
  time(): boolean {
    const { instance, order, legs, stays, begins, count } = this;
    let clock = 0;
    for (let position = 0; position < count; position++) {
      clock = instance.beginAt(order[position], clock + legs[position]);
      begins[position] = clock;
      clock += stays[position];
    }
    this.endSeconds = clock + legs[count];
    return this.endSeconds <= instance.budgetSeconds;
  }

  /** The exact value at the times last worked out. */
  score(): number {
    const { instance, order, kept, stays, begins, worths } = this;
    let total = 0;
    for (let position = 0; position < this.count; position++) {
      const place = order[position];
      worths[position] =
        kept[position] * instance.prizeAt(place, begins[position]) * instance.gain(place, stays[position]);
      total += worths[position];
    }
    this.value =
      total -
      instance.costPerSecond * this.endSeconds -
      instance.costPerVisit * this.count -
      this.#returnCost;
    return this.value;
  }

  toRoute(marginalRate: number): Route {
    const { order, legs, stays, begins, worths } = this;
    const visits = Array.from({ length: this.count }, (_, position) => ({
      place: order[position],
      arriveSeconds: (position === 0 ? 0 : begins[position - 1] + stays[position - 1]) + legs[position],
      beginSeconds: begins[position],
      staySeconds: stays[position],
      worth: worths[position],
    }));
    return { visits, endSeconds: this.endSeconds, value: this.value, marginalRate, cutShort: false };
  }
}
