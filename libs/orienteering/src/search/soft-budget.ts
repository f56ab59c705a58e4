import type { Random } from '@forage/random';
import type { Instance } from '../model/instance.ts';
import type { Insertion } from '../moves/insertion.ts';
import { evaluateRemoval } from '../moves/removal.ts';
import type { Objective } from './objective.ts';
import type { Tour } from './tour.ts';

/** At this share of the budget to spare time is free, and at this share over, its price has doubled. */
const GIVE = 0.18;
const FIRST_SHARE_OF_MEAN_RATE = 0.6;
/** How far the price moves in one iteration. */
const ADAPTATION = 0.003;
const MAX_PRICE_RATIO = 100;
/** Repairs mostly overfill at a discount; what does not pay the full price is then dropped. */
const MIN_DISCOUNT = 0.4;
const MAX_DISCOUNT = 1.1;

/**
 * For fixed worths and no windows. A tour may run over budget at a rising price (an augmented Lagrangian), so
 * that time saved in one part is spent in another without any move that sees both. The price follows the
 * search, and keeps it over budget half of the time.
 */
export class SoftBudget implements Objective {
  readonly minRate = 0;

  readonly #instance: Instance;
  readonly #insertion: Insertion;
  readonly #random: Random;
  #giveSeconds = 0;
  #meanRate = 0;
  /** The price of a second at the budget, as a multiple of the mean rate. */
  #priceRatio = FIRST_SHARE_OF_MEAN_RATE;
  #discount = 1;

  constructor(instance: Instance, insertion: Insertion, random: Random) {
    this.#instance = instance;
    this.#insertion = insertion;
    this.#random = random;
    this.#giveSeconds = GIVE * (instance.budgetSeconds || 1);
  }

  value(tour: Tour): number {
    if (tour.requiredCount < this.#instance.requiredCount) return -Infinity;
    if (tour.busySeconds > 2 * this.#instance.budgetSeconds) return -Infinity;
    return tour.peakWorth - this.#instance.costPerSecond * tour.busySeconds;
  }

  merit(tour: Tour, value: number): number {
    const over = Math.max(tour.busySeconds - this.#instance.budgetSeconds, -this.#giveSeconds);
    return value - this.#priceRatio * this.#meanRate * (over + (over * over) / (2 * this.#giveSeconds));
  }

  adopt(tour: Tour): void {
    this.#meanRate = Math.max(
      this.#meanRate,
      tour.peakWorth / Math.max(tour.busySeconds, this.#giveSeconds / GIVE),
    );
  }

  drawPrice(current: Tour): void {
    const step = current.busySeconds > this.#instance.budgetSeconds ? 1 + ADAPTATION : 1 - ADAPTATION;
    this.#priceRatio = Math.min(Math.max(this.#priceRatio * step, 1 / MAX_PRICE_RATIO), MAX_PRICE_RATIO);
    this.#discount = this.#random.between(MIN_DISCOUNT, MAX_DISCOUNT);
  }

  insert(tour: Tour, place: number, forced: boolean): boolean {
    const instance = this.#instance;
    const insertion = this.#insertion;
    const stay = instance.minStay[place];
    if (forced) {
      if (!insertion.evaluateEverywhere(tour, place, Infinity)) return false;
    } else {
      const room = instance.budgetSeconds + this.#giveSeconds - tour.busySeconds - stay;
      if (!insertion.evaluate(tour, place, Math.max(room, 0))) return false;
      const seconds = insertion.detourSeconds + stay;
      const price = this.#discount * this.#priceAt(tour.busySeconds + seconds / 2);
      if (seconds >= 0 && instance.peakWorth[place] <= price * seconds) return false;
    }
    tour.insert(place, insertion.after);
    return true;
  }

  paysItsWay(tour: Tour, place: number): boolean {
    const seconds = evaluateRemoval(tour, place) + this.#instance.minStay[place];
    return (
      seconds < 0 || this.#instance.peakWorth[place] > this.#priceAt(tour.busySeconds - seconds / 2) * seconds
    );
  }

  #priceAt(busySeconds: number): number {
    const { budgetSeconds, costPerSecond } = this.#instance;
    const strain = Math.max(0, 1 + (busySeconds - budgetSeconds) / this.#giveSeconds);
    return costPerSecond + this.#priceRatio * this.#meanRate * strain;
  }
}
