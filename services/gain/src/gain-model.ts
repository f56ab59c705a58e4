import type { GainModel, Snapshot, SpotModel, WordModel } from '@forage/api';
import type { StageResult } from '@forage/catalog/stage';
import { type Columns, MAX_TRIP_GAP_SECONDS } from '@forage/snapshot';
import { BETA_SECONDS } from './cumulative-gain.ts';
import { observe } from './observations.ts';
import { sampleTrips } from './sample-trips.ts';
import { spotGains } from './spot-gains.ts';
import { strayMetersPerHour } from './straying.ts';
import { transitModel } from './transit-times.ts';
import { PRIOR_VOTES } from './weighted-sample.ts';

export interface GainInputs {
  snapshot: Columns<Snapshot>;
  spots: Columns<SpotModel>;
  words: Columns<WordModel>;
}

/** The `gain` stage. */
export function buildGainModel({ snapshot, spots, words }: GainInputs): StageResult<GainModel> {
  const { stays, transits, routes } = observe(snapshot, spots.photoSpots, words.gainWords!);
  const spotLocations = spots.spots.map(({ location }) => location!);
  const artifact: GainModel = {
    ...spotGains(stays, spots.spots.length),
    evidence: words.gainWords!.evidence,
    transit: transitModel(transits, spotLocations),
    tripCount: routes.length,
    meanTripSeconds: mean(routes.map(({ seconds }) => seconds)) ?? 0,
    strayMetersPerHour: strayMetersPerHour(routes, spots.spots),
    sampleTrips: sampleTrips(routes),
  };
  return {
    artifact,
    summary: summarize(artifact, stays.length),
    parameters: {
      betaSeconds: BETA_SECONDS,
      maxTripGapSeconds: MAX_TRIP_GAP_SECONDS,
      priorVotes: PRIOR_VOTES,
    },
  };
}

export function meanRSquared({ spots }: GainModel): number | undefined {
  return mean(spots.flatMap((spot) => spot.rSquared ?? []));
}

function summarize(model: GainModel, stayCount: number): string {
  const { staysAssumed, tripCount, transit } = model;
  if (staysAssumed) return 'too few stays of known length, so stays are assumed';
  const rSquared = meanRSquared(model);
  const fit = rSquared === undefined ? '' : `, mean R² ${rSquared.toFixed(2)}`;
  return `${tripCount} trips, ${stayCount} stays${fit}, walking at ${transit!.metersPerSecond.toFixed(1)} m/s`;
}

function mean(values: number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}
