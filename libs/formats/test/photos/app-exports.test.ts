import { describe, expect, test } from 'vitest';
import { column, lines, notesOn, read, refusal } from './support.ts';

const ME = { user: 'me' };
const json = JSON.stringify;
const TIME = '2021-06-05T10:20:30';

describe('a capture time without a usual name', () => {
  test.each([
    ['Aufnahmedatum', '05.06.2021 10:20:30', TIME],
    ['撮影日時', '2021/06/05 10:20:30', TIME],
    ['Zeit', '44352.4309028', TIME],
    ['shot', '1622888430', `${TIME}.000Z`],
    ['Fecha\tHora', '2021-06-05\t10:20:30', TIME],
    ['Datum\ttime', '2021-06-05\t10:20:30', TIME],
    ['date\theure', '2021-06-05\t10:20:30', TIME],
    ['day\tmoment', `2021-06-05\t${TIME}`, TIME],
    ['date\tmoment', `2021-06-05\t${TIME}`, TIME],
    ['timestamp\tmoment', `\t${TIME}`, TIME],
    ['prise\tajouté le\tlast_modified', `${TIME}\t2022-01-01 10:00\t2023-01-01 10:00`, TIME],
  ])('is found in %j', async (names, values, takenTime) => {
    expect((await column(names, [values])).photos).toMatchObject([{ takenTime }]);
  });

  test.each([
    ['created_at', TIME],
    ['Hochgeladen', TIME],
    ['order_no', '1622888430'],
    ['width', '44352'],
    ['version', '1.2.3'],
  ])('is not taken from %s', async (name, value) => {
    expect((await column(name, [value])).photos).toMatchObject([{ takenTime: '' }]);
  });

  test('is announced, with the columns that were not read', async () => {
    const table = (name: string) => lines(`lat,lon,${name},camera,iso`, `1,2,${TIME},X100,200`);
    expect((await notesOn(table('wann'), ME)).slice(1)).toEqual([
      expect.stringMatching(/^took "wann" as the capture time/),
      'not read: "camera", "iso"',
    ]);
    expect((await notesOn(table('imported'), ME))[1]).toMatch(
      /^no capture time: "imported".*--column taken=/,
    );
    expect((await read(table('wann'), { ...ME, columns: { taken: '' } })).photos[0].takenTime).toBe('');
  });

  test('is asked about when two columns differ', async () => {
    await expect(column('eins\tzwei', [`${TIME}\t2021-07-01T09:00:00`])).rejects.toMatchObject(
      refusal('AMBIGUOUS_COLUMN', /--column taken=eins or --column taken=zwei/),
    );
  });
});

test("nested fields are read, but not another thing's", async () => {
  const record = {
    id: 1,
    lat: 1,
    lon: 2,
    meta: { DateTimeOriginal: TIME, views: 7, keywords: ['a b'] },
    album: { title: 'Trip', deleted: true },
  };
  expect((await read(json([record]), ME)).photos).toMatchObject([
    { takenTime: TIME, viewCount: 7, tags: ['a b'], title: '' },
  ]);
});

test('a uid is the photographer only where it repeats', async () => {
  const table = (second: string) => lines('uid,lat,lon', 'a,1,2', `${second},1,3`);
  expect((await read(table('b'), ME)).photos).toMatchObject([
    { photoId: 'a', userId: 'me' },
    { photoId: 'b', userId: 'me' },
  ]);
  await expect(read(table('b'))).rejects.toMatchObject(refusal('NO_USER', /--column user=NAME/));
  const { photos } = await read(table('a'), ME);
  expect([photos[1].userId, photos[0].photoId === photos[1].photoId]).toEqual(['a', false]);
});

test.each([
  ['isTrashed', 'true', 'false', 'DELETED'],
  ['deleted_at', '2021-06-05 10:00', '0001-01-01T00:00:00Z', 'DELETED'],
  ['status', 'trashed', '1', 'DELETED'],
  ['Hidden', 'WAHR', 'FALSCH', 'HIDDEN'],
  ['hidden\tarchived', '0\t1', '0\t0', 'HIDDEN'],
  ['visibility', 'archive', 'timeline', 'HIDDEN'],
  ['visibility', 'locked', 'unlocked', 'PRIVATE'],
])('%j of %j withdraws the photo', async (name, hidden, shown, reason) => {
  expect(await column(name, [hidden, shown])).toMatchObject({
    photos: [{ photoId: '1' }],
    rejected: [[2, reason]],
    withdrawn: ['0'],
  });
});

test('a flag can be left unread', async () => {
  expect((await column('archived', ['1'], { columns: { hidden: '' } })).photos).toHaveLength(1);
});

