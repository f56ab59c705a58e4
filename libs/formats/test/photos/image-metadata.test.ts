import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withGpsOffset } from '../../src/values/camera-clock.ts';
import { cr3, jpeg, orf, raf, type Tags, xmp } from './images.ts';
import { near, readFolder } from './support.ts';

const ME = { user: 'me' };
const CAMERA_PLACE = near(43.468244, 11.885);
const EDITED = 'exif:GPSLatitude="33,51.4080S" exif:GPSLongitude="151,12,54.6E"';
const EDITED_PLACE = near(-33.8568, 151.215167);
const whole = (...values: number[]) => values.map((value): [number, number] => [value, 1]);
const photoOf = async (tags: Tags, more = {}) =>
  (await readFolder({ 'a.jpg': jpeg(tags), ...more }, ME)).photos[0];

describe('XMP', () => {
  const words = `<dc:title><rdf:Alt><rdf:li xml:lang="x-default">Opéra &amp; bay</rdf:li></rdf:Alt></dc:title>
    <dc:subject><rdf:Bag><rdf:li>Opera House</rdf:li><rdf:li>東京</rdf:li></rdf:Bag></dc:subject>
    <dc:creator><rdf:Seq><rdf:li>Zoë</rdf:li></rdf:Seq></dc:creator>`;
  const edits = xmp(
    `${EDITED} exif:DateTimeOriginal="2008-10-23T02:46:53+11:00" exif:GPSImgDirection="905/10"`,
    words,
  );

  test.each([
    ['inside the image', { xmp: edits }, {}],
    ["in Lightroom's sidecar", {}, { 'a.xmp': edits }],
    ["in darktable's sidecar", {}, { 'a.jpg.xmp': `<?xml version="1.0" encoding="UTF-8"?>\n${edits}` }],
  ])('%s corrects the camera, and the photo keeps its id', async (_, tags, files) => {
    expect(await readFolder({ 'a.jpg': jpeg(tags), ...files }, ME)).toMatchObject({
      photos: [
        {
          photoId: (await photoOf({})).photoId,
          location: EDITED_PLACE,
          takenTime: '2008-10-23T02:46:53+11:00',
          headingDegrees: 90.5,
          title: 'Opéra & bay',
          tags: ['Opera House', '東京'],
          authorName: 'Zoë',
        },
      ],
      rejected: [],
    });
  });

  test('beside the image counts before that inside it', async () => {
    const inside = xmp('exif:GPSLatitude="1,1.5N" exif:GPSLongitude="2,2.5E"', words);
    expect(await photoOf({ xmp: inside }, { 'a.xmp': xmp(EDITED) })).toMatchObject({
      location: EDITED_PLACE,
      title: 'Opéra & bay',
    });
  });

  test("takes away none of the camera's values", async () => {
    for (const time of [
      'photoshop:DateCreated="2008-10-22"',
      'exif:DateTimeOriginal="2008:10:22 16:46:53.000"',
    ])
      expect(await photoOf({ offset: '-03:00' }, { 'a.xmp': xmp(time) })).toMatchObject({
        location: CAMERA_PLACE,
        takenTime: '2008-10-22T16:46:53-03:00',
      });
  });

  test('that is broken, or has no image, is reported', async () => {
    const files = { 'a.jpg': jpeg(), 'a.xmp': edits.slice(0, 300), 'gone.xmp': edits };
    expect(await readFolder(files, ME)).toMatchObject({
      photos: [{ location: CAMERA_PLACE, droppedFields: ['SIDECAR_UNREADABLE'] }],
      rejected: [['gone.xmp', 'SIDECAR_WITHOUT_IMAGE']],
    });
  });

  test('places a raw file whose format cannot be read', async () => {
    expect(await readFolder({ 'a.x3f': 'FOVb', 'a.xmp': edits, 'b.x3f': 'FOVb' }, ME)).toMatchObject({
      photos: [{ location: EDITED_PLACE }],
      rejected: [['b.x3f', 'RAW_FORMAT']],
    });
  });
});

test.each([
  ['a.RAF', raf(), CAMERA_PLACE],
  ['a.orf', orf(), CAMERA_PLACE],
  ['a.CR3', cr3(), near(43.51, 11.26)],
])('the raw file %s is read', async (name, bytes, location) => {
  expect((await readFolder({ [name]: bytes }, ME)).photos).toMatchObject([
    { location, takenTime: '2008-10-22T16:46:53' },
  ]);
});

