// The JSON files that Google Takeout puts beside each photo.
import type { Point } from '@forage/geo';
import { usableLocation } from '../../location.ts';
import { type JsonObject, objectOf, textOf } from '../../text/json-items.ts';
import { parseDegrees } from '../../values/degrees.ts';
import { isoTime } from '../../values/times.ts';
import { isVideoName } from '../files/kinds.ts';
import { candidate, marked, type PhotoText } from '../photo-of.ts';
import type { JsonLayout } from '../record.ts';

const MARKS = Object.entries({ trashed: 'DELETED', inLockedFolder: 'PRIVATE', archived: 'HIDDEN' });

export const takeout: JsonLayout = {
  name: 'Google Takeout',
  fits: (value) => objectOf(value.photoTakenTime) !== undefined,
  recordOf(value, origin, options) {
    if (isVideoName(textOf(value.title))) return { ...origin, rejection: 'VIDEO' };
    // The first is where the owner has put the photo, the second where the camera did.
    const places = [value.geoData, value.geoDataExif].map(pointOf);
    const location = places.find((place) => usableLocation(place) !== 'NO_LOCATION');
    const [, mark] = MARKS.find(([flag]) => value[flag] === true) ?? [];
    return marked(
      candidate(origin, location, () => photoText(value), options),
      mark,
    );
  },
};

function pointOf(geoData: unknown): Point {
  const { latitude, longitude } = objectOf(geoData) ?? {};
  return {
    latitude: parseDegrees(textOf(latitude), 'latitude'),
    longitude: parseDegrees(textOf(longitude), 'longitude'),
  };
}

function photoText(value: JsonObject): PhotoText {
  const [taken, uploaded] = [value.photoTakenTime, value.creationTime].map((time) =>
    textOf(objectOf(time)?.timestamp),
  );
  return {
    fileName: textOf(value.title),
    taken: isoTime(taken),
    // Both are true instants, so an upload that follows by whole hours casts no doubt on the capture time.
    uploaded: Number(uploaded) <= Number(taken) ? isoTime(uploaded) : '',
    views: textOf(value.imageViews),
    title: textOf(value.description),
  };
}
