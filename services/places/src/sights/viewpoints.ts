// What the photos taken at each spot say about its subject.
import type { Snapshot, SpotModel } from '@forage/api';
import { Contributors, MIN_CONTRIBUTORS } from '@forage/content';
import { type LocalFrame, type Point, RADIANS_PER_DEGREE } from '@forage/geo';
import { bearingDegrees, meanPlace, metersBetween, type Place, placeAt } from '@forage/geo/plane';
import { type Column, type Columns, groupBy } from '@forage/snapshot';

/** The mean resultant length of headings that lie mostly within 50 degrees of their mean. */
const MIN_AGREEMENT = 0.65;
/** Rayleigh's statistic: headings at random reach it once in ten times. */
const MIN_RAYLEIGH = 2.3;
/** A spot is placed no more exactly, so nearer than this neither a direction nor the side of a wall is known. */
export const PLACE_ERROR_METERS = 5;
const HERE = { east: 0, north: 0 };

/** Some photos, and who took them. */
export interface Crowd {
  photoCount: number;
  photographers: Set<number>;
  /** Its photographers or, on a personal site, visits. */
  contributors: Set<number>;
}

/** A spot, on the site's flat map. */
export interface Viewpoint extends Place, Crowd {
  /** In the `spots` artifact, which lists the most popular first. */
  index: number;
  spotId: string;
  location: Point;
  /** Where the cameras pointed, if several contributors' compasses agree. */
  headingDegrees: number | undefined;
}

export function viewpointsOf(
  snapshot: Columns<Snapshot>,
  model: Columns<SpotModel>,
  frame: LocalFrame,
): Viewpoint[] {
  const { rowsBySpot, ofRow } = new Contributors(snapshot, model);
  return model.spots.map(({ spotId, location, photoCount }, index) => {
    const rows = rowsBySpot[index];
    const { east, north } = placeAt(frame, location!);
    return {
      east,
      north,
      index,
      spotId,
      location: location!,
      photoCount,
      photographers: new Set(rows.map((row) => snapshot.photographers[row])),
      contributors: new Set(rows.map((row) => ofRow[row])),
      headingDegrees: agreedHeading(rows, ofRow, snapshot.headingsDegrees),
    };
  });
}

function agreedHeading(rows: number[], contributors: Column, headings: Column): number | undefined {
  const aimed = rows.filter((row) => Number.isFinite(headings[row]));
  const directions = [...groupBy(aimed, (row) => contributors[row]).values()].map((own) =>
    meanPlace(own.map((row) => directionOf(headings[row]))),
  );
  if (directions.length < MIN_CONTRIBUTORS) return undefined;
  const mean = meanPlace(directions);
  const agreement = metersBetween(HERE, mean);
  const isAgreed = agreement >= MIN_AGREEMENT && directions.length * agreement ** 2 >= MIN_RAYLEIGH;
  return isAgreed ? bearingDegrees(HERE, mean) : undefined;
}

/** One metre towards a bearing. */
export function directionOf(degrees: number): Place {
  return { east: Math.sin(degrees * RADIANS_PER_DEGREE), north: Math.cos(degrees * RADIANS_PER_DEGREE) };
}

/** The cosine of the angle between the cameras' heading and the way to a place. */
export function alignment(viewpoint: Viewpoint, target: Place): number {
  return Math.cos((viewpoint.headingDegrees! - bearingDegrees(viewpoint, target)) * RADIANS_PER_DEGREE);
}
