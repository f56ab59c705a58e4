import type { Problem } from '../problem.ts';
import { Overlaps } from './overlaps.ts';
import { Windows } from './windows.ts';

/** A valid problem laid out in typed arrays, with its defaults filled in. */
export class Instance {
  readonly size: number;
  readonly start: number;
  /** An index past the places, so that a round trip's two ends differ and an open end is like any other. */
  readonly end: number;
  readonly budgetSeconds: number;
  readonly setupSeconds: number;
  readonly costPerSecond: number;
  readonly costPerVisit: number;
  readonly costPerReturn: number;
  readonly maxVisits: number;
  /** The places other than the start and the end. */
  readonly visitable: number[] = [];
  readonly required: Uint8Array;
  /** Each cluster goes by its first place. A place without one is its own. */
  readonly cluster: Int32Array;
  readonly prize: Float64Array;
  readonly minStay: Float64Array;
  readonly maxStay: Float64Array;
  readonly alpha: Float64Array;
  readonly beta: Float64Array;
  readonly gamma: Float64Array;
  readonly windows: Windows;
  readonly overlaps: Overlaps;
  /** The prize at its best time, and the worth of the best possible visit. */
  readonly peakPrize: Float64Array;
  readonly peakWorth: Float64Array;
  /** The most that a visit can earn for each second of its stay, after its own cost. */
  readonly peakRate: Float64Array;
  readonly hasWindows: boolean;
  readonly hasTimeFactors: boolean;
  /** Every visit is worth its peak, whatever its time, its stay and its company. */
  readonly hasFixedWorths: boolean;
  readonly requiredCount: number;

  readonly #travel: Float64Array;
  readonly #toEnd: Float64Array;
  /** Links the places of each cluster in a ring. */
  readonly #nextInCluster: Int32Array;
  readonly #stepsPerSecond: number;
  readonly #firstFactor: Int32Array;
  readonly #factors: Float64Array;

  constructor(problem: Problem) {
    const { places, startPlace, endPlace, budgetSeconds, setupSeconds = 0 } = problem;
    const size = places.length;
    this.size = size;
    this.start = startPlace;
    this.end = size;
    this.budgetSeconds = budgetSeconds;
    this.setupSeconds = setupSeconds;
    this.costPerSecond = problem.costPerSecond ?? 0;
    this.costPerVisit = problem.costPerVisit ?? 0;
    this.costPerReturn = problem.costPerReturn ?? 0;
    this.maxVisits = Math.floor(Math.min(size, problem.maxVisits ?? size));
    this.#travel = problem.travelSeconds;
    this.#toEnd = new Float64Array(size);
    this.required = new Uint8Array(size);
    this.cluster = new Int32Array(size + 1).map((_, place) => place);
    this.#nextInCluster = this.cluster.slice();
    this.prize = new Float64Array(size);
    this.minStay = new Float64Array(size);
    this.maxStay = new Float64Array(size);
    this.alpha = new Float64Array(size);
    this.beta = new Float64Array(size);
    this.gamma = new Float64Array(size);
    this.peakPrize = new Float64Array(size);
    this.peakRate = new Float64Array(size);
    this.peakWorth = new Float64Array(size);
    this.windows = new Windows(places);
    this.#stepsPerSecond = 1 / (problem.timeStepSeconds ?? Infinity);
    this.#firstFactor = new Int32Array(size + 1);
    this.#factors = new Float64Array(
      places.reduce((sum, place) => sum + (place.prizeByTime?.length ?? 0), 0),
    );

    const firstOfCluster = new Map<number, number>();
    places.forEach((place, index) => {
      const { prize, minStaySeconds, maxStaySeconds = Infinity, gain, prizeByTime = [] } = place;
      this.#factors.set(prizeByTime, this.#firstFactor[index]);
      this.#firstFactor[index + 1] = this.#firstFactor[index] + prizeByTime.length;
      if (index === endPlace) return;
      if (endPlace !== undefined) this.#toEnd[index] = this.#travel[index * size + endPlace];
      if (index === startPlace) return;
      this.visitable.push(index);
      this.required[index] = place.required ? 1 : 0;
      if (place.cluster !== undefined && this.costPerReturn > 0) {
        const first = firstOfCluster.get(place.cluster) ?? index;
        firstOfCluster.set(place.cluster, first);
        this.cluster[index] = first;
        this.#nextInCluster[index] = this.#nextInCluster[first];
        this.#nextInCluster[first] = index;
      }
      this.prize[index] = prize;
      this.alpha[index] = gain?.alpha ?? 0;
      this.beta[index] = gain?.betaSeconds ?? 1;
      this.gamma[index] = gain?.gamma ?? 1;
      const shortest = Math.min(Math.max(minStaySeconds, setupSeconds), maxStaySeconds);
      const longest = Math.max(shortest, Math.min(maxStaySeconds, budgetSeconds));
      this.minStay[index] = shortest;
      this.maxStay[index] = this.alpha[index] > 0 ? longest : shortest;
      const peakFactor = prizeByTime.length > 0 ? prizeByTime.reduce((a, b) => Math.max(a, b)) : 1;
      this.peakPrize[index] = prize * peakFactor;
      this.peakWorth[index] = this.peakPrize[index] * this.gain(index, longest);
      this.peakRate[index] = this.#peakRateOf(index);
    });

