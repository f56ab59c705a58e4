import type { Instance } from '../model/instance.ts';
import { HELD_SCHEDULE } from '../parameters.ts';
import type { Schedule } from './schedule.ts';

/**
 * A planned schedule with its stays held fixed, from which a small change is priced without planning again. The start
 * is at position 0 and the end at `count + 1`. Cut `n` is the leg out of position `n`.
 */
export class HeldSchedule {
  count = 0;
  readonly order: Int32Array;
  readonly legs: Float64Array;
  readonly leaves: Float64Array;
  /** The worth up to each position, as it is and at each place's best time. */
  readonly worthSums: Float64Array;
  readonly peakSums: Float64Array;
  /** What each visit gains by beginning a second later. */
  readonly slopes: Float64Array;
  /** What a second more at each cut costs by moving other visits to other times. It may be negative. */
  readonly shiftPrices: Float64Array;
  /** These four go by place, not by position. A gain is after overlaps, and a worth is before them. */
  readonly positions: Int32Array;
  readonly stays: Float64Array;
  readonly gains: Float64Array;
  readonly worths: Float64Array;
  /** What could be added if every stay were its shortest and nobody waited. */
  roomSeconds = 0;

  /** The marginal rate, and how it rises with each second that stays give up once the spare ones are spent. */
  #rate = 0;
  #risePerSecond = 0;
  #spareSeconds = 0;
  /** By position: the prize after overlaps, and the seconds that the stay gives up when time gets dearer. */
  readonly #prizes: Float64Array;
  readonly #freedSeconds: Float64Array;

  constructor(readonly instance: Instance) {
    const slots = instance.size + 1;
    this.order = new Int32Array(slots);
    this.legs = new Float64Array(slots);
    this.leaves = new Float64Array(slots);
    this.worthSums = new Float64Array(slots);
    this.peakSums = new Float64Array(slots);
    this.slopes = new Float64Array(slots);
    this.shiftPrices = new Float64Array(slots);
    this.positions = new Int32Array(slots);
    this.stays = new Float64Array(slots);
    this.gains = new Float64Array(slots);
    this.worths = instance.peakWorth.slice();
    this.#prizes = new Float64Array(slots);
    this.#freedSeconds = new Float64Array(slots);
  }

  load(
    { count, order, legs, begins, stays, kept, worths, endSeconds }: Schedule,
    marginalRate: number,
  ): void {
    const { instance } = this;
    const { slopeSeconds } = HELD_SCHEDULE;
    this.count = count;
    this.#rate = marginalRate;
    this.roomSeconds = this.#spareSeconds = instance.budgetSeconds - endSeconds;
    this.order[0] = instance.start;
    this.order[count + 1] = instance.end;
    this.legs[0] = legs[0];
    for (let at = 0, position = 1; at < count; at++, position++) {
      const place = order[at];
      const prize = instance.prizeAt(place, begins[at]);
      const gain = prize > 0 ? worths[at] / prize : kept[at] * instance.gain(place, stays[at]);
      this.order[position] = place;
      this.legs[position] = legs[position];
      this.leaves[position] = begins[at] + stays[at];
      this.worthSums[position] = this.worthSums[at] + worths[at];
      this.peakSums[position] = this.peakSums[at] + gain * instance.peakPrize[place];
      this.slopes[position] =
        (gain * (instance.prizeAt(place, begins[at] + slopeSeconds) - prize)) / slopeSeconds;
      this.#prizes[position] = kept[at] * prize;
      this.positions[place] = position;
      this.stays[place] = stays[at];
      this.gains[place] = gain;
      if (kept[at] > 0) this.worths[place] = worths[at] / kept[at];
      this.roomSeconds += this.leaves[position] - this.leaves[at] - legs[at] - instance.minStay[place];
    }
    this.#priceShifts(this.#fitRateRise());
  }

  /** The marginal rate of the stays once they have given up so many seconds. */
  rateAfter(seconds: number): number {
    const rate = this.#rate + this.#risePerSecond * (seconds - this.#spareSeconds);
    return rate > this.instance.costPerSecond ? rate : this.instance.costPerSecond;
  }

  /** What the stays lose by giving up so many seconds, or gain when those are negative. */
  costOfTime(seconds: number): number {
    return seconds * this.rateAfter(seconds / 2);
  }

  /** Takes the rate as linear in the seconds freed, from a trial at one higher rate. Returns what that trial frees. */
  #fitRateRise(): number {
    const { instance, order, stays, count } = this;
    const prizes = this.#prizes;
    let rateSum = 0;
    for (let position = 1; position <= count; position++) {
      const place = order[position];
      rateSum += Math.max(this.#rate, instance.rateAtStay(place, prizes[position], stays[place]));
    }
    // Stays at their longest give up nothing until the rate reaches their own.
    const higher = Math.max(HELD_SCHEDULE.higherRate * this.#rate, rateSum / (count || 1));
    let freed = 0;
    for (let position = 1; position <= count; position++) {
      const place = order[position];
      const shorter = instance.stayAtRate(place, prizes[position], higher);
      freed += this.#freedSeconds[position] = Math.max(0, stays[place] - shorter);
    }
    const least = HELD_SCHEDULE.leastShareFreed * instance.budgetSeconds;
    this.#risePerSecond = (higher - this.#rate) / (Math.max(freed, least) || 1);
    return freed;
  }

  /**
   * A second more at a cut delays the visits after it. Without spare time, each stay gives up its share of that second,
   * which brings the visits after that stay forward again, wherever the cut is.
   */
  #priceShifts(totalFreed: number): void {
    const { shiftPrices, slopes, count } = this;
    const staysShrink = totalFreed > 0 && this.#spareSeconds < 1;
    let costOfShrinking = 0;
    shiftPrices[count] = 0;
    for (let position = count; position > 0; position--) {
      if (staysShrink) costOfShrinking -= (shiftPrices[position] * this.#freedSeconds[position]) / totalFreed;
      shiftPrices[position - 1] = shiftPrices[position] - slopes[position];
    }
    for (let cut = 0; cut <= count; cut++) shiftPrices[cut] += costOfShrinking;
  }
}
