// Sections VI-C and VI-E4.
import {
  type Correlation,
  type CurvePoint,
  type GainCurve,
  type GainPrediction,
  type Spot,
  type SpotTopics,
  toSeconds,
  type Trip,
  type TripStay,
} from '@forage/api';
import { sum } from '@forage/snapshot';
import type { MeasuredWalk } from './measured-walk.ts';
import { distinctGain, staySecondsOf, travelSecondsOf } from './net-gain.ts';
import type { SpotMap } from './spot-map.ts';
import { mean, rankCorrelation, spreadAt } from './statistics.ts';

const CURVE_SECONDS = Array.from({ length: 31 }, (_, step) => 30 * step);
const STAY_CHANGES_PERCENT = Array.from({ length: 19 }, (_, step) => 10 * step - 90);

/** Equation 12. It goes on below zero seconds, into the set-up time, until there is no gain left. */
function gainAt({ alpha, betaSeconds, gamma }: GainCurve, secondsSinceFirstPhoto: number): number {
  return Math.max(0, alpha * Math.log(secondsSinceFirstPhoto + betaSeconds) + gamma);
}

/** Figures 3 and 4. */
export function meanGainCurve(spots: Spot[]): CurvePoint[] {
  if (spots.length === 0) return [];
  return CURVE_SECONDS.map((seconds) =>
    spreadAt(
      seconds,
      spots.map(({ gainCurve }) => gainAt(gainCurve!, seconds)),
    ),
  );
}

/**
 * Both rates count the same stays: those with words, at a place where the held-out model has a spot too.
 * @param observedOn The spots that the trip's ids name.
 */
export function predictGain(
  { stays }: Trip,
  observedOn: SpotMap,
  heldOut: SpotMap,
): GainPrediction | undefined {
  const pairs = stays.flatMap(({ spotId, gain, duration }) => {
    const place = observedOn.get(spotId)?.location;
    const curve = place && heldOut.at(place)?.gainCurve;
    return curve && gain > 0 ? [{ observed: gain, predicted: gainAt(curve, toSeconds(duration)) }] : [];
  });
  const seconds = tripSecondsOf(stays);
  if (pairs.length === 0 || seconds === 0) return undefined;
  return {
    observed: sum(pairs.map(({ observed }) => observed)) / seconds,
    predicted: sum(pairs.map(({ predicted }) => predicted)) / seconds,
  };
}

export function tripSecondsOf(stays: TripStay[]): number {
  const last = stays.at(-1)!;
  return (last.startTime!.getTime() - stays[0].startTime!.getTime()) / 1000 + toSeconds(last.duration);
}

/** Figure 10 and equation 21, with longer stays to the right. */
export function varyStays(walks: { walk: MeasuredWalk; map: SpotMap }[]): CurvePoint[] {
  const withStops = walks.filter(({ walk }) => walk.stops.length > 0);
  if (withStops.length === 0) return [];
  return STAY_CHANGES_PERCENT.map((percent) =>
    spreadAt(
      percent,
      withStops.map(({ walk, map }) => netGainScaled(walk, map, 1 + percent / 100)),
    ),
  );
}

function netGainScaled(walk: MeasuredWalk, map: SpotMap, factor: number): number {
  const stops = walk.stops.map(({ spotId, location, stayDuration }) => {
    const curve = map.get(spotId)!.gainCurve!;
    return { location: location!, gain: gainAt(curve, factor * toSeconds(stayDuration) - curve.betaSeconds) };
  });
  return distinctGain(stops) / (factor * staySecondsOf(walk) + travelSecondsOf(walk));
}

/** The paper's three, over the spots that somebody stayed at on a trip. */
export function correlationsOf(spots: Spot[], trips: Trip[], topics: SpotTopics[]): Correlation[] {
  const staysAt = new Map(spots.map(({ spotId }) => [spotId, [] as TripStay[]]));
  for (const stay of trips.flatMap(({ stays }) => stays)) staysAt.get(stay.spotId)?.push(stay);
  const diversities = new Map(topics.map(({ spotId, diversity }) => [spotId, diversity]));
  const rows = spots.map(({ spotId, photoCount }) => ({
    popularity: photoCount,
    diversity: diversities.get(spotId) ?? NaN,
    stay: mean(staysAt.get(spotId)!.map(({ duration }) => toSeconds(duration))),
    gain: mean(staysAt.get(spotId)!.flatMap(({ gain }) => gain || [])),
  }));
  type Property = keyof (typeof rows)[number];
  const correlate = (first: Property, second: Property): Correlation => {
    const pairs = rows
      .map((row): [number, number] => [row[first], row[second]])
      .filter((pair) => !pair.some(Number.isNaN));
    return { name: `${first} and ${second}`, coefficient: rankCorrelation(pairs), spotCount: pairs.length };
  };
  return [correlate('stay', 'popularity'), correlate('gain', 'diversity'), correlate('stay', 'gain')];
}