test("PhotoPrism's list has local times, and its own marks", async () => {
  const photo = (UID: string, more = {}) => ({
    ID: `1-${UID}`,
    UID,
    TakenAt: '2021-06-05T08:20:30Z',
    TakenAtLocal: `${TIME}Z`,
    Lat: 1,
    Lng: 2,
    Quality: 3,
    Favorite: true,
    ...more,
  });
  const list = [
    photo('a'),
    photo('b', { PlaceSrc: 'estimate' }),
    photo('c', { Quality: -1 }),
    photo('d', { DeletedAt: `${TIME}Z` }),
    photo('e', { Private: true }),
  ];
  expect(await read(json(list), ME)).toMatchObject({
    photos: [
      { photoId: 'a', userId: 'me', takenTime: TIME, coarseLocation: false, droppedFields: [] },
      { coarseLocation: true },
    ],
    withdrawn: ['c', 'd', 'e'],
  });
});

test("Immich's search and album are read", async () => {
  const asset = (id: string, more = {}) => ({
    id,
    ownerId: 'ann',
    type: 'IMAGE',
    fileCreatedAt: '2021-06-05T08:20:30.000Z',
    localDateTime: `${TIME}.000Z`,
    isTrashed: false,
    visibility: 'timeline',
    tags: [{ id: 't', name: 'old town' }],
    exifInfo: { latitude: 1, longitude: 2, description: 'Gate' },
    ...more,
  });
  const items = [
    asset('a'),
    asset('b', { visibility: 'hidden' }),
    asset('c', { isTrashed: true }),
    asset('d', { type: 'VIDEO' }),
  ];
  for (const answer of [
    { albums: { items: [], facets: [] }, assets: { total: 4, count: 4, items, facets: [] } },
    { albumName: 'Trip', assets: items },
  ])
    expect(await read(json(answer, null, 4))).toMatchObject({
      photos: [{ photoId: 'a', userId: 'ann', takenTime: `${TIME}.000`, title: 'Gate', tags: ['old town'] }],
      withdrawn: ['b', 'c'],
    });
});

test("iNaturalist's obscured and inexact places are coarse, and a date stands in for a missing time", async () => {
  const { photos } = await column(
    'observed_on\ttime_observed_at\tpositional_accuracy\tcoordinates_obscured',
    ['2021-06-05\t2021-06-05 10:20:30 UTC\t12\tfalse', '2021-06-05\t\t12\ttrue', '2021-06-05\t\t3000\tfalse'],
  );
  expect(photos.map(({ takenTime, coarseLocation }) => [takenTime, coarseLocation])).toEqual([
    [`${TIME}Z`, false],
    ['2021-06-05', true],
    ['2021-06-05', true],
  ]);
});

test("exiftool's groups, keywords, heading and GPS stamp are read", async () => {
  const record = {
    SourceFile: 'a.jpg',
    'GPS:GPSLatitude': 33.8,
    'GPS:GPSLongitude': 70.6,
    'Composite:GPSLatitude': -33.8,
    'Composite:GPSLongitude': -70.6,
    'ExifIFD:DateTimeOriginal': '2021:06:05 10:20:30',
    'Composite:GPSDateTime': '2021:06:05 08:20:28Z',
    'GPS:GPSImgDirection': 12.5,
    'XMP-dc:Subject': 'Plaza de Armas',
  };
  expect((await read(json([record]), ME)).photos).toMatchObject([
    {
      location: { latitude: -33.8, longitude: -70.6 },
      takenTime: `${TIME}+02:00`,
      headingDegrees: 12.5,
      tags: ['Plaza de Armas'],
    },
  ]);
});

test('a heading is a number or a point of the compass, and a headline is none', async () => {
  const { photos } = await column('direction', ['360', '12,5°', 'wsw', '-1', '999']);
  expect(photos.map(({ headingDegrees }) => headingDegrees)).toEqual([0, 12.5, 247.5, undefined, undefined]);
  expect(photos.flatMap(({ droppedFields }) => droppedFields)).toEqual(['HEADING_UNREADABLE']);
  expect((await column('heading', ['Day one'])).photos[0].droppedFields).toEqual([]);
});

test("Flickr's pages name their source, unless the user does, and a table names none", async () => {
  const photo = [{ id: 1, owner: 'ann', latitude: 1, longitude: 2 }];
  const sourceOf = async (value: unknown, options = {}) =>
    (await read(json(value, null, 1), options)).photos[0].source;
  const page = { photos: { page: 1, photo } };
  expect([await sourceOf(page), await sourceOf(page, { source: 'mine' }), await sourceOf(photo)]).toEqual([
    'flickr',
    'mine',
    undefined,
  ]);
});
