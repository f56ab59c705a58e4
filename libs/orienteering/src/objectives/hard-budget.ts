import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { Insertion } from '../moves/insertion.ts';
import { HARD_BUDGET, TEMPERATURES } from '../parameters.ts';
import type { Objective } from './objective.ts';

/**
 * For fixed worths, when every tour must keep to the windows and the budget. No visit is removed as
 * unprofitable: that depends on the waiting around it, which only the exact value sees.
 */
export class HardBudget extends SearchPart implements Objective {
  readonly temperatures = TEMPERATURES.fixed;
  minRate = 0;

  readonly #insertion = new Insertion(this);
  #meanRate = 0;

  value(tour: Tour): number {
    const { requiredCount, costPerSecond, end } = this.instance;
    if (tour.requiredCount < requiredCount || !tour.updateTimes()) return -Infinity;
    return tour.peakWorth - costPerSecond * tour.earliestLeave[end];
  }

  penalizedValue(tour: Tour, value: number): number {
    return value - HARD_BUDGET.tieBreak * this.#meanRate * tour.busySeconds;
  }

  accept(tour: Tour): void {
    this.#meanRate = tour.peakWorth / (this.instance.budgetSeconds || 1);
  }

  drawPrice(): void {
    this.minRate = (this.instance.costPerSecond + HARD_BUDGET.maxPrice * this.#meanRate) * this.random.next();
  }

  insert(tour: Tour, place: number, forced: boolean): boolean {
    const { budgetSeconds, minStay, peakWorth } = this.instance;
    const room = budgetSeconds - tour.busySeconds;
    const paidFor = forced || this.minRate === 0 ? Infinity : peakWorth[place] / this.minRate;
    const maxDetourSeconds = Math.min(room, paidFor) - minStay[place];
    if (this.#insertion.evaluate(tour, place, maxDetourSeconds) === Infinity) return false;
    this.#insertion.apply(tour);
    return true;
  }
}
