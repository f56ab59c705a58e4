import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { Insertion } from '../moves/insertion.ts';
import { Removal } from '../moves/removal.ts';
import { SOFT_BUDGET, TEMPERATURES } from '../parameters.ts';
import type { Objective } from './objective.ts';

/**
 * For fixed worths and no windows. A tour may run over budget at a rising price (an augmented Lagrangian), so
 * that time saved in one part is spent in another without any move that sees both. The price follows the
 * search, and keeps it over budget half of the time.
 */
export class SoftBudget extends SearchPart implements Objective {
  readonly temperatures = TEMPERATURES.fixed;
  readonly minRate = 0;

  readonly #insertion = new Insertion(this);
  readonly #removal = new Removal();
  readonly #slackSeconds = SOFT_BUDGET.slack * (this.instance.budgetSeconds || 1);
  #meanRate = 0;
  /** The price of a second at the budget, as a multiple of the mean rate. */
  #priceRatio = SOFT_BUDGET.price.first;
  #discount = 1;

  value(tour: Tour): number {
    if (tour.requiredCount < this.instance.requiredCount) return -Infinity;
    if (tour.busySeconds > 2 * this.instance.budgetSeconds) return -Infinity;
    return tour.peakWorth - this.instance.costPerSecond * tour.busySeconds;
  }

  penalizedValue(tour: Tour, value: number): number {
    const over = Math.max(tour.busySeconds - this.instance.budgetSeconds, -this.#slackSeconds);
    return value - this.#priceRatio * this.#meanRate * (over + (over * over) / (2 * this.#slackSeconds));
  }

  accept(tour: Tour): void {
    this.#meanRate = Math.max(
      this.#meanRate,
      tour.peakWorth / Math.max(tour.busySeconds, this.#slackSeconds / SOFT_BUDGET.slack),
    );
  }

  drawPrice(current: Tour): void {
    const { price, discount } = SOFT_BUDGET;
    const step = current.busySeconds > this.instance.budgetSeconds ? 1 + price.step : 1 - price.step;
    this.#priceRatio = Math.min(Math.max(this.#priceRatio * step, 1 / price.most), price.most);
    this.#discount = this.random.between(discount.least, discount.most);
  }

  insert(tour: Tour, place: number, forced: boolean): boolean {
    const { instance } = this;
    const insertion = this.#insertion;
    const stay = instance.minStay[place];
    if (forced) {
      if (insertion.evaluate(tour, place, Infinity) === Infinity) return false;
    } else {
      const room = instance.budgetSeconds + this.#slackSeconds - tour.busySeconds - stay;
      const paidFor = instance.peakWorth[place] / (this.#discount * this.#priceAt(tour.busySeconds)) - stay;
      const seconds =
        insertion.evaluateNearby(tour, place, Math.max(paidFor < room ? paidFor : room, 0)) + stay;
      if (seconds === Infinity) return false;
      const price = this.#discount * this.#priceAt(tour.busySeconds + seconds / 2);
      if (seconds >= 0 && instance.peakWorth[place] <= price * seconds) return false;
    }
    insertion.apply(tour);
    return true;
  }

  removeIfUnprofitable(tour: Tour, place: number): void {
    const seconds = this.instance.minStay[place] - this.#removal.evaluate(tour, place);
    const cost = this.#priceAt(tour.busySeconds - seconds / 2) * seconds;
    if (seconds >= 0 && this.instance.peakWorth[place] <= cost) this.#removal.apply(tour);
  }

  #priceAt(busySeconds: number): number {
    const { budgetSeconds, costPerSecond } = this.instance;
    const overrun = Math.max(0, 1 + (busySeconds - budgetSeconds) / this.#slackSeconds);
    return costPerSecond + this.#priceRatio * this.#meanRate * overrun;
  }
}
