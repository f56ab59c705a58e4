const TOLERANCE_SECONDS = 1e-7;

/**
 * Shares time among stays so that all end at one marginal rate (Charnov's marginal value theorem). With
 * logarithmic gain, stay = slope × level − offset within its bounds, where the level is 1 / rate.
 * That is optimal for fixed prizes and one window a place. No stay is changed to move later visits to better times.
 */
export class WaterFilling {
  readonly slope: Float64Array;
  readonly offset: Float64Array;
  readonly shortest: Float64Array;
  readonly longest: Float64Array;
  readonly stays: Float64Array;

  constructor(capacity: number) {
    this.slope = new Float64Array(capacity);
    this.offset = new Float64Array(capacity);
    this.shortest = new Float64Array(capacity);
    this.longest = new Float64Array(capacity);
    this.stays = new Float64Array(capacity);
  }

  /**
   * Sets the stays `from` up to `to` at the highest level, `maxLevel` at most, at which they fit in
   * `seconds`, and returns it. Each round pins at least one stay to a bound (Bitran and Hax, 1981).
   */
  fill(from: number, to: number, seconds: number, maxLevel: number): number {
    if (this.#staysAt(from, to, maxLevel) <= seconds) return maxLevel;
    const { slope, offset, shortest, longest } = this;
    let low = 0;
    let high = Infinity;
    for (let round = from; round <= to; round++) {
      let freeSeconds = seconds;
      let freeSlope = 0;
      for (let index = from; index < to; index++) {
        const rise = slope[index];
        if (rise === 0 || rise * high - offset[index] <= shortest[index]) freeSeconds -= shortest[index];
        else if (rise * low - offset[index] >= longest[index]) freeSeconds -= longest[index];
        else {
          freeSeconds += offset[index];
          freeSlope += rise;
        }
      }
      if (freeSlope === 0) break;
      const level = freeSeconds / freeSlope;
      const excess = this.#staysAt(from, to, level) - seconds;
      if (Math.abs(excess) <= TOLERANCE_SECONDS) return level;
      if (excess > 0) high = Math.min(high, level);
      else low = Math.max(low, level);
    }
    this.#staysAt(from, to, low);
    return Math.min(high, maxLevel);
  }

  #staysAt(from: number, to: number, level: number): number {
    const { slope, offset, shortest, longest, stays } = this;
    let total = 0;
    for (let index = from; index < to; index++) {
      const wanted = slope[index] === 0 ? 0 : slope[index] * level - offset[index];
      const stay =
        wanted <= shortest[index] ? shortest[index] : wanted < longest[index] ? wanted : longest[index];
      stays[index] = stay;
      total += stay;
    }
    return total;
  }
}
