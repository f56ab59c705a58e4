// Reduces trips to what the fits need.
import type { Snapshot, WordSets } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import { type Columns, passesSeveralSpots, type Stay, tripSeconds, tripsOf } from '@forage/snapshot';
import { gainMeter, type GainTrace } from './cumulative-gain.ts';
import type { Observation } from './weighted-sample.ts';

export interface ObservedStay extends Observation, GainTrace {
  spot: number;
  /** From the first photo to the last. */
  seconds: number;
  /** Part of a trip through several spots. */
  onWalk: boolean;
}

/** From the last photo at one spot to the first at the next. */
export interface ObservedTransit extends Observation {
  fromSpot: number;
  toSpot: number;
  gapSeconds: number;
  /** Between the two photos, which may be much closer than their spots are. */
  meters: number;
}

/** The spots of a trip through several. */
export interface ObservedRoute extends Observation {
  spots: number[];
  seconds: number;
}

/** Each list is in order of contributor. */
export interface Observations {
  stays: ObservedStay[];
  transits: ObservedTransit[];
  routes: ObservedRoute[];
}

export function observe(
  snapshot: Columns<Snapshot>,
  photoSpots: ArrayLike<number>,
  words: Columns<WordSets>,
): Observations {
  const observations: Observations = { stays: [], transits: [], routes: [] };
  const measureGain = gainMeter(words, snapshot.takenSeconds);
  let tripIndex = 0;
  for (const trip of tripsOf(snapshot, photoSpots)) {
    const contributor = snapshot.settings!.personal ? tripIndex++ : trip.photographer;
    const onWalk = passesSeveralSpots(trip);
    if (onWalk)
      observations.routes.push({
        contributor,
        spots: trip.stays.map(({ spot }) => spot),
        seconds: tripSeconds(trip),
      });
    let previous: Stay | undefined;
    for (const stay of trip.stays) {
      const { gain, points } = measureGain(stay.rows);
      const seconds = stay.endSeconds - stay.startSeconds;
      observations.stays.push({ contributor, spot: stay.spot, seconds, onWalk, gain, points });
      if (previous && previous.spot !== stay.spot) {
        observations.transits.push(transitBetween(snapshot, contributor, previous, stay));
      }
      previous = stay;
    }
  }
  return observations;
}

function transitBetween(
  snapshot: Columns<Snapshot>,
  contributor: number,
  from: Stay,
  to: Stay,
): ObservedTransit {
  const placeOf = (row: number): Point => ({
    latitude: snapshot.latitudes[row],
    longitude: snapshot.longitudes[row],
  });
  return {
    contributor,
    fromSpot: from.spot,
    toSpot: to.spot,
    gapSeconds: to.startSeconds - from.endSeconds,
    meters: distanceMeters(placeOf(from.rows[from.rows.length - 1]), placeOf(to.rows[0])),
  };
}
