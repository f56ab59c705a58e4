import { Placement, type Snapshot } from '@forage/api';
import type { Place } from '@forage/geo/plane';
import { fitMixture } from '@forage/learn/mixture';
import type { Columns } from '@forage/snapshot';
import { SECONDS_PER_DAY } from '@forage/time';
import { SPOT_PARAMETERS } from './parameters.ts';
import type { WeightedPhotos } from './weighted-photos.ts';

/** Rounding to well under the variance floors loses nothing, and lets a burst of photos merge into one point. */
const STEP_METERS = 2;
const STEP_SECONDS = 1800;

export interface FittedMicroPoi extends Place {
  secondOfDay: number | undefined;
  weight: number;
  /** The geometric mean of its standard deviations on the map. */
  spreadMeters: number;
  /** The photos that it explains best. */
  rows: number[];
}

/** Equation 7: a Gaussian mixture over place and time of day. */
export function fitMicroPois(
  snapshot: Columns<Snapshot>,
  photos: WeightedPhotos,
  onProgress: (fraction: number) => void,
): FittedMicroPoi[] {
  const { placeFloorMeters, timeFloorSeconds } = SPOT_PARAMETERS;
  const { rows } = photos;
  const column = (valueOf: (row: number) => number): Float64Array => new Float64Array(rows).map(valueOf);
  const rounded = (value: number, step: number): number => step * Math.round(value / step);
  const points = {
    x: column((row) => rounded(photos.east[row], STEP_METERS)),
    y: column((row) => rounded(photos.north[row], STEP_METERS)),
    z: column((row) => rounded(secondOfDayAtPlace(snapshot, row), STEP_SECONDS)),
    weights: column((row) => photos.weights[row]),
  };
  const { components, labels } = fitMixture(points, {
    varianceFloors: [placeFloorMeters ** 2, placeFloorMeters ** 2, timeFloorSeconds ** 2],
    period: SECONDS_PER_DAY,
    seed: snapshot.seed,
    onProgress,
  });

  const rowsOf = components.map((): number[] => []);
  labels.forEach((label, point) => rowsOf[label].push(rows[point]));
  const totalMass = components.reduce((sum, { mass }) => sum + mass, 0);
  const hasTimes = !points.z.every(Number.isNaN);
  return components.map(({ mass, meanX, meanY, meanZ, varianceX, varianceY, covarianceXY }, index) => ({
    east: meanX,
    north: meanY,
    secondOfDay: hasTimes ? meanZ : undefined,
    weight: mass / totalMass,
    spreadMeters: (varianceX * varianceY - covarianceXY ** 2) ** 0.25,
    rows: rowsOf[index],
  }));
}

/** NaN for an album, whose times do not say when its photographer stood at its pin. */
export function secondOfDayAtPlace({ placements, secondsOfDay }: Columns<Snapshot>, row: number): number {
  return placements[row] === Placement.EXACT ? secondsOfDay[row] : NaN;
}
