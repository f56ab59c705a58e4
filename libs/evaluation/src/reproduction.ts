// Rawat's section VI.
import {
  type CurvePoint,
  type GroundTruthRule,
  type ModelSummary,
  type Reproduction,
  type SpotTopics,
  toSeconds,
  type Trip,
  type TripStay,
} from '@forage/api';
import { sum } from '@forage/snapshot';
import { correlationsOf, meanGainCurve, predictGain, tripSecondsOf, varyStays } from './gain-analyses.ts';
import { DEFAULT, MEAN_STAYS, type Method, OPTIMAL_STAYS, PAPER, TABLE_II_METHODS } from './methods.ts';
import { netGainOf } from './net-gain.ts';
import { paperScoresOf } from './scores.ts';
import type { SpotMap } from './spot-map.ts';
import { estimate, spreadAt } from './statistics.ts';
import { meanOver, type Trial, walkBy } from './trials.ts';

export const REPRODUCTION_METHODS = [...TABLE_II_METHODS, OPTIMAL_STAYS, MEAN_STAYS];

/** A model of all the photos. It describes the site and measures what was observed, and plans nothing. */
export interface WholeModel {
  summary: ModelSummary;
  map: SpotMap;
  trips: Trip[];
  topics: SpotTopics[];
}

/**
 * @param trials The ground truth, by every method of a reproduction.
 * @param timed Any trials, for figure 11.
 */
export function reproduce(
  whole: WholeModel,
  rule: GroundTruthRule,
  trials: Trial[],
  timed: Trial[],
): Reproduction {
  const observed = trials.flatMap((trial) =>
    tripsDuring(trial, whole.trips).map((trip) => ({ trip, trial })),
  );
  const predictions = observed.flatMap(({ trip, trial }) => {
    const prediction = predictGain(trip, whole.map, trial.map);
    return prediction ? [{ userId: trip.userId, prediction }] : [];
  });
  const retraced = trials.filter((trial) => walkBy(OPTIMAL_STAYS, trial).stops.length > 0);
  return {
    model: whole.summary,
    rule,
    tripCount: trials.length,
    methods: trials.length > 0 ? TABLE_II_METHODS.map((method) => paperScoresOf(method, trials)) : [],
    observedStayToTravelRatio: estimate(
      observed.map(({ trip: { userId, stays } }) => {
        const value = staySecondsWithSetUp(stays, whole.map);
        return { userId, value, per: tripSecondsOf(stays) - value };
      }),
    ),
    gainCurve: meanGainCurve(whole.map.spots),
    gainPredictions: predictions.map(({ prediction }) => prediction),
    gainSquaredError: estimate(
      predictions.map(({ userId, prediction }) => ({
        userId,
        value: (prediction.predicted - prediction.observed) ** 2,
      })),
    ),
    netGainWithOptimalStays: meanOver(retraced, (trial) => netGainOf(walkBy(OPTIMAL_STAYS, trial))),
    netGainWithMeanStays: meanOver(retraced, (trial) => netGainOf(walkBy(MEAN_STAYS, trial))),
    variedStays: varyStays(trials.map((trial) => ({ walk: walkBy(PAPER, trial), map: trial.map }))),
    correlations: correlationsOf(whole.map.spots, whole.trips, whole.topics),
    paperPlanningSeconds: secondsByStopCount(PAPER, timed),
    defaultPlanningSeconds: secondsByStopCount(DEFAULT, timed),
  };
}

/** A planned stay includes its set-up, so an observed one takes that from the gap before it. */
function staySecondsWithSetUp(stays: TripStay[], map: SpotMap): number {
  return sum(
    stays.map((stay, position) => {
      const seconds = toSeconds(stay.duration);
      if (position === 0) return seconds;
      const before = stays[position - 1];
      const gapSeconds = tripSecondsOf([before, stay]) - toSeconds(before.duration) - seconds;
      return seconds + Math.min(gapSeconds, map.get(stay.spotId)?.gainCurve?.betaSeconds ?? 0);
    }),
  );
}

function tripsDuring({ real }: Trial, trips: Trip[]): Trip[] {
  return trips.filter(({ userId, stays }) => {
    if (userId !== real.userId) return false;
    const startSeconds = stays[0].startTime!.getTime() / 1000;
    return startSeconds >= real.start.epochSeconds && startSeconds <= real.end.epochSeconds;
  });
}

function secondsByStopCount(method: Method, trials: Trial[]): CurvePoint[] {
  const answers = trials.map((trial) => trial.answers.get(method)!);
  const counts = [...new Set(answers.map(({ walk }) => walk.stops.length))].sort((a, b) => a - b);
  return counts.map((count) =>
    spreadAt(
      count,
      answers.filter(({ walk }) => walk.stops.length === count).map(({ seconds }) => seconds),
    ),
  );
}
