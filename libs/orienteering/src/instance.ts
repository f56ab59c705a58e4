import { listOverlaps, type OverlapLists } from './overlaps.ts';
import type { Problem } from './problem.ts';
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
  readonly maxVisits: number;
  /** The places other than the start and the end. */
  readonly visitable: number[] = [];
  readonly required: Uint8Array;
  readonly prize: Float64Array;
  readonly minStay: Float64Array;
  readonly maxStay: Float64Array;
  readonly alpha: Float64Array;
  readonly beta: Float64Array;
  readonly gamma: Float64Array;
  readonly windows: Windows;
  readonly stronger: OverlapLists;
  readonly weaker: OverlapLists;
  /** The worth of the best possible visit. */
  readonly peakWorth: Float64Array;
  readonly hasWindows: boolean;
  readonly hasTimeFactors: boolean;

  private readonly travel: Float64Array;
  private readonly toEnd: Float64Array;
  private readonly stepsPerSecond: number;
  private readonly firstFactor: Int32Array;
  private readonly factors: Float64Array;

  constructor(problem: Problem) {
    const { places, startPlace, endPlace, budgetSeconds, setupSeconds = 0, overlaps = [] } = problem;
    const size = places.length;
    this.size = size;
    this.start = startPlace;
    this.end = size;
    this.budgetSeconds = budgetSeconds;
    this.setupSeconds = setupSeconds;
    this.costPerSecond = problem.costPerSecond ?? 0;
    this.maxVisits = Math.floor(Math.min(size, problem.maxVisits ?? size));
    this.travel = problem.travelSeconds;
    this.toEnd = new Float64Array(size);
    this.required = new Uint8Array(size);
    this.prize = new Float64Array(size);
    this.minStay = new Float64Array(size);
    this.maxStay = new Float64Array(size);
    this.alpha = new Float64Array(size);
    this.beta = new Float64Array(size);
    this.gamma = new Float64Array(size);
    this.peakWorth = new Float64Array(size);
    this.windows = new Windows(places);
    this.stepsPerSecond = 1 / (problem.timeStepSeconds ?? Infinity);
    this.firstFactor = new Int32Array(size + 1);
    this.factors = new Float64Array(places.reduce((sum, place) => sum + (place.prizeByTime?.length ?? 0), 0));

    places.forEach((place, index) => {
      const { prize, minStaySeconds, maxStaySeconds = Infinity, gain, prizeByTime = [] } = place;
      this.factors.set(prizeByTime, this.firstFactor[index]);
      this.firstFactor[index + 1] = this.firstFactor[index] + prizeByTime.length;
      if (index === endPlace) return;
      if (endPlace !== undefined) this.toEnd[index] = this.travel[index * size + endPlace];
      if (index === startPlace) return;
      this.visitable.push(index);
      this.required[index] = place.required ? 1 : 0;
      this.prize[index] = prize;
      this.alpha[index] = gain?.alpha ?? 0;
      this.beta[index] = gain?.betaSeconds ?? 1;
      this.gamma[index] = gain?.gamma ?? 1;
      const shortest = Math.min(Math.max(minStaySeconds, setupSeconds), maxStaySeconds);
      const longest = Math.max(shortest, Math.min(maxStaySeconds, budgetSeconds));
      this.minStay[index] = shortest;
      this.maxStay[index] = this.alpha[index] > 0 ? longest : shortest;
      const peakFactor = prizeByTime.length > 0 ? prizeByTime.reduce((a, b) => Math.max(a, b)) : 1;
      this.peakWorth[index] = prize * peakFactor * this.gain(index, longest);
    });

    const { peakWorth } = this;
    const outranks = (a: number, b: number): boolean =>
      peakWorth[a] > peakWorth[b] || (peakWorth[a] === peakWorth[b] && a < b);
    this.stronger = listOverlaps(overlaps, size, outranks);
    this.weaker = listOverlaps(overlaps, size, (a, b) => outranks(b, a));
    this.hasWindows = this.visitable.some((place) => !this.windows.isAlwaysOpen(place, budgetSeconds));
    this.hasTimeFactors = this.factors.length > 0;
  }

  leg(from: number, to: number): number {
    return to === this.end ? this.toEnd[from] : this.travel[from * this.size + to];
  }

  gain(place: number, staySeconds: number): number {
    const alpha = this.alpha[place];
    if (alpha === 0) return this.gamma[place];
    return (
      alpha * Math.log(Math.max(0, staySeconds - this.setupSeconds) + this.beta[place]) + this.gamma[place]
    );
  }

  /** The prize times its factor for a stay that begins then. */
  prizeAt(place: number, beginSeconds: number): number {
    const first = this.firstFactor[place];
    const last = this.firstFactor[place + 1] - 1;
    if (last < first) return this.prize[place];
    const steps = beginSeconds * this.stepsPerSecond;
    if (steps >= last - first) return this.prize[place] * this.factors[last];
    const whole = steps | 0;
    const before = this.factors[first + whole];
    return this.prize[place] * (before + (steps - whole) * (this.factors[first + whole + 1] - before));
  }
}
