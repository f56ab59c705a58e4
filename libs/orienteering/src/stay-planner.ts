import type { Schedule } from './schedule.ts';
import { WaterFilling } from './water-filling.ts';

/** Stays give up this much, so that rounding errors never carry a route past a deadline. */
const MARGIN_SECONDS = 1e-6;

/** Chooses the stays of a schedule. They are the best possible for fixed prizes and one window a place. */
export class StayPlanner {
  marginalRate = 0;

  private readonly schedule: Schedule;
  private readonly water: WaterFilling;
  /** The window that each visit aims for. */
  private readonly aims: Int32Array;
  private readonly savedAims: Int32Array;
  private readonly bestStays: Float64Array;
  private bestValue = 0;
  private lastLevel = Infinity;

  constructor(schedule: Schedule) {
    const { size } = schedule.instance;
    this.schedule = schedule;
    this.water = new WaterFilling(size);
    this.aims = new Int32Array(size);
    this.savedAims = new Int32Array(size);
    this.bestStays = new Float64Array(size);
  }

  /**
   * Plans and scores a freshly loaded schedule; -Infinity when it is infeasible. Prizes that change with time
   * are held at the begin times of the round before.
   */
  plan(rounds: number): number {
    const { schedule, aims, bestStays } = this;
    const { instance, count, order, stays } = schedule;
    if (!schedule.time()) return -Infinity;
    this.bestValue = schedule.score();
    this.marginalRate = instance.costPerSecond;
    for (let position = 0; position < count; position++) {
      bestStays[position] = stays[position];
      aims[position] = instance.windows.first[order[position]];
    }
    if (instance.hasWindows) this.advanceAims();
    for (let round = instance.hasTimeFactors ? rounds : 1; round > 0; round--) this.tryAims();
    if (instance.hasWindows) this.tryLaterWindows();
    for (let position = 0; position < count; position++) stays[position] = bestStays[position];
    schedule.time();
    return schedule.score();
  }

  private tryAims(): boolean {
    const { schedule, water } = this;
    const { instance, count, order, kept, begins, stays } = schedule;
    for (let position = 0; position < count; position++) {
      const place = order[position];
      water.slope[position] =
        kept[position] * instance.prizeAt(place, begins[position]) * instance.alpha[place];
      water.offset[position] = instance.beta[place] - instance.setupSeconds;
      water.shortest[position] = instance.minStay[place];
      water.longest[position] = instance.maxStay[place];
    }
    this.fillBetween(0, schedule.legs[0], count, instance.budgetSeconds);
    for (let position = 0; position < count; position++) stays[position] = water.stays[position];
    if (!schedule.time() || schedule.score() < this.bestValue) return false;
    this.bestValue = schedule.value;
    this.marginalRate = Math.max(instance.costPerSecond, 1 / this.lastLevel);
    for (let position = 0; position < count; position++) this.bestStays[position] = stays[position];
    return true;
  }

  /**
   * Fills the stays between two fixed begin times as if there were no windows. The window missed by most
   * binds in the optimum too, so it fixes a third time, and each side is filled again.
   */
  private fillBetween(from: number, fromSeconds: number, to: number, toSeconds: number): void {
    const { water, aims } = this;
    const { instance, legs, count } = this.schedule;
    const { openSeconds, closeSeconds } = instance.windows;
    if (instance.hasWindows && from < to) fromSeconds = Math.max(fromSeconds, openSeconds[aims[from]]);
    let seconds = toSeconds - fromSeconds - MARGIN_SECONDS;
    for (let position = from + 1; position <= to; position++) seconds -= legs[position];
    this.lastLevel = water.fill(from, to, seconds, to === count ? 1 / instance.costPerSecond : Infinity);
    if (!instance.hasWindows) return;

    let worst = -1;
    let worstMiss = 0;
    let worstSeconds = 0;
    let clock = fromSeconds;
    for (let position = from + 1; position < to; position++) {
      clock += water.stays[position - 1] + legs[position];
      const allowed = Math.min(Math.max(clock, openSeconds[aims[position]]), closeSeconds[aims[position]]);
      if (Math.abs(clock - allowed) > worstMiss) {
        worst = position;
        worstMiss = Math.abs(clock - allowed);
        worstSeconds = allowed;
      }
    }
    if (worst < 0) return;
    this.fillBetween(from, fromSeconds, worst, worstSeconds);
    this.fillBetween(worst, worstSeconds, to, toSeconds);
  }

  /** Moves each aim on to the first window that shortest stays can meet, and says whether all can. */
  private advanceAims(): boolean {
    const { aims } = this;
    const { instance, count, order, legs } = this.schedule;
    const { first, openSeconds, closeSeconds } = instance.windows;
    let clock = 0;
    for (let position = 0; position < count; position++) {
      const place = order[position];
      clock += legs[position];
      while (aims[position] < first[place + 1] && closeSeconds[aims[position]] < clock) aims[position]++;
      if (aims[position] === first[place + 1]) return false;
      clock = Math.max(clock, openSeconds[aims[position]]) + instance.minStay[place];
    }
    return clock + legs[count] <= instance.budgetSeconds;
  }

  /** Hurrying to catch an early window can cost more than waiting for the next. */
  private tryLaterWindows(): void {
    const { aims, savedAims } = this;
    const { instance, count, order } = this.schedule;
    for (let position = count - 1; position > 0; position--) {
      savedAims.set(aims);
      while (++aims[position] < instance.windows.first[order[position] + 1] && this.advanceAims()) {
        if (this.tryAims()) savedAims.set(aims);
      }
      aims.set(savedAims);
    }
  }
}
