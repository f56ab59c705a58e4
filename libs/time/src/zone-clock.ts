import { IANAZone } from 'luxon';
import type { IsoTime } from './iso-time.ts';
import { SECONDS_PER_DAY } from './time-of-day.ts';

/**
 * Converts between instants (`epochSeconds`) and what a zone's clocks show (`wallSeconds`: the reading,
 * counted from 1970 as if it were UTC). Asking the zone database is slow, so it is asked once a day.
 */
export class ZoneClock {
  static readonly #clocks = new Map<string, ZoneClock>();

  readonly #zone: IANAZone;
  readonly #offsetAtStartOfDay = new Map<number, number>();

  static isZone(name: string): boolean {
    return IANAZone.isValidZone(name);
  }

  /** The process's one clock for a zone. */
  static of(name: string): ZoneClock {
    if (!ZoneClock.#clocks.has(name)) ZoneClock.#clocks.set(name, new ZoneClock(name));
    return ZoneClock.#clocks.get(name)!;
  }

  private constructor(name: string) {
    this.#zone = IANAZone.create(name);
  }

  /** How far the zone is ahead of UTC at an instant. */
  offsetSeconds(epochSeconds: number): number {
    const day = Math.floor(epochSeconds / SECONDS_PER_DAY);
    const offset = this.#offsetOnDay(day);
    return offset === this.#offsetOnDay(day + 1) ? offset : this.#lookUp(epochSeconds);
  }

  toWallSeconds(epochSeconds: number): number {
    return epochSeconds + this.offsetSeconds(epochSeconds);
  }

  /** A reading that a clock change repeats is its first occurrence; one that it skips moves forward. */
  toEpochSeconds(wallSeconds: number): number {
    const before = this.offsetSeconds(wallSeconds - SECONDS_PER_DAY);
    if (this.offsetSeconds(wallSeconds - before) === before) return wallSeconds - before;
    const after = this.offsetSeconds(wallSeconds + SECONDS_PER_DAY);
    return wallSeconds - (this.offsetSeconds(wallSeconds - after) === after ? after : before);
  }

  /** The same time on this zone's clocks. One without an offset is taken to be on them already. */
  localize(time: IsoTime): IsoTime {
    if (!time.hasTimeOfDay) return time;
    const epochSeconds =
      time.offsetSeconds === undefined
        ? this.toEpochSeconds(time.wallSeconds)
        : time.wallSeconds - time.offsetSeconds;
    const offsetSeconds = this.offsetSeconds(epochSeconds);
    return { wallSeconds: epochSeconds + offsetSeconds, hasTimeOfDay: true, offsetSeconds };
  }

  #offsetOnDay(day: number): number {
    let offset = this.#offsetAtStartOfDay.get(day);
    if (offset === undefined) {
      offset = this.#lookUp(day * SECONDS_PER_DAY);
      this.#offsetAtStartOfDay.set(day, offset);
    }
    return offset;
  }

  #lookUp(epochSeconds: number): number {
    return Math.round(this.#zone.offset(epochSeconds * 1000) * 60);
  }
}
