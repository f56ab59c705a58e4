import { type Fields, Photo, type SiteSettings, type SpotModel } from '@forage/api';
import { LocalFrame, type Point } from '@forage/geo';
import { Random } from '@forage/random';
import { DEFAULT_SETTINGS, snapshotOf } from '@forage/snapshot';
import { buildSpotModel } from '../src/spot-model.ts';

/** On the 180th meridian, so that every test crosses it. */
export const frame = new LocalFrame({ latitude: -16.8, longitude: 180 });

type Details = Fields<Photo> | ((index: number) => Fields<Photo>);

/** One photo from each of `count` people, unless the details say who took it. */
export function crowd(count: number, [east, north]: number[], spreadMeters = 3, details: Details = {}) {
  const random = new Random(count + 1000 * east + north);
  return Array.from({ length: count }, (_, index) =>
    Photo.create({
      userId: `${east}/${north}/${spreadMeters}/${index}`,
      location: frame.pointAt(random.normal(east, spreadMeters), random.normal(north, spreadMeters)),
      ...(typeof details === 'function' ? details(index) : details),
    }),
  );
}

export const atHour = (hour: number) => ({ takenTime: `2020-05-01T${String(hour).padStart(2, '0')}:30:00` });

export function snapshot(photos: Iterable<Photo>, settings: Partial<SiteSettings> = {}) {
  return snapshotOf(
    { siteId: 'park', timeZone: 'UTC', settings: { ...DEFAULT_SETTINGS, ...settings } },
    photos,
  );
}

export const build = (...crowds: Photo[][]) => buildSpotModel(snapshot(crowds.flat()));

export function metersFrom(location: Point | undefined, [east, north]: number[]) {
  return Math.hypot(
    frame.eastMeters(location!.longitude) - east,
    frame.northMeters(location!.latitude) - north,
  );
}

export function spotAt({ spots }: SpotModel, place: number[]) {
  return spots.find(({ location }) => metersFrom(location, place) < 5);
}
