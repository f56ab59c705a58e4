import type { Random } from '@forage/random';
import type { Instance } from '../model/instance.ts';
import type { Insertion } from '../moves/insertion.ts';
import type { Objective } from './objective.ts';
import type { Tour } from './tour.ts';

/** What a second of travel or stay weighs against worth, as a share of the mean rate. */
const TIE_BREAK = 0.3;
const MAX_SHARE_OF_MEAN_RATE = 1.2;

/** For fixed worths, when every tour must keep to the windows and the budget. */
export class HardBudget implements Objective {
  minRate = 0;

  readonly #instance: Instance;
  readonly #insertion: Insertion;
  readonly #random: Random;
  #meanRate = 0;

  constructor(instance: Instance, insertion: Insertion, random: Random) {
    this.#instance = instance;
    this.#insertion = insertion;
    this.#random = random;
  }

  value(tour: Tour): number {
    const { requiredCount, costPerSecond, end } = this.#instance;
    if (tour.requiredCount < requiredCount || !tour.updateTimes()) return -Infinity;
    return tour.peakWorth - costPerSecond * tour.earliestLeave[end];
  }

  merit(tour: Tour, value: number): number {
    return value - TIE_BREAK * this.#meanRate * tour.busySeconds;
  }

  adopt(tour: Tour): void {
    this.#meanRate = tour.peakWorth / (this.#instance.budgetSeconds || 1);
  }

  drawPrice(): void {
    this.minRate =
      (this.#instance.costPerSecond + MAX_SHARE_OF_MEAN_RATE * this.#meanRate) * this.#random.next();
  }

  insert(tour: Tour, place: number, forced: boolean): boolean {
    const { budgetSeconds, minStay, peakWorth } = this.#instance;
    const room = budgetSeconds - tour.busySeconds;
    const paidFor = forced || this.minRate === 0 ? Infinity : peakWorth[place] / this.minRate;
    const maxDetourSeconds = Math.min(room, paidFor) - minStay[place];
    if (!this.#insertion.evaluateEverywhere(tour, place, maxDetourSeconds)) return false;
    tour.insert(place, this.#insertion.after);
    return true;
  }

  /** Whether a visit pays depends on the waiting around it, which only the exact value sees. */
  paysItsWay(): boolean {
    return true;
  }
}
