import { type Fields, Photo, Placement } from '@forage/api';
import { expect, test } from 'vitest';
import { localMeters, rowsByPhotographer, snapshotOf } from '../src/index.ts';

function snapshot(photos: Fields<Photo>[]) {
  const complete = photos.map((fields, row) =>
    Photo.create({
      photoId: `p${row}`,
      userId: 'ada',
      location: { latitude: 43.72 + row * 1e-5, longitude: 10.39 },
      ...fields,
    }),
  );
  return snapshotOf({ siteId: 'pisa', timeZone: 'Europe/Rome' }, complete);
}
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

test('a date without a time is never midnight, and a missing count is never zero', () => {
  const columns = snapshot([
    { takenTime: '1970-01-03T10:00:00', viewCount: 0 },
    { takenTime: '1970-01-03' },
    { likeCount: 2 },
  ]);
  expect(columns.takenDays).toEqual([2, 2, NaN]);
  expect(columns.secondsOfDay).toEqual([36_000, NaN, NaN]);
  expect(columns.takenSeconds).toEqual([2 * 86_400 + 9 * 3600, NaN, NaN]);
  expect(columns.viewCounts).toEqual([0, NaN, NaN]);
  expect(columns.likeCounts).toEqual([NaN, NaN, 2]);
});

test('tags count once a photo, in any letter case', () => {
  expect(snapshot([{ tags: ['Tower', 'tower', 'sky'] }, {}, { tags: ['SKY'] }]).tags).toEqual({
    vocabulary: ['tower', 'sky'],
    offsets: [0, 2, 2, 3],
    terms: [0, 1, 1],
  });
});

test("hundreds of one person's photos on 1 January lose their time; another's New Year keeps it", () => {
  const { takenDays } = snapshot([
    ...times(200, () => ({ takenTime: '2017-01-01' })),
    ...times(30, () => ({ userId: 'bo', takenTime: '2017-01-01' })),
    ...times(200, () => ({ userId: 'cy', takenTime: '2017-01-02' })),
  ]);
  expect(takenDays).toEqual([
    ...times(200, () => NaN),
    ...times(30, () => 17_167),
    ...times(200, () => 17_168),
  ]);
});

test('an album on one coordinate is marked, but not a GPS fix repeated for a few minutes', () => {
  const location = { latitude: 43.7, longitude: 10.4 };
  const { placements } = snapshot([
    ...times(6, (index) => ({ location, takenTime: `2011-04-11T1${index}:00:00` })),
    ...times(6, (index) => ({ location, userId: 'bo', takenTime: `2011-04-11T10:0${index}:00` })),
    { coarseLocation: true },
  ]);
  expect(placements).toEqual([
    ...times(6, () => Placement.ALBUM),
    ...times(6, () => Placement.EXACT),
    Placement.COARSE,
  ]);
});

test("a photographer's rows come in the order they were taken", () => {
  const columns = snapshot([
    {},
    { takenTime: '2011-04-11T12:00' },
    { userId: 'bo' },
    { takenTime: '2011-04-11T09:00' },
  ]);
  expect(rowsByPhotographer(columns)).toEqual([[3, 1, 0], [2]]);
});

test('a site across the 180th meridian stays in one piece', () => {
  const { east } = localMeters(
    snapshot([179.999, -180, -179.999].map((longitude) => ({ location: { latitude: 0, longitude } }))),
  );
  expect(Array.from(east, Math.round)).toEqual([-111, 0, 111]);
});

test('titles and headings line up with their photos, and take no room where no photo has one', () => {
  const titles = [
    '',
    'Pier 39',
    'IMG_1234.JPG',
    '2016-12-16 17.37.47',
    '金閣寺',
    '😀'.repeat(200),
    'DSC01234',
  ];
  const columns = snapshot(
    titles.map((title, row) => ({ title, headingDegrees: row === 2 ? 0 : undefined })),
  );
  expect(columns.titles).toEqual(['', 'Pier 39', '', '', '金閣寺', '😀'.repeat(100), '']);
  expect(columns.headingsDegrees).toEqual([NaN, NaN, 0, NaN, NaN, NaN, NaN]);
  expect(snapshot([{ title: 'P1010001' }])).toMatchObject({ titles: [], headingsDegrees: [] });
});
