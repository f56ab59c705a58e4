import type { SpotGain } from '@forage/api';
import { MIN_KNOWN_STAY_SECONDS } from './cumulative-gain.ts';
import type { ObservedStay } from './observations.ts';
import { clamp, WeightedSample } from './weighted-sample.ts';

export type StayLengths = Pick<SpotGain, 'minStaySeconds' | 'meanStaySeconds' | 'maxStaySeconds'>;

/** Each bound is a quantile of the known stays, kept within what makes sense to plan. */
const LOWER_BOUND = { quantile: 0.25, leastSeconds: 30, mostSeconds: 5 * 60 };
const UPPER_BOUND = { quantile: 0.95, leastSeconds: 10 * 60, mostSeconds: 45 * 60 };

/** The mean and the bounds of stays of known length, shrunk towards those of a prior if one is given. */
export function stayLengths(stays: ObservedStay[], prior?: StayLengths): StayLengths {
  const known = stays.filter(({ seconds }) => seconds >= MIN_KNOWN_STAY_SECONDS);
  const sample = new WeightedSample(known, ({ seconds }) => seconds);
  const shrunk = (name: keyof StayLengths, seconds: number): number =>
    prior ? sample.shrink(seconds, prior[name]) : seconds;
  const bound = ({ quantile, leastSeconds, mostSeconds }: typeof LOWER_BOUND): number =>
    clamp(sample.quantile(quantile), leastSeconds, mostSeconds);
  const maxStaySeconds = shrunk('maxStaySeconds', bound(UPPER_BOUND));
  return {
    minStaySeconds: Math.round(shrunk('minStaySeconds', bound(LOWER_BOUND))),
    meanStaySeconds: Math.min(maxStaySeconds, shrunk('meanStaySeconds', sample.mean(maxStaySeconds))),
    maxStaySeconds: Math.ceil(maxStaySeconds),
  };
}
