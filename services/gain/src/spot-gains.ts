import type { GainModel, SpotGain } from '@forage/api';
import { BETA_SECONDS } from './cumulative-gain.ts';
import { curveOf, GainCurves } from './gain-curve.ts';
import type { ObservedStay } from './observations.ts';
import { stayLengths } from './stay-lengths.ts';
import { WeightedSample, PRIOR_VOTES, splitVotes } from './weighted-sample.ts';

type SpotGains = Pick<GainModel, 'spots' | 'siteCurve' | 'staysAssumed'>;

/** One frame on arrival, two after a minute, four after about six. */
const DEFAULT_LINE = { slope: 1.5, intercept: 1 };
/** The shortest of the mean stays that the paper reports (section VI-D). */
const DEFAULT_STAY_SECONDS = 4 * 60;
const ASSUMED = {
  curve: curveOf(DEFAULT_LINE),
  minStaySeconds: 60,
  meanStaySeconds: DEFAULT_STAY_SECONDS,
  maxStaySeconds: 15 * 60,
  meanGain: DEFAULT_LINE.intercept + DEFAULT_LINE.slope * Math.log1p(DEFAULT_STAY_SECONDS / BETA_SECONDS),
};

/** What staying yields at each spot. Where few people stayed, it is close to what it yields at the site. */
export function spotGains(stays: ObservedStay[], spotCount: number): SpotGains {
  const staysBySpot = Array.from({ length: spotCount }, (): ObservedStay[] => []);
  for (const stay of stays) staysBySpot[stay.spot].push(stay);

  const curves = new GainCurves(stays);
  if (curves.contributorCount < PRIOR_VOTES) {
    const spots = staysBySpot.map((here) => ({ ...ASSUMED, ...counts(here) }));
    return { spots, siteCurve: ASSUMED.curve, staysAssumed: true };
  }

  const siteLengths = stayLengths(stays);
  const siteMeanGain = gainsOf(stays).mean(curves.maxUsualGain);
  const spots = staysBySpot.map((here): SpotGain => {
    const gains = gainsOf(here);
    return {
      ...curves.ofSpot(here),
      ...stayLengths(here, siteLengths),
      ...counts(here),
      meanGain: gains.shrink(gains.mean(curves.maxUsualGain), siteMeanGain),
    };
  });
  return { spots, siteCurve: curves.ofSite(), staysAssumed: false };
}

function gainsOf(stays: ObservedStay[]): WeightedSample<ObservedStay> {
  const withEvidence = stays.filter(({ gain }) => gain > 0);
  return new WeightedSample(withEvidence, ({ gain }) => gain);
}

function counts(stays: ObservedStay[]): Pick<SpotGain, 'stayCount' | 'walkerCount'> {
  return {
    stayCount: stays.length,
    walkerCount: splitVotes(stays.filter(({ onWalk }) => onWalk)).contributorCount,
  };
}
