import type { Tour } from '../model/tour.ts';
import { LOCAL_CHANGE } from '../parameters.ts';
import type { HeldSchedule } from '../schedule/held-schedule.ts';
import type { Move } from './move.ts';

export type Reversed = 'neither' | 'first' | 'second';

/**
 * The blocks of visits between cuts `from` and `middle` and between `middle` and `to` change places, and one may
 * be reversed. This is or-opt of any length, and 2-opt when the second block is empty. Its cost is the value lost, estimated.
 */
export class BlockExchange implements Move<[maxCost: number]> {
  from = 0;
  middle = 0;
  to = 0;
  reversed: Reversed = 'neither';

  readonly #trial: Int32Array;

  constructor(private readonly held: HeldSchedule) {
    this.#trial = new Int32Array(held.order.length);
  }

  /** Gives up in constant time when the legs at the cuts make a cost under `maxCost` unlikely. */
  evaluate({ instance }: Tour, maxCost: number): number {
    const { held, from, middle, to, reversed } = this;
    const { order, legs, leaves, worthSums, peakSums } = held;
    const before = order[from];
    const following = order[to + 1];
    const firstHead = order[reversed === 'first' ? middle : from + 1];
    const firstTail = order[reversed === 'first' ? from + 1 : middle];
    const hasSecond = middle < to;
    const secondHead = order[reversed === 'second' ? to : middle + 1];
    const secondTail = hasSecond ? order[reversed === 'second' ? middle + 1 : to] : before;

    let seconds =
      instance.leg(secondTail, firstHead) + instance.leg(firstTail, following) - legs[from] - legs[to];
    if (hasSecond) seconds += instance.leg(before, secondHead) - legs[middle];
    if (seconds > held.roomSeconds) return Infinity;
    const worth = worthSums[to] - worthSums[from];
    const shortfall = peakSums[to] - peakSums[from] - worth;
    const likelyCost = this.#costOfDelay(seconds) - LOCAL_CHANGE.shareOfShortfall * shortfall;
    if (likelyCost > maxCost + instance.costPerReturn) return Infinity;

    let crossings = instance.crossing(secondTail, firstHead) + instance.crossing(firstTail, following);
    crossings -= this.#crossingAt(from) + this.#crossingAt(to);
    if (hasSecond) crossings += instance.crossing(before, secondHead) - this.#crossingAt(middle);
    const costOfReturns = instance.costPerReturn * crossings;
    if (likelyCost + costOfReturns > maxCost) return Infinity;

    const trial = this.#arrange();
    let clock = leaves[from];
    let previous = before;
    let newWorth = 0;
    for (let position = from + 1; position <= to; position++) {
      const place = trial[position];
      clock += instance.leg(previous, place);
      // Earlier stays can be cut to catch a window, so one that is missed by little counts as met.
      clock = Math.max(clock, instance.beginAt(place, clock - LOCAL_CHANGE.graceSeconds));
      if (clock === Infinity) return Infinity;
      newWorth += held.gains[place] * instance.prizeAt(place, clock);
      clock += held.stays[place];
      previous = place;
    }
    const delay = clock + instance.leg(previous, following) - leaves[to] - legs[to];
    return this.#costOfDelay(delay) + costOfReturns + worth - newWorth;
  }

  apply(tour: Tour): void {
    const { from, to } = this;
    const trial = this.#trial;
    trial[from] = this.held.order[from];
    trial[to + 1] = this.held.order[to + 1];
    for (let cut = from; cut <= to; cut++) tour.link(trial[cut], trial[cut + 1]);
  }

  #arrange(): Int32Array {
    const { from, middle, to } = this;
    const { order } = this.held;
    const trial = this.#trial;
    const flipFirst = this.reversed === 'first';
    const flipSecond = this.reversed === 'second';
    let filled = from;
    for (let at = middle + 1; at <= to; at++) trial[++filled] = order[flipSecond ? to + middle + 1 - at : at];
    for (let at = from + 1; at <= middle; at++)
      trial[++filled] = order[flipFirst ? middle + from + 1 - at : at];
    return trial;
  }

  #costOfDelay(seconds: number): number {
    return this.held.costOfTime(seconds) + seconds * this.held.shiftPrices[this.to];
  }

  #crossingAt(cut: number): number {
    const { instance, order } = this.held;
    return instance.crossing(order[cut], order[cut + 1]);
  }
}
