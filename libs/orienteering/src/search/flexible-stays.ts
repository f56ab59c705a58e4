import type { Random } from '@forage/random';
import type { Instance } from '../model/instance.ts';
import { keptShare } from '../model/overlaps.ts';
import type { Insertion } from '../moves/insertion.ts';
import { evaluateRemoval } from '../moves/removal.ts';
import { Schedule } from '../schedule/schedule.ts';
import { StayPlanner } from '../schedule/stay-planner.ts';
import type { Objective } from './objective.ts';
import { Retimer } from './retimer.ts';
import type { Tour } from './tour.ts';

const MIN_JITTER = 0.75;
const MAX_JITTER = 1.15;
/** Where stays cannot stretch, the marginal rate says nothing of what time is worth; the mean rate does. */
const MAX_SHARE_OF_MEAN_RATE = 0.8;
const MIN_SHARE_OF_MEAN_RATE = 0.4;
/** A few long stays move one another's times the most, and are cheap to plan in full. */
const FEW_VISITS = 6;
const BARGAIN_CHANCE = 0.03;
const GUESSED_SHARE_OF_PEAK_RATE = 0.5;

/**
 * For worths that depend on stays, times or company. Moves are ranked as if time could be bought from the
 * other stays at their marginal rate; each finished tour is then water-filled and scored exactly.
 */
export class FlexibleStays implements Objective {
  minRate = 0;

  readonly #instance: Instance;
  readonly #insertion: Insertion;
  readonly #random: Random;
  readonly #schedule: Schedule;
  readonly #planner: StayPlanner;
  readonly #retimer: Retimer;
  /** Each visit's expected worth before overlaps, and when it is expected to begin. */
  readonly #worths: Float64Array;
  readonly #begins: Float64Array;
  #marginalRate = 0;
  #meanRate = 0;
  /** At the cap on visits, each takes the place of another: what those earn over their time, and its price now. */
  #meanSurplus = 0;
  #visitPrice = 0;
  /** Of the last appraisal. */
  #staySeconds = 0;
  #gain = 0;

  constructor(instance: Instance, insertion: Insertion, random: Random) {
    this.#instance = instance;
    this.#insertion = insertion;
    this.#random = random;
    this.#schedule = new Schedule(instance);
    this.#planner = new StayPlanner(this.#schedule);
    this.#retimer = new Retimer(instance, random);
    this.#worths = instance.peakWorth.slice();
    this.#begins = new Float64Array(instance.size);
    this.#marginalRate = guessMarginalRate(instance);
  }

