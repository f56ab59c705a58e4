import { isDeepStrictEqual } from 'node:util';
import { Photo } from '@forage/api';
import { distanceMeters } from '@forage/geo';

/** A spreadsheet rounds coordinates and drops seconds when it saves a file again. */
const SAME_PLACE_METERS = 1;
const MINUTE_LENGTH = 'YYYY-MM-DDThh:mm'.length;

/** A hash or a UUID, which no file that counts from 1 gives. */
const RANDOM_ID = /(?:^|-)(?=\d*[a-f])[\da-f]{16,}$|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

const FIELDS = Object.keys(Photo.create()) as (keyof Photo)[];
const MS_PER_DAY = 86_400_000;

const isUnset = (value: unknown): boolean =>
  value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

/**
 * Whether two records with one id and one photographer show the same photo. Files that each count from 1 share ids,
 * so a record at another place must agree in something else, as one whose location was corrected does. A date is
 * not enough: a day's photos all share it.
 */
export function isSamePhoto(stored: Photo, newer: Photo): boolean {
  const agreeIn = (valueOf: (photo: Photo) => unknown): boolean =>
    !isUnset(valueOf(stored)) && valueOf(stored) === valueOf(newer);
  return (
    distanceMeters(stored.location!, newer.location!) <= SAME_PLACE_METERS ||
    agreeIn(({ takenTime }) => (takenTime.length < MINUTE_LENGTH ? '' : takenTime.slice(0, MINUTE_LENGTH))) ||
    agreeIn(({ uploadTime }) => (uploadTime && +uploadTime % MS_PER_DAY ? +uploadTime : '')) ||
    agreeIn(({ pageUrl }) => pageUrl) ||
    agreeIn(({ imageUrl }) => imageUrl) ||
    RANDOM_ID.test(newer.photoId)
  );
}

/** The stored photo with the values that a newer record brings. It is `stored` itself when nothing is new. */
export function mergePhoto<Stored extends Photo>(stored: Stored, newer: Photo): Stored {
  let merged = stored;
  for (const field of FIELDS) {
    const value = newer[field];
    if (value === stored[field] || isUnset(value) || isDeepStrictEqual(value, stored[field])) continue;
    // A source that says nothing of accuracy does not make the same location exact.
    if (field === 'coarseLocation' && !value && isDeepStrictEqual(newer.location, stored.location)) continue;
    // Nor does one that has only the date take away the time of day.
    if (field === 'takenTime' && stored.takenTime.startsWith(newer.takenTime)) continue;
    merged = { ...merged, [field]: value };
  }
  return merged;
}
