import type { Schedule } from './schedule.ts';
import { WaterFilling } from './water-filling.ts';

/** Stays give up this much, so that rounding errors never carry a route past a deadline. */
const MARGIN_SECONDS = 1e-6;
/** A visit that begins this close to the end of its window was hurried to it. */
const BINDING_SECONDS = 1e-3;
const FULL_ROUNDS = 4;

/** Chooses the stays of a schedule. They are the best possible for fixed prizes and one window a place. */
export class StayPlanner {
  /** Binding windows give each part of a route its own rate: that of the last, and the mean over visits. */
  marginalRate = 0;
  meanMarginalRate = 0;

  readonly #water: WaterFilling;
  /** The prizes, after overlaps, that the next filling takes as fixed. */
  readonly #prizes: Float64Array;
  /** The window that each visit is meant to begin in. */
  readonly #targets: Int32Array;
  readonly #bestTargets: Int32Array;
  readonly #bestStays: Float64Array;
  readonly #bestBegins: Float64Array;
  #bestValue = 0;
  #lastRate = 0;
  #rateSum = 0;

  constructor(private readonly schedule: Schedule) {
    const { size } = schedule.instance;
    this.#water = new WaterFilling(size);
    this.#prizes = new Float64Array(size);
    this.#targets = new Int32Array(size);
    this.#bestTargets = new Int32Array(size);
    this.#bestStays = new Float64Array(size);
    this.#bestBegins = new Float64Array(size);
  }

  /**
   * Plans and scores a freshly loaded schedule, or returns -Infinity when it is infeasible. Prizes that change
   * with time are held at the times of the round before, and at first at those that `guessedRate` gives.
   */
  plan(rounds = FULL_ROUNDS, guessedRate = Infinity): number {
    const { schedule } = this;
    const { instance, count, order, stays } = schedule;
    if (!schedule.time()) return -Infinity;
    // Filled stays beat the shortest, unless they move other visits to worse times.
    this.#bestValue = instance.hasTimeFactors && rounds > 1 ? schedule.score() : -Infinity;
    this.marginalRate = this.meanMarginalRate = instance.costPerSecond;
    this.#noteBest();
    for (let position = 0; position < count; position++) {
      this.#targets[position] = instance.windows.first[order[position]];
    }
    if (instance.hasWindows) this.#advanceTargets();
    this.#guessPrizes(guessedRate);
    let holdsBest = this.#tryTargets();
    for (let round = 1; round < rounds && instance.hasTimeFactors; round++) {
      this.#updatePrizes();
      holdsBest = this.#tryTargets();
    }
    if (instance.hasWindows && this.#tryLaterWindows()) holdsBest = false;
    if (holdsBest) return schedule.value;
    for (let position = 0; position < count; position++) stays[position] = this.#bestStays[position];
    schedule.time();
    return schedule.score();
  }

  #guessPrizes(rate: number): void {
    const { instance, count, order, legs, kept, begins } = this.schedule;
    for (let position = 0, clock = 0; position < count; position++) {
      clock = Math.max(clock + legs[position], begins[position]);
      this.#prizes[position] = kept[position] * instance.prizeAt(order[position], clock);
      clock += instance.stayAtRate(order[position], this.#prizes[position], rate);
    }
  }

  #updatePrizes(): void {
    const { instance, count, order, kept, begins } = this.schedule;
    for (let position = 0; position < count; position++) {
      this.#prizes[position] = kept[position] * instance.prizeAt(order[position], begins[position]);
    }
  }

  /** Fills the stays for the present targets, and says whether they are the best so far. */
  #tryTargets(): boolean {
    const { schedule } = this;
    const water = this.#water;
    const { instance, count, order, stays } = schedule;
    for (let position = 0; position < count; position++) {
      const place = order[position];
      water.slope[position] = this.#prizes[position] * instance.alpha[place];
      water.offset[position] = instance.beta[place] - instance.setupSeconds;
      water.shortest[position] = instance.minStay[place];
      water.longest[position] = instance.maxStay[place];
    }
    this.#rateSum = 0;
    this.#fillBetween(0, schedule.legs[0], count, instance.budgetSeconds);
    for (let position = 0; position < count; position++) stays[position] = water.stays[position];
    if (!schedule.time() || schedule.score() < this.#bestValue) return false;
    this.#bestValue = schedule.value;
    this.marginalRate = this.#lastRate;
    this.meanMarginalRate = count > 0 ? this.#rateSum / count : this.#lastRate;
    this.#noteBest();
    return true;
  }