  value(tour: Tour): number {
    if (tour.requiredCount < this.#instance.requiredCount) return -Infinity;
    this.#schedule.load(tour.list(), tour.count);
    return tour.count <= FEW_VISITS ? this.#planner.plan() : this.#planner.plan(1, this.#marginalRate);
  }

  merit(_tour: Tour, value: number): number {
    return value;
  }

  adopt(): void {
    const { instance, count, order, begins, stays, worths, kept, value, endSeconds } = this.#schedule;
    for (let position = 0; position < count; position++) {
      const place = order[position];
      this.#begins[place] = begins[position];
      this.#insertion.leaveSeconds[place] = begins[position] + stays[position];
      if (kept[position] > 0) this.#worths[place] = worths[position] / kept[position];
    }
    this.#marginalRate = this.#planner.meanMarginalRate;
    this.#meanRate = Math.max(0, value) / (instance.budgetSeconds || 1);
    const surplus = value - (this.#marginalRate - instance.costPerSecond) * endSeconds;
    this.#meanSurplus = count > 0 && count === instance.maxVisits ? Math.max(0, surplus) / count : 0;
  }

  drawPrice(): void {
    const random = this.#random;
    const near = this.#marginalRate * random.between(MIN_JITTER, MAX_JITTER);
    this.minRate = Math.max(near, MAX_SHARE_OF_MEAN_RATE * this.#meanRate * random.next());
    if (random.next() < BARGAIN_CHANCE) this.minRate *= random.next();
    this.#visitPrice = this.#meanSurplus * random.next();
  }

  insert(tour: Tour, place: number, forced: boolean): boolean {
    const instance = this.#instance;
    const insertion = this.#insertion;
    const price = this.minRate;
    const surplus = this.#appraise(tour, place, instance.peakPrize[place]) - this.#visitPrice;
    if (surplus <= 0 && !forced) return false;
    const room = instance.budgetSeconds - tour.busySeconds - instance.minStay[place];
    insertion.prizeWeight = instance.hasTimeFactors ? this.#gain / this.#priceOfTravel(price) : 0;
    if (!insertion.evaluateEverywhere(tour, place, forced ? room : Math.min(room, surplus / price)))
      return false;

    const { after, detourSeconds, leaveSeconds } = insertion;
    const begin = insertion.expectedBegin(tour, place, after);
    const prize = instance.prizeAt(place, begin);
    // At a worse time than its best, it may still pay with a shorter stay.
    if (!forced && surplus - (instance.peakPrize[place] - prize) * this.#gain < price * detourSeconds) {
      if (this.#appraise(tour, place, prize) - this.#visitPrice < price * detourSeconds) return false;
    }
    this.#begins[place] = begin;
    this.#worths[place] = prize * instance.gain(place, this.#staySeconds);
    leaveSeconds[place] = begin + this.#staySeconds;
    tour.insert(place, after);
    return true;
  }

  paysItsWay(tour: Tour, place: number): boolean {
    tour.visited[place] = 0;
    const surplus = this.#appraise(tour, place, this.#instance.prizeAt(place, this.#begins[place]));
    tour.visited[place] = 1;
    return surplus >= this.minRate * evaluateRemoval(tour, place);
  }

  /** Moves visits towards their best times, and says whether the order changed. */
  retime(tour: Tour, temperature: number): boolean {
    this.value(tour);
    const { costPerSecond } = this.#instance;
    // With time to spare, a long way round that meets better times takes nothing from any stay.
    const hasSpareTime = this.#planner.marginalRate === costPerSecond;
    const price = hasSpareTime ? costPerSecond : this.#priceOfTravel(this.#marginalRate);
    return this.#retimer.run(tour, this.#schedule, price, temperature);
  }

  #priceOfTravel(rate: number): number {
    return Math.max(rate, MIN_SHARE_OF_MEAN_RATE * this.#meanRate, Number.EPSILON);
  }

  /** What adding a visit with this prize earns, less the price of its stay and what it takes from others. */
  #appraise({ visited }: Tour, place: number, prize: number): number {
    const instance = this.#instance;
    const { weaker, stronger } = instance;
    const kept = keptShare(stronger, place, visited);
    // It cannot pay, which spares the logarithm.
    if (kept * instance.peakRate[place] < this.minRate) {
      this.#staySeconds = instance.minStay[place];
      this.#gain = 0;
      return -this.minRate * this.#staySeconds * (1 - (kept * instance.peakRate[place]) / this.minRate);
    }
    this.#staySeconds = instance.stayAtRate(place, prize * kept, this.minRate);
    this.#gain = kept * instance.gain(place, this.#staySeconds);
    let surplus = prize * this.#gain - this.minRate * this.#staySeconds;
    for (let entry = weaker.first[place]; entry < weaker.first[place + 1]; entry++) {
      const other = weaker.other[entry];
      if (visited[other])
        surplus -= (1 - weaker.kept[entry]) * this.#worths[other] * keptShare(stronger, other, visited);
    }
    return surplus;
  }
}

/** The rate of the last place that would fit if the best came first, and travel took as long as stays. */
function guessMarginalRate({ visitable, peakRate, minStay, budgetSeconds, costPerSecond }: Instance): number {
  let secondsLeft = budgetSeconds;
  const last = visitable
    .toSorted((a, b) => peakRate[b] - peakRate[a])
    .find((place) => (secondsLeft -= 2 * minStay[place]) < 0);
  return Math.max(costPerSecond, last === undefined ? 0 : GUESSED_SHARE_OF_PEAK_RATE * peakRate[last]);
}
