import type { GainCurve, GainModel, MicroPoi, SpotGain, SpotModel, SpotProfile } from '@forage/api';
import type { Point } from '@forage/geo';
import { StraightLines } from '../travel/straight-lines.ts';

/** Beta in equation 12: the time from arriving at a spot to the first photo. Every stay includes it. */
export const SETUP_SECONDS = 60;

/** Measured on the heap, with their nested objects. */
const BYTES = { site: 4000, spot: 1200, microPoi: 250, transit: 100 };

/** All that the planner knows of a spot. */
export interface ModelSpot extends SpotProfile, SpotGain {
  index: number;
  location: Point;
  curve: GainCurve;
  microPois: MicroPoi[];
}

/** One model version, as the planner holds it: without anything that grows with the number of photos. */
export interface SiteModel {
  version: number;
  /** Most popular first. */
  spots: ModelSpot[];
  hourlyShares: number[];
  staysAssumed: boolean;
  straightLines: StraightLines;
  sizeBytes: number;
}

export function siteModelOf(version: number, spotModel: SpotModel, gainModel: GainModel): SiteModel {
  const spots = spotModel.spots.map(
    (profile, index) =>
      ({ ...profile, ...gainModel.spots[index], index, microPois: [] as MicroPoi[] }) as ModelSpot,
  );
  for (const microPoi of spotModel.microPois) spots[microPoi.spot]?.microPois.push(microPoi);
  return {
    version,
    spots,
    hourlyShares: spotModel.hourlyShares,
    staysAssumed: gainModel.staysAssumed,
    straightLines: new StraightLines(gainModel.transit!),
    sizeBytes:
      BYTES.site +
      BYTES.spot * spots.length +
      BYTES.microPoi * spotModel.microPois.length +
      BYTES.transit * gainModel.transit!.transits.length,
  };
}

/** Equation 12, for a stay that includes its set-up. */
export function gainAfter({ alpha, betaSeconds, gamma }: GainCurve, staySeconds: number): number {
  return alpha * Math.log(Math.max(0, staySeconds - SETUP_SECONDS) + betaSeconds) + gamma;
}
