import { type ModelSummary, toDuration } from '@forage/api';
import type { Artifacts, BuildId } from '@forage/catalog';
import { meanRSquared } from './gain-model.ts';

/** A row of the paper's table I. */
export async function modelSummary(artifacts: Artifacts, build: BuildId): Promise<ModelSummary> {
  // The snapshot is by far the largest artifact, and the others repeat what is needed of it.
  const [{ spots, microPois, photoSpots }, gain, { userIds }] = await Promise.all([
    artifacts.load(build, 'spots', ['spots', 'microPois', 'photoSpots']),
    artifacts.load(build, 'gain'),
    artifacts.load(build, 'character'),
  ]);
  return {
    modelVersion: build.version,
    photoCount: photoSpots.length,
    photographerCount: userIds.length,
    tripCount: gain.tripCount,
    meanTripDuration: gain.tripCount > 0 ? toDuration(gain.meanTripSeconds) : undefined,
    microPoiCount: microPois.length,
    spotCount: spots.length,
    meanRSquared: meanRSquared(gain),
    gainEvidence: gain.evidence,
    staysAssumed: gain.staysAssumed,
  };
}
