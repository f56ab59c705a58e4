import type { Instance } from '../model/instance.ts';
import type { Tour } from '../model/tour.ts';
import { BLOCK_EXCHANGE } from '../parameters.ts';
import type { Schedule } from '../schedule/schedule.ts';
import type { Move } from './move.ts';

export type Reversed = 'neither' | 'first' | 'second';

/**
 * Reorders a route whose prizes change with time, with its stays held. Cuts are legs, numbered from the
 * start's. The blocks of visits between cuts `from` and `middle` and between `middle` and `to` change places,
 * and one may be reversed. This is or-opt of any length, and 2-opt when the second block is empty.
 */
export class BlockExchange implements Move<[price: number]> {
  count = 0;
  /** With the start at 0 and the end at count + 1. */
  readonly order: Int32Array;
  readonly legs: Float64Array;
  from = 0;
  middle = 0;
  to = 0;
  reversed: Reversed = 'neither';

  #graceSeconds = 0;
  readonly #trial: Int32Array;
  /** By place. */
  readonly #stays: Float64Array;
  readonly #gains: Float64Array;
  /** By position: when each visit ends, and the worth up to it, as it is and at each place's best time. */
  readonly #leaves: Float64Array;
  readonly #worthSums: Float64Array;
  readonly #peakSums: Float64Array;

  constructor(private readonly instance: Instance) {
    const slots = instance.size + 1;
    this.order = new Int32Array(slots);
    this.legs = new Float64Array(slots);
    this.#trial = new Int32Array(slots);
    this.#stays = new Float64Array(slots);
    this.#gains = new Float64Array(slots);
    this.#leaves = new Float64Array(slots);
    this.#worthSums = new Float64Array(slots);
    this.#peakSums = new Float64Array(slots);
  }

  load({ count, order, stays, kept }: Schedule): void {
    const { instance } = this;
    let spareSeconds = 0;
    this.count = count;
    this.order[0] = instance.start;
    this.order[count + 1] = instance.end;
    for (let position = 0; position < count; position++) {
      const place = order[position];
      this.order[position + 1] = place;
      this.#stays[place] = stays[position];
      spareSeconds += stays[position] - instance.minStay[place];
      this.#gains[place] = kept[position] * instance.gain(place, stays[position]);
    }
    this.#graceSeconds = (BLOCK_EXCHANGE.graceInVisits * spareSeconds) / count;
    this.#sumFrom(1);
  }

  /** The change in travel at the cuts alone, in constant time. */
  secondsAtCuts(): number {
    const { instance, order, legs, from, middle, to, reversed } = this;
    const head = order[reversed === 'first' ? middle : from + 1];
    const tail = order[reversed === 'first' ? from + 1 : middle];
    const outer = instance.leg(tail, order[to + 1]) - legs[from] - legs[to];
    if (middle === to) return outer + instance.leg(order[from], head);
    const secondHead = order[reversed === 'second' ? to : middle + 1];
    const secondTail = order[reversed === 'second' ? middle + 1 : to];
    return outer + instance.leg(order[from], secondHead) + instance.leg(secondTail, head) - legs[middle];
  }

  /** The change in the cost of returns, in constant time. */
  costOfReturns(): number {
    const { instance, order, from, middle, to, reversed } = this;
    if (instance.costPerReturn === 0) return 0;
    const head = order[reversed === 'first' ? middle : from + 1];
    const tail = order[reversed === 'first' ? from + 1 : middle];
    let change = instance.crossing(tail, order[to + 1]) - this.#crossingAt(from) - this.#crossingAt(to);
    if (middle === to) change += instance.crossing(order[from], head);
    else {
      const secondHead = order[reversed === 'second' ? to : middle + 1];
      const secondTail = order[reversed === 'second' ? middle + 1 : to];
      change +=
        instance.crossing(order[from], secondHead) +
        instance.crossing(secondTail, head) -
        this.#crossingAt(middle);
    }
    return instance.costPerReturn * change;
  }

  #crossingAt(cut: number): number {
    return this.instance.crossing(this.order[cut], this.order[cut + 1]);
  }

  /** What the two blocks would gain if every visit in them fell at its best time. */
  regret(): number {
    const { from, to } = this;
    return this.#peakSums[to] - this.#peakSums[from] - this.#worthSums[to] + this.#worthSums[from];
  }

  /** The cost is `price` for each second by which the rest is delayed, and that of returns, less the change in the blocks' worth. */
  evaluate({ instance }: Tour, price: number): number {
    const { order, from, middle, to } = this;
    const trial = this.#trial;
    const flipFirst = this.reversed === 'first';
    const flipSecond = this.reversed === 'second';
    let filled = from;
    for (let at = middle + 1; at <= to; at++) trial[++filled] = order[flipSecond ? to + middle + 1 - at : at];
    for (let at = from + 1; at <= middle; at++)
      trial[++filled] = order[flipFirst ? middle + from + 1 - at : at];

    let clock = this.#leaves[from];
    let previous = order[from];
    let worth = 0;
    for (let position = from + 1; position <= to; position++) {
      const place = trial[position];
      clock = this.#beginAt(place, clock + instance.leg(previous, place));
      worth += this.#gains[place] * instance.prizeAt(place, clock);
      clock += this.#stays[place];
      previous = place;
    }
    const delay = clock + instance.leg(previous, order[to + 1]) - this.#leaves[to] - this.legs[to];
    return price * delay + this.costOfReturns() - (worth - this.#worthSums[to] + this.#worthSums[from]);
  }

  apply(tour: Tour): void {
    for (let position = this.from + 1; position <= this.to; position++)
      this.order[position] = this.#trial[position];
    for (let cut = this.from; cut <= this.to; cut++) tour.link(this.order[cut], this.order[cut + 1]);
    this.#sumFrom(this.from + 1);
  }

  /** Earlier stays can be cut to catch a window, so one that is missed by little counts as met. */
  #beginAt(place: number, arriveSeconds: number): number {
    return Math.max(arriveSeconds, this.instance.beginAt(place, arriveSeconds - this.#graceSeconds));
  }

  #sumFrom(first: number): void {
    const { instance, order, legs, count } = this;
    for (let position = first; position <= count; position++) {
      const place = order[position];
      const gain = this.#gains[place];
      legs[position - 1] = instance.leg(order[position - 1], place);
      const begin = this.#beginAt(place, this.#leaves[position - 1] + legs[position - 1]);
      this.#leaves[position] = begin + this.#stays[place];
      this.#worthSums[position] = this.#worthSums[position - 1] + gain * instance.prizeAt(place, begin);
      this.#peakSums[position] = this.#peakSums[position - 1] + gain * instance.peakPrize[place];
    }
    legs[count] = instance.leg(order[count], instance.end);
  }
}
