import { Photo } from '@forage/api';
import { formatIsoTime, ZoneClock } from '@forage/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { believableTime } from '../src/photos/capture-time.ts';
import { mergePhoto } from '../src/photos/merge-photo.ts';
import { validatePhoto } from '../src/photos/validate-photo.ts';

const UPLOAD = new Date('2011-04-11T14:20:13Z');
const photo = (fields = {}) =>
  Photo.create({ photoId: '1', userId: 'ann', location: { latitude: 1, longitude: 2 }, ...fields });

test.each([
  ['2011-04-11T19:50:13', 'Asia/Kolkata'],
  ['2011-04-11T07:20:13', 'Asia/Kolkata'],
  ['2011-04-11T14:20:13Z', 'Europe/Rome'],
])('%s in %s is the upload time', (text, zone) => {
  expect(believableTime(text, UPLOAD, ZoneClock.of(zone))).toBe('TIME_IS_UPLOAD_TIME');
});

test('a time that was believed is believed again as it is stored', () => {
  const zones = fc.constantFrom('Asia/Kolkata', 'Pacific/Honolulu', 'Pacific/Auckland', 'America/Sao_Paulo');
  const property = fc.property(
    zones,
    fc.integer({ min: -100, max: 100 }),
    fc.constantFrom(0, 1, -1213),
    fc.constantFrom(undefined, 0, 19_800),
    (zone, halfHours, seconds, offsetSeconds) => {
      const wallSeconds = UPLOAD.getTime() / 1000 + halfHours * 1800 + seconds;
      const stored = believableTime(
        formatIsoTime({ wallSeconds, hasTimeOfDay: true, offsetSeconds }),
        UPLOAD,
        ZoneClock.of(zone),
      );
      fc.pre(typeof stored !== 'string');
      expect(believableTime(formatIsoTime(stored), UPLOAD, ZoneClock.of(zone))).toEqual(stored);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  [{ location: undefined }, 'NO_LOCATION'],
  [{ location: { latitude: 91, longitude: 2 } }, 'LOCATION_OUT_OF_RANGE'],
  [{ photoId: '' }, 'NO_PHOTO_ID'],
  [{ userId: '' }, 'NO_USER'],
  [{ userId: 'a\nb' }, 'INVALID_ID'],
  [{ photoId: 'é'.repeat(129) }, 'INVALID_ID'],
])('a photo with %j is rejected as %s', (fields, reason) => {
  expect(validatePhoto(photo(fields))).toBe(reason);
});

test('a newer record keeps what it does not mention', () => {
  const stored = photo({ viewCount: 5, likeCount: 2, tags: ['tower'], coarseLocation: true });
  expect(mergePhoto(stored, photo())).toBe(stored);
  expect(mergePhoto(stored, photo({ likeCount: 0 }))).toEqual({ ...stored, likeCount: 0 });
  expect(mergePhoto(stored, photo({ location: { latitude: 1.1, longitude: 2 } })).coarseLocation).toBe(false);
});

test('a date does not take away the time of day, unless it is another date', () => {
  const stored = photo({ takenTime: '2011-04-11T10:20:13+02:00' });
  expect(mergePhoto(stored, photo({ takenTime: '2011-04-11' }))).toBe(stored);
  expect(mergePhoto(stored, photo({ takenTime: '2011-04-12' })).takenTime).toBe('2011-04-12');
});
