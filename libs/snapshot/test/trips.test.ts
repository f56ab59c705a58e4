import { Photo } from '@forage/api';
import { formatIsoTime } from '@forage/time';
import { expect, test } from 'vitest';
import { passesSeveralSpots, snapshotOf, tripSeconds, tripsOf } from '../src/index.ts';

/** Each shot is [seconds, spot, further fields]. */
function tripsFrom(shots) {
  const photos = shots.map(([seconds, , fields], row) =>
    Photo.create({
      userId: 'ann',
      location: { latitude: 43 + row / 1e6, longitude: 10 },
      takenTime: formatIsoTime({ wallSeconds: seconds, hasTimeOfDay: true }),
      ...fields,
    }),
  );
  const spots = shots.map(([, spot]) => spot);
  return [...tripsOf(snapshotOf({ siteId: 'site', timeZone: 'UTC' }, photos), spots)];
}

const rowsOf = (trips) => trips.map(({ stays }) => stays.map(({ rows }) => rows));

test('a stay is a run of photos at one spot, in order of time', () => {
  const [trip] = tripsFrom([
    [400, 1],
    [90, 0],
    [10, 0],
    [700, 0],
  ]);
  expect(trip.stays).toEqual([
    { spot: 0, rows: [2, 1], startSeconds: 10, endSeconds: 90 },
    { spot: 1, rows: [0], startSeconds: 400, endSeconds: 400 },
    { spot: 0, rows: [3], startSeconds: 700, endSeconds: 700 },
  ]);
  expect(tripSeconds(trip)).toBe(690);
  expect(passesSeveralSpots(trip)).toBe(true);
});

test('a gap of over an hour, or another photographer, starts a trip; midnight does not', () => {
  const trips = tripsFrom([
    [85_000, 0],
    [88_600, 0],
    [92_201, 0],
    [92_210, 0, { userId: 'bob' }],
  ]);
  expect(rowsOf(trips)).toEqual([[[0, 1]], [[2]], [[3]]]);
  expect(trips.map(({ photographer }) => photographer)).toEqual([0, 0, 1]);
});

test('a photo at no spot ends the stay and keeps the trip going', () => {
  const trips = tripsFrom([
    [0, 0],
    [3000, -1],
    [6000, 0],
  ]);
  expect(rowsOf(trips)).toEqual([[[0], [2]]]);
  expect(passesSeveralSpots(trips[0])).toBe(false);
});

test('albums, coarse places and photos without a time of day make no stays', () => {
  const pin = { location: { latitude: 44, longitude: 10 } };
  const album = [0, 1, 2, 3, 4].map((index) => [300 * index, 0, pin]);
  const others = [
    [50, 1, { coarseLocation: true }],
    [0, 1, { takenTime: '1970-01-01' }],
  ];
  expect(tripsFrom([...album, ...others])).toEqual([]);
});
