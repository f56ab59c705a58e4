// Invented towns, in metres east and north of a point on the 180th meridian.
import { type Fields, Photo, Shape, type SightModel, SiteSettings, SpotModel } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import { featureOf } from '@forage/map';
import { snapshotOf } from '@forage/snapshot';
import { findSights, type SightSources } from '../../src/sights/index.ts';

const frame = new LocalFrame({ latitude: -16.8, longitude: 179.99 });
export const at = ([east, north]: number[]) => frame.pointAt(east, north);

export interface Crowd {
  place: number[];
  count: number;
  isLoose?: boolean;
  details: (person: number) => Fields<Photo>;
}

/** A spot with one photo from each of its people, who are at no other spot unless the details say who they are. */
export const spot = (place: number[], count = 10, details: Fields<Photo> | Crowd['details'] = {}): Crowd => ({
  place,
  count,
  details: typeof details === 'function' ? details : () => details,
});

export const box = ([east, north]: number[], side: number) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => at([east + (x * side) / 2, north + (y * side) / 2]));

type Tags = Record<string, string>;
export const area = (center: number[], side: number, tags: Tags) =>
  featureOf(Shape.AREA, [box(center, side)], tags);
export const point = (place: number[], tags: Tags) => featureOf(Shape.POINT, [[at(place)]], tags);
export const line = (places: number[][], tags: Tags) => featureOf(Shape.LINE, [places.map(at)], tags);

/** Photos that belong to no spot. List them after the spots. */
export const passerBy = (place: number[], count = 1, details: Fields<Photo> = {}): Crowd => ({
  ...spot(place, count, details),
  isLoose: true,
});

/** Spots are named after their places, such as "0,50". */
export function sightsOf(
  crowds: Crowd[],
  sources: Omit<SightSources, 'snapshot' | 'spotModel'> = {},
  personal = false,
) {
  const photos = crowds.flatMap(({ place, count, details }) =>
    Array.from({ length: count }, (_, person) =>
      Photo.create({ userId: `${place.join()}/${person}`, location: at(place), ...details(person) }),
    ),
  );
  const spotModel = SpotModel.create({
    spots: crowds
      .filter(({ isLoose }) => !isLoose)
      .map(({ place, count }) => ({
        spotId: place.join(),
        location: at(place),
        photoCount: count,
      })),
    photoSpots: crowds.flatMap(({ count, isLoose }, index) =>
      Array<number>(count).fill(isLoose ? -1 : index),
    ),
  });
  return findSights({
    snapshot: snapshotOf(
      { siteId: 'town', timeZone: 'UTC', settings: SiteSettings.create({ personal }) },
      photos,
    ),
    spotModel,
    ...sources,
  });
}

export const namesOf = ({ sights }: SightModel) => sights.map(({ displayName }) => displayName);
export const spotNamesOf = ({ sights, views }: SightModel) =>
  views.map(({ sight }) => sights[sight].displayName);