    this.overlaps = new Overlaps(problem, this.peakWorth);
    this.hasWindows = this.visitable.some((place) => !this.windows.isAlwaysOpen(place, budgetSeconds));
    this.hasTimeFactors = this.#factors.length > 0;
    this.hasFixedWorths =
      !this.hasTimeFactors &&
      this.overlaps.count === 0 &&
      this.costPerVisit === 0 &&
      this.costPerReturn === 0 &&
      this.alpha.every((alpha) => alpha === 0);
    this.requiredCount = this.required.reduce((sum, flag) => sum + flag, 0);
  }

  leg(from: number, to: number): number {
    return to === this.end ? this.#toEnd[from] : this.#travel[from * this.size + to];
  }

  /** 1 where a leg passes from one cluster to another. Each such leg but the first into a cluster is a return. */
  crossing(from: number, to: number): number {
    return this.cluster[from] === this.cluster[to] ? 0 : 1;
  }

  /** How many more crossings a leg makes by way of `place`. */
  crossingsVia(from: number, place: number, to: number): number {
    return this.crossing(from, place) + this.crossing(place, to) - this.crossing(from, to);
  }

  /** 1 if no other place of this one's cluster is visited. */
  isAlone(place: number, visited: Uint8Array): number {
    const next = this.#nextInCluster;
    for (let other = next[place]; other !== place; other = next[other]) if (visited[other]) return 0;
    return 1;
  }

  /** When a stay begins, for one who arrives then within the budget. */
  beginAt(place: number, arriveSeconds: number): number {
    return this.hasWindows ? this.windows.earliestBegin(place, arriveSeconds) : arriveSeconds;
  }

  gain(place: number, staySeconds: number): number {
    const alpha = this.alpha[place];
    if (alpha === 0) return this.gamma[place];
    return (
      alpha * Math.log(Math.max(0, staySeconds - this.setupSeconds) + this.beta[place]) + this.gamma[place]
    );
  }

  /** The stay at which the gain, times `prize`, grows by `rate` a second. */
  stayAtRate(place: number, prize: number, rate: number): number {
    const slope = prize * this.alpha[place];
    const wanted = slope > 0 ? slope / rate - this.beta[place] + this.setupSeconds : 0;
    return Math.max(this.minStay[place], Math.min(wanted, this.maxStay[place]));
  }

  /** What the gain, times `prize`, grows by a second at the end of such a stay. */
  rateAtStay(place: number, prize: number, staySeconds: number): number {
    return (prize * this.alpha[place]) / (Math.max(0, staySeconds - this.setupSeconds) + this.beta[place]);
  }

  /** By Dinkelbach's iteration. */
  #peakRateOf(place: number): number {
    const prize = this.peakPrize[place];
    let rate = 0;
    for (let round = 0; round < 4 && prize > 0; round++) {
      const stay = this.stayAtRate(place, prize, rate);
      rate = stay > 0 ? Math.max(0, prize * this.gain(place, stay) - this.costPerVisit) / stay : Infinity;
    }
    return rate;
  }

  /** The prize times its factor for a stay that begins then. */
  prizeAt(place: number, beginSeconds: number): number {
    const first = this.#firstFactor[place];
    const last = this.#firstFactor[place + 1] - 1;
    if (last < first) return this.prize[place];
    const steps = beginSeconds * this.#stepsPerSecond;
    if (steps >= last - first) return this.prize[place] * this.#factors[last];
    const whole = steps | 0;
    const before = this.#factors[first + whole];
    return this.prize[place] * (before + (steps - whole) * (this.#factors[first + whole + 1] - before));
  }
}
