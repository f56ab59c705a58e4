import type { Estimate, MethodScores, Similarities } from '@forage/api';
import type { Method } from './methods.ts';
import { netGainOf, staySecondsOf, totalGainOf, travelSecondsOf } from './net-gain.ts';
import { matchPlaces, type PlaceMatch } from './place-match.ts';
import { isUsualWalk, placesAmong, SIGHT_METERS } from './real-walks.ts';
import { similaritiesTo, type Similarity } from './similarity.ts';
import { estimate } from './statistics.ts';
import { meanOver, type Trial, walkBy } from './trials.ts';

export function placeMatchBy(method: Method, trial: Trial, meters?: number): PlaceMatch {
  return matchPlaces(
    walkBy(method, trial).stops.map(({ location }) => location!),
    trial.real,
    meters,
  );
}

function sightF1Of(method: Method, trials: Trial[]): Estimate | undefined {
  const coarse = trials
    .map((trial) => ({
      ...trial,
      real: { ...trial.real, places: placesAmong(trial.real.shots, SIGHT_METERS) },
    }))
    .filter(({ real }) => isUsualWalk(real));
  return meanOver(coarse, (trial) => placeMatchBy(method, trial, SIGHT_METERS).f1);
}

export function scoresOf(method: Method, trials: Trial[]): MethodScores {
  const walks = trials.map((trial) => walkBy(method, trial));
  const matches = trials.map((trial) => placeMatchBy(method, trial));
  return {
    method: method.name,
    description: method.description,
    precision: meanOver(trials, (_, at) => matches[at].precision),
    recall: meanOver(trials, (_, at) => matches[at].recall),
    f1: meanOver(trials, (_, at) => matches[at].f1),
    sightF1: sightF1Of(method, trials),
    stopCount: meanOver(trials, (_, at) => walks[at].stops.length),
    stayShare: meanOver(trials, ({ real }, at) => staySecondsOf(walks[at]) / real.seconds),
    netGain: meanOver(trials, (_, at) => netGainOf(walks[at])),
    totalGain: meanOver(trials, (_, at) => totalGainOf(walks[at])),
    stayToTravelRatio: estimate(
      trials.map(({ real }, at) => ({
        userId: real.userId,
        value: staySecondsOf(walks[at]),
        per: travelSecondsOf(walks[at]),
      })),
    ),
    planningSeconds: meanOver(trials, ({ answers }) => answers.get(method)!.seconds),
    similarities: undefined,
    similaritiesWithEnds: undefined,
  };
}

/** A row of table II. */
export function paperScoresOf(method: Method, trials: Trial[]): MethodScores {
  const found = trials.map((trial) => {
    const planned = walkBy(method, trial).stops.flatMap(({ spotId }) => trial.map.get(spotId) ?? []);
    return similaritiesTo(trial.real, planned, trial.map);
  });
  const summarize = (each: Similarity[]): Similarities => ({
    microPoi: meanOver(trials, (_, at) => each[at].microPoi),
    edge: meanOver(trials, (_, at) => each[at].edge),
    path: meanOver(trials, (_, at) => each[at].path),
    score: meanOver(trials, (_, at) => each[at].score),
    microPoiRecall: meanOver(trials, (_, at) => each[at].microPoiRecall),
    edgeRecall: meanOver(trials, (_, at) => each[at].edgeRecall),
  });
  return {
    ...scoresOf(method, trials),
    similarities: summarize(found.map(({ inner }) => inner)),
    similaritiesWithEnds: summarize(found.map(({ withEnds }) => withEnds)),
  };
}
