import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { toDuration, type Trip } from '@forage/api';
import { recordedSource } from '@forage/catalog';
import { passesSeveralSpots, tripsOf } from '@forage/snapshot';
import { gainMeter } from './cumulative-gain.ts';
import type { GainInputs } from './gain-model.ts';

const TRIPS_PER_YIELD = 2000;

/** The trips through several spots, with what each stay gained. Other calls are served meanwhile. */
export async function observedTrips({ snapshot, spots, words }: GainInputs): Promise<Trip[]> {
  const measureGain = gainMeter(words.gainWords!, snapshot.takenSeconds);
  const trips: Trip[] = [];
  for (const trip of tripsOf(snapshot, spots.photoSpots)) {
    if (!passesSeveralSpots(trip)) continue;
    const stays = trip.stays.map(({ spot, rows, startSeconds, endSeconds }) => ({
      spotId: spots.spots[spot].spotId,
      startTime: new Date(1000 * startSeconds),
      duration: toDuration(endSeconds - startSeconds),
      gain: measureGain(rows).gain,
    }));
    const source = recordedSource(snapshot.userSources[trip.photographer]);
    trips.push({ userId: snapshot.userIds[trip.photographer], source, stays });
    if (trips.length % TRIPS_PER_YIELD === 0) await yieldToEventLoop();
  }
  return trips;
}
