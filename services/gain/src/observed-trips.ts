import { type GainModel, type ModelSummary, toDuration, type Trip } from '@forage/api';
import { passesSeveralSpots, tripsOf } from '@forage/snapshot';
import { gainMeter } from './cumulative-gain.ts';
import { type GainInputs, meanRSquared } from './gain-model.ts';

/** The trips through several spots, with what each stay gained. */
export function observedTrips({ snapshot, spots, words }: GainInputs): Trip[] {
  const measureGain = gainMeter(words.gainWords!, snapshot.takenSeconds);
  return [...tripsOf(snapshot, spots.photoSpots)]
    .filter(passesSeveralSpots)
    .map(({ photographer, stays }) => ({
      userId: snapshot.userIds[photographer],
      stays: stays.map(({ spot, rows, startSeconds, endSeconds }) => ({
        spotId: spots.spots[spot].spotId,
        startTime: new Date(1000 * startSeconds),
        duration: toDuration(endSeconds - startSeconds),
        gain: measureGain(rows).gain,
      })),
    }));
}

/** A row of the paper's table I. */
export function modelSummary(
  modelVersion: number,
  { snapshot, spots }: GainInputs,
  gain: GainModel,
): ModelSummary {
  return {
    modelVersion,
    photoCount: snapshot.photoIds.length,
    photographerCount: snapshot.userIds.length,
    tripCount: gain.tripCount,
    meanTripDuration: gain.tripCount > 0 ? toDuration(gain.meanTripSeconds) : undefined,
    microPoiCount: spots.microPois.length,
    spotCount: spots.spots.length,
    meanRSquared: meanRSquared(gain),
    gainEvidence: gain.evidence,
    staysAssumed: gain.staysAssumed,
  };
}
