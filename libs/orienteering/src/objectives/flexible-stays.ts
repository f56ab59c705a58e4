import type { Instance } from '../model/instance.ts';
import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { Insertion } from '../moves/insertion.ts';
import { Removal } from '../moves/removal.ts';
import { LocalChange } from '../operators/local-change.ts';
import { FLEXIBLE_STAYS, TEMPERATURES } from '../parameters.ts';
import { HeldSchedule } from '../schedule/held-schedule.ts';
import { Schedule } from '../schedule/schedule.ts';
import { StayPlanner } from '../schedule/stay-planner.ts';
import type { Objective } from './objective.ts';

/**
 * For worths that depend on stays, times or company. Moves are ranked as if time could be bought from the
 * other stays at their marginal rate; each finished tour is then water-filled and scored exactly.
 */
export class FlexibleStays extends SearchPart implements Objective {
  readonly temperatures = TEMPERATURES.flexible;
  minRate = 0;

  readonly #insertion = new Insertion(this);
  readonly #schedule = new Schedule(this.instance);
  readonly #planner = new StayPlanner(this.#schedule);
  readonly #removal = new Removal();
  readonly #held = new HeldSchedule(this.instance);
  readonly localChange = new LocalChange(this, this.#held);
  /** Each visit's expected worth before overlaps, and when it is expected to begin. */
  readonly #worths = this.instance.peakWorth.slice();
  readonly #begins = new Float64Array(this.instance.size);
  #marginalRate = guessMarginalRate(this.instance);
  #meanRate = 0;
  /** At the cap on visits, each takes the place of another: what those earn over their time, and its price now. */
  #meanSurplus = 0;
  #visitPrice = 0;
  /** Of the last surplus worked out. */
  #staySeconds = 0;
  #gain = 0;

  value(tour: Tour): number {
    if (tour.requiredCount < this.instance.requiredCount) return -Infinity;
    this.#schedule.load(tour.list(), tour.count);
    return tour.count <= FLEXIBLE_STAYS.fewVisits
      ? this.#planner.plan()
      : this.#planner.plan(1, this.#marginalRate);
  }

  penalizedValue(_tour: Tour, value: number): number {
    return value;
  }

  accept(): void {
    const { instance, count, order, begins, stays, worths, kept, value, endSeconds } = this.#schedule;
    for (let position = 0; position < count; position++) {
      const place = order[position];
      this.#begins[place] = begins[position];
      this.#insertion.leaveSeconds[place] = begins[position] + stays[position];
      if (kept[position] > 0) this.#worths[place] = worths[position] / kept[position];
    }
    this.#marginalRate = this.#planner.meanMarginalRate;
    this.#meanRate = Math.max(0, value) / (instance.budgetSeconds || 1);
    this.#held.load(this.#schedule, this.#marginalRate);
    const price = this.#priceOfTravel(this.#marginalRate);
    for (let cut = 0; cut <= count; cut++) {
      const inSeconds = this.#held.shiftPrices[cut] / price;
      this.#insertion.shiftPrices[this.#held.order[cut]] = Math.max(
        -FLEXIBLE_STAYS.maxShiftDiscount,
        inSeconds,
      );
    }
    const surplus = value - (this.#marginalRate - instance.costPerSecond) * endSeconds;
    this.#meanSurplus = count > 0 && count === instance.maxVisits ? Math.max(0, surplus) / count : 0;
  }

  drawPrice(): void {
    const { random } = this;
    const { jitter, shareOfMeanRate, discountChance } = FLEXIBLE_STAYS;
    const near = this.#marginalRate * random.between(jitter.least, jitter.most);
    this.minRate = Math.max(near, shareOfMeanRate.most * this.#meanRate * random.next());
    if (random.next() < discountChance) this.minRate *= random.next();
    this.#visitPrice = this.#meanSurplus * random.next();
  }

  insert(tour: Tour, place: number, forced: boolean): boolean {
    const { instance } = this;
    const insertion = this.#insertion;
    const price = this.minRate;
    const surplus = this.#surplusOf(tour, place, instance.peakPrize[place]) - this.#visitPrice;
    if (surplus <= 0 && !forced) return false;
    const room = instance.budgetSeconds - tour.busySeconds - instance.minStay[place];
    insertion.prizeWeight = instance.hasTimeFactors ? this.#gain / this.#priceOfTravel(price) : 0;
    insertion.returnSeconds = instance.costPerReturn / this.#priceOfTravel(price);
    insertion.staySeconds = this.#staySeconds;
    const detourSeconds = insertion.evaluate(tour, place, forced ? room : Math.min(room, surplus / price));
    if (detourSeconds === Infinity) return false;

    const { after, leaveSeconds } = insertion;
    const begin = insertion.expectedBegin(tour, place, after);
    const prize = instance.prizeAt(place, begin);
    // At a worse time than its best, it may still pay with a shorter stay.
    if (!forced && surplus - (instance.peakPrize[place] - prize) * this.#gain < price * detourSeconds) {
      if (this.#surplusOf(tour, place, prize) - this.#visitPrice < price * detourSeconds) return false;
    }
    this.#begins[place] = begin;
    this.#worths[place] = prize * instance.gain(place, this.#staySeconds);
    leaveSeconds[place] = begin + this.#staySeconds;
    insertion.shiftPrices[place] = insertion.shiftPrices[after];
    insertion.apply(tour);
    return true;
  }

  removeIfUnprofitable(tour: Tour, place: number): void {
    tour.visited[place] = 0;
    const surplus = this.#surplusOf(tour, place, this.instance.prizeAt(place, this.#begins[place]));
    tour.visited[place] = 1;
    if (!(surplus >= -this.minRate * this.#removal.evaluate(tour, place))) this.#removal.apply(tour);
  }

  #priceOfTravel(rate: number): number {
    return Math.max(rate, FLEXIBLE_STAYS.shareOfMeanRate.least * this.#meanRate, Number.EPSILON);
  }

  /** What adding a visit with this prize earns, less the price of its stay and what it takes from others. */
  #surplusOf({ visited }: Tour, place: number, prize: number): number {
    const { instance } = this;
    const kept = instance.overlaps.keptShare(place, visited);
    // It cannot pay, which spares the logarithm.
    if (kept * instance.peakRate[place] < this.minRate) {
      this.#staySeconds = instance.minStay[place];
      this.#gain = 0;
      return -this.minRate * this.#staySeconds * (1 - (kept * instance.peakRate[place]) / this.minRate);
    }
    this.#staySeconds = instance.stayAtRate(place, prize * kept, this.minRate);
    this.#gain = kept * instance.gain(place, this.#staySeconds);
    const cost = instance.costPerVisit + this.minRate * this.#staySeconds;
    const surplus = prize * this.#gain - cost;
    return surplus > 0 ? surplus - instance.overlaps.lossTo(place, visited, this.#worths) : surplus;
  }
}

/** The rate of the last place that would fit if the best came first, and travel took as long as stays. */
function guessMarginalRate({ visitable, peakRate, minStay, budgetSeconds, costPerSecond }: Instance): number {
  let secondsLeft = budgetSeconds;
  const last = visitable
    .toSorted((a, b) => peakRate[b] - peakRate[a])
    .find((place) => (secondsLeft -= 2 * minStay[place]) < 0);
  return Math.max(
    costPerSecond,
    last === undefined ? 0 : FLEXIBLE_STAYS.guessedShareOfPeakRate * peakRate[last],
  );
}