test('EXIF and IPTC give the heading, the keywords and the offset of a clock on home time', async () => {
  const gps = { 0x07: whole(21, 46, 40), 0x11: whole(270), 0x1d: '2008:10:22' };
  expect(await photoOf({ gps, iptcKeywords: ['old town', 'gate'] })).toMatchObject({
    photoId: (await photoOf({})).photoId,
    takenTime: '2008-10-22T16:46:53-05:00',
    headingDegrees: 270,
    tags: ['old town', 'gate'],
  });
});

test.each([
  ['2020-01-02T08:00:00', '2020-01-01T23:04:00Z', '2020-01-02T08:00:00+09:00'],
  ['2020-01-02T08:00:00', '2020-01-02T02:29:30Z', '2020-01-02T08:00:00+05:30'],
  ['2020-01-02T08:00:00', '2020-01-02T07:59:57Z', '2020-01-02T08:00:00+00:00'],
  ['2020-01-02T08:00:00-05:00', '2020-01-02T07:00:03Z', '2020-01-02T08:00:00+01:00'],
  // An old fix, a wrong day, a copy of the local time, and a date alone.
  ['2020-01-02T08:00:00', '2020-01-02T06:35:00Z', '2020-01-02T08:00:00'],
  ['2020-01-02T08:00:00', '2020-01-03T07:00:00Z', '2020-01-02T08:00:00'],
  ['2020-01-02T08:00:00', '2020-01-02T08:00:00Z', '2020-01-02T08:00:00'],
  ['2020-01-02', '2020-01-02T07:00:00Z', '2020-01-02'],
])('a clock at %s with the GPS stamp %s shows %s', (camera, gps, time) => {
  expect(withGpsOffset(camera, gps)).toBe(time);
});

test('a place in whole minutes, or with a wide error, is coarse', async () => {
  const tags: Tags[] = [
    { latitude: whole(43, 28, 0), longitude: [...whole(11, 53), [0, 0]] },
    { gps: { 0x1f: whole(1414) } },
    { gps: { 0x1f: whole(65) } },
    { latitude: whole(43, 28, 0) },
  ];
  const photos = await Promise.all(tags.map((some) => photoOf(some)));
  expect(photos.map(({ coarseLocation }) => coarseLocation)).toEqual([true, true, false, false]);
});

test('a place on the Tokyo datum is converted', async () => {
  const degrees = (value: number): [number, number][] => [[Math.round(value * 1e6), 1e6], ...whole(0, 0)];
  const photo = await photoOf({
    latitude: degrees(35.655359),
    longitude: degrees(139.748631),
    gps: { 0x12: 'TOKYO' },
  });
  // By PROJ.
  expect(photo.location).toEqual(near(35.6586, 139.7454));
});

describe('a folder', () => {
  const sidecar = (title: string, more = {}) =>
    JSON.stringify({
      title,
      photoTakenTime: { timestamp: '1302510000' },
      geoData: { latitude: 1, longitude: 2 },
      ...more,
    });

  test("has one photo for Takeout's edited copies in any language, and two for another picture", async () => {
    const { photos } = await readFolder(
      {
        'a.jpg.json': sidecar('a.jpg'),
        'a.jpg': jpeg({ gps: { 0x11: whole(45) } }),
        'a-muokattu.jpg': jpeg(),
        'a-편집됨.jpg': jpeg({ taken: '' }),
        'a-gate.jpg': jpeg({ taken: '2009:01:02 03:04:05' }),
      },
      ME,
    );
    expect(photos.map(({ imagePath, headingDegrees }) => [basename(imagePath!), headingDegrees])).toEqual([
      ['a.jpg', 45],
      ['a-gate.jpg', undefined],
    ]);
  });

  test('withdraws what is in a bin or locked away, unless it has a copy elsewhere', async () => {
    const { photos, rejected, withdrawn } = await readFolder(
      {
        '#recycle/kept.jpg': jpeg(),
        '#recycle/old.csv': 'id,lat,lon\n1,2,3',
        '#snapshot/gone.jpg': jpeg(),
        '@Recycle/trip/gone.jpg': jpeg(),
        'Archive/kept.jpg': jpeg(),
        'Google Photos/Archive/shelved.jpg': jpeg(),
        'Google Photos/Locked Folder/secret.jpg': jpeg(),
        'Google Photos/2011/filed.jpg': jpeg(),
        'Google Photos/2011/filed.jpg.json': sidecar('filed.jpg', { archived: true }),
      },
      ME,
    );
    expect(photos.map(({ imagePath }) => imagePath)).toEqual([expect.stringContaining('Archive/kept.jpg')]);
    expect(rejected.map(([, reason]) => reason).join()).toBe('DELETED,HIDDEN,HIDDEN,PRIVATE,DELETED,DELETED');
    expect(withdrawn.map((id) => id.split('-')[0])).toEqual(['filed', 'shelved', 'secret', 'gone']);
  });
});