  #noteBest(): void {
    const { count, stays, begins } = this.schedule;
    for (let position = 0; position < count; position++) {
      this.#bestStays[position] = stays[position];
      this.#bestBegins[position] = begins[position];
    }
  }

  /**
   * Fills the stays between two fixed begin times as if there were no windows. The window missed by most
   * binds in the optimum too, so it fixes a third time, and each side is filled again.
   */
  #fillBetween(from: number, arriveSeconds: number, to: number, toSeconds: number): void {
    const water = this.#water;
    const targets = this.#targets;
    const { instance, legs, count } = this.schedule;
    const { openSeconds, closeSeconds } = instance.windows;
    const fromSeconds = from < to ? Math.max(arriveSeconds, openSeconds[targets[from]]) : arriveSeconds;
    let seconds = toSeconds - fromSeconds - MARGIN_SECONDS;
    for (let position = from + 1; position <= to; position++) seconds -= legs[position];
    const level = water.fill(from, to, seconds, to === count ? 1 / instance.costPerSecond : Infinity);

    let worst = -1;
    let worstMiss = 0;
    let worstSeconds = 0;
    let clock = fromSeconds;
    for (let position = from + 1; position < to && instance.hasWindows; position++) {
      clock += water.stays[position - 1] + legs[position];
      const allowed = Math.min(
        Math.max(clock, openSeconds[targets[position]]),
        closeSeconds[targets[position]],
      );
      if (Math.abs(clock - allowed) > worstMiss) {
        worst = position;
        worstMiss = Math.abs(clock - allowed);
        worstSeconds = allowed;
      }
    }
    if (worst < 0) {
      this.#lastRate = Math.max(instance.costPerSecond, 1 / level);
      this.#rateSum += (to - from) * this.#lastRate;
      return;
    }
    this.#fillBetween(from, fromSeconds, worst, worstSeconds);
    this.#fillBetween(worst, worstSeconds, to, toSeconds);
  }

  /** Moves each target on to the first window that shortest stays can meet, and says whether all can. */
  #advanceTargets(): boolean {
    const targets = this.#targets;
    const { instance, count, order, legs } = this.schedule;
    const { first, openSeconds, closeSeconds } = instance.windows;
    let clock = 0;
    for (let position = 0; position < count; position++) {
      const place = order[position];
      clock += legs[position];
      while (targets[position] < first[place + 1] && closeSeconds[targets[position]] < clock)
        targets[position]++;
      if (targets[position] === first[place + 1]) return false;
      clock = Math.max(clock, openSeconds[targets[position]]) + instance.minStay[place];
    }
    return clock + legs[count] <= instance.budgetSeconds;
  }

  /** Hurrying to catch an early window can cost more than waiting for the next. Says whether it tried any. */
  #tryLaterWindows(): boolean {
    const targets = this.#targets;
    const { instance, count, order } = this.schedule;
    let tried = false;
    for (let position = count - 1; position > 0; position--) {
      const lastWindow = instance.windows.first[order[position] + 1] - 1;
      const spareSeconds = instance.windows.closeSeconds[targets[position]] - this.#bestBegins[position];
      if (targets[position] === lastWindow || spareSeconds > BINDING_SECONDS) continue;
      this.#bestTargets.set(targets);
      while (targets[position]++ < lastWindow && this.#advanceTargets()) {
        tried = true;
        if (this.#tryTargets()) this.#bestTargets.set(targets);
      }
      targets.set(this.#bestTargets);
    }
    return tried;
  }
}
