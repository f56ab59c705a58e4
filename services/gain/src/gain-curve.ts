// Equation 12. Against x = ln(1 + t / beta) it is a line, whose slope is alpha and whose intercept is G(0).
import type { GainCurve } from '@forage/api';
import { type Line, LinearRegression } from '@forage/learn/regression';
import { BETA_SECONDS } from './cumulative-gain.ts';
import type { ObservedStay } from './observations.ts';
import { WeightedSample, PRIOR_VOTES, splitVotes } from './weighted-sample.ts';

/** A stay that gains more than this many times the site's median counts for less. */
const USUAL_GAIN_FACTOR = 3;
/** As a share of the site's mean gain, so that it suits any kind of word. */
const MIN_SLOPE_SHARE = 0.02;
const MIN_R_SQUARED_CONTRIBUTORS = 3;

export function curveOf({ slope, intercept }: Line): GainCurve {
  return { alpha: slope, betaSeconds: BETA_SECONDS, gamma: intercept - slope * Math.log(BETA_SECONDS) };
}

/** The curve of a whole site, and those of its spots. */
export class GainCurves {
  /** How many people the site's curve rests on. */
  readonly contributorCount: number;
  /** Beyond this a stay's gain says more about its photographer than about the spot. */
  readonly maxUsualGain: number;
  readonly #sitePoints: LinearRegression;
  readonly #least: Line;

  constructor(siteStays: ObservedStay[]) {
    const gains = new WeightedSample(siteStays.filter(showsGrowth), ({ gain }) => gain);
    this.contributorCount = gains.contributorCount;
    this.maxUsualGain = USUAL_GAIN_FACTOR * gains.quantile(0.5);
    this.#sitePoints = this.#pool(siteStays).points;
    this.#least = { slope: MIN_SLOPE_SHARE * this.#sitePoints.meanY, intercept: 0 };
  }

  ofSite(): GainCurve {
    return curveOf(this.#sitePoints.fit(this.#least));
  }

  ofSpot(stays: ObservedStay[]): { curve: GainCurve; rSquared: number | undefined } {
    const { points, contributorCount } = this.#pool(stays);
    const shrunk = new LinearRegression();
    shrunk.addAll(points);
    shrunk.addAll(this.#sitePoints, PRIOR_VOTES);
    const line = shrunk.fit(this.#least);
    return {
      curve: curveOf(line),
      rSquared: contributorCount >= MIN_R_SQUARED_CONTRIBUTORS ? points.rSquared(line) : undefined,
    };
  }

  #pool(stays: ObservedStay[]): { points: LinearRegression; contributorCount: number } {
    const usable = stays.filter(showsGrowth);
    const { weights, contributorCount } = splitVotes(usable);
    const points = new LinearRegression();
    usable.forEach((stay, index) => {
      // Errors are squared, so one vote would still let a stay of 300 frames decide the fit.
      const restraint = Math.min(1, this.maxUsualGain / stay.gain) ** 2;
      points.addAll(stay.points!, weights[index] * restraint);
    });
    return { points, contributorCount };
  }
}

function showsGrowth({ points }: ObservedStay): boolean {
  return points !== undefined;
}
