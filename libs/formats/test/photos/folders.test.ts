import { readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readPaths, RejectsFile } from '../../src/photos/index.ts';
import { heic, jpeg, png, tiff, webp } from './images.ts';
import { collect, fileWith, folderWith, readFolder, refusal } from './support.ts';

const ME = { user: 'me' };
const PLACE = { latitude: 43.468244444, longitude: 11.885 };

describe('EXIF', () => {
  const FAR = 300_000;
  test.each(
    Object.entries({
      'a.JPG': jpeg(),
      'a.png': png(),
      'a.webp': webp(),
      'a.tif': tiff(),
      'a.HEIC': heic(),
      'late.png': png({}, FAR),
      'late.webp': webp({}, FAR),
      'late.tiff': tiff({}, FAR),
      'late.heic': heic({}, FAR),
      'cut.jpg': jpeg().subarray(0, -2),
    }),
  )('is read from %s', async (name, bytes) => {
    const { photos } = await readFolder({ [name]: bytes }, ME);
    expect(photos).toMatchObject([{ userId: 'me', location: PLACE, takenTime: '2008-10-22T16:46:53' }]);
    expect(basename(photos[0].imagePath!)).toBe(name);
  });

  test('has hemispheres and offsets, and the time of an edit is not used', async () => {
    const { photos } = await readFolder(
      {
        'a.jpg': jpeg({ latitudeRef: 'S', longitudeRef: 'W', offset: '-03:00' }),
        'b.jpg': jpeg({ taken: '' }),
      },
      ME,
    );
    expect(photos).toMatchObject([
      { location: { latitude: -PLACE.latitude, longitude: -11.885 }, takenTime: '2008-10-22T16:46:53-03:00' },
      { takenTime: '' },
    ]);
  });

  test('a file that gives no location costs only itself', async () => {
    const { photos, rejected } = await readFolder(
      {
        'a.jpg': jpeg({
          latitude: [
            [0, 0],
            [0, 0],
            [0, 0],
          ],
        }),
        'b.jpg': jpeg({ status: 'V' }),
        'c.jpg': 'not an image',
        'd.jpg': '',
        'e.mp4': 'film',
        'f.jpg': jpeg({ status: 'A' }),
        'notes.txt': 'Day one',
        'album.json': '{"title": "Trip", "owner": "ann", "user_id": "7"}',
        'x.pdf': '%PDF',
        '._f.jpg': 'resource fork',
      },
      ME,
    );
    expect(photos).toHaveLength(1);
    expect(Object.fromEntries(rejected)).toEqual({
      'a.jpg': 'NO_LOCATION',
      'b.jpg': 'NO_LOCATION',
      'c.jpg': 'IMAGE_UNREADABLE',
      'd.jpg': 'IMAGE_UNREADABLE',
      'e.mp4': 'VIDEO',
      'notes.txt': 'MISSING_COLUMN',
      'album.json': 'MISSING_COLUMN',
      'x.pdf': 'UNKNOWN_FORMAT',
    });
  });

  test('an id follows the photo, not its folder', async () => {
    const { photos } = await readFolder(
      { 'a/1.jpg': jpeg(), 'b/1.jpg': jpeg(), 'c/1.jpg': jpeg({ taken: '2009:01:02 03:04:05' }) },
      ME,
    );
    const [first, copy, other] = photos.map(({ photoId }) => photoId);
    expect([copy === first, other === first]).toEqual([true, false]);
  });

  test('needs --user', async () => {
    await expect(readFolder({ 'a.jpg': jpeg() })).rejects.toMatchObject(refusal('NO_USER', /--user ID/));
  });

  test('a link back to the folder is not followed for ever', async () => {
    const folder = folderWith({ 'a.jpg': jpeg() });
    symlinkSync(folder, join(folder, 'again'));
    expect((await collect(readPaths([folder], ME))).photos).toHaveLength(1);
  });

  test('a link out of the folder is followed only when it or its target is named', async () => {
    const folder = folderWith({ 'album/.store/own.jpg': jpeg(), 'album-private/secret.jpg': jpeg() });
    const links = {
      'own.jpg': '.store/own.jpg',
      'x.jpg': '../album-private/secret.jpg',
      door: '../album-private',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, 'album', name));
    const found = async (...paths: string[]) => {
      const { photos, rejected } = await collect(
        readPaths(
          paths.map((path) => join(folder, path)),
          ME,
        ),
      );
      return [photos.map(({ imagePath }) => basename(imagePath)), rejected];
    };
    const refused = ['door', 'x.jpg'].map((name) => [name, 'LINK_OUTSIDE_FOLDER']);
    expect(await found('album')).toEqual([['own.jpg'], refused]);
    expect(await found('album/x.jpg', 'album/door')).toEqual([['x.jpg', 'secret.jpg'], []]);
    expect(await found('album', 'album-private')).toEqual([['secret.jpg', 'own.jpg', 'x.jpg'], []]);
  });
});

describe('Google Takeout', () => {
  const sidecar = (title: string, seconds: number, more = {}) =>
    JSON.stringify(
      {
        title,
        photoTakenTime: { timestamp: `${1302510000 + seconds}`, formatted: '1 janv. 2000' },
        creationTime: { timestamp: `${1302513600 + seconds}` },
        geoData: { latitude: 1, longitude: 2 },
        geoDataExif: { latitude: 3, longitude: 4 },
        ...more,
      },
      null,
      1,
    );
  const LONG = 'a-name-that-is-much-too-long-for-a-sidecar-to-keep';

  test('each sidecar finds its image, which is not imported twice', async () => {
    const pairs = [
      ['x.JPG', 'x.JPG.json'],
      ['x(1).JPG', 'x.JPG(1).json'],
      ['y.jpg', 'y.jpg.supplemental-metadata.json'],
      ['y(2).jpg', 'y.jpg.supplemental-metadata(2).json'],
      ['z.jpg', 'z.jpg.supplemental-me.json'],
      ['w (1).jpg', 'w (1).jpg.json'],
      [`${LONG}.jpg`, `${LONG.slice(0, 46)}.json`],
    ];
    const files = pairs.flatMap(([image, json], second) => [
      [image, jpeg()],
      [json, sidecar(image.replace(/\(\d\)/, ''), second)],
    ]);
    const { photos, rejected } = await readFolder(
      { ...Object.fromEntries(files), 'y-edited.jpg': jpeg(), 'y-bearbeitet.jpg': jpeg() },
      ME,
    );
    expect(rejected).toEqual([]);
    expect(photos.map(({ imagePath, takenTime }) => `${basename(imagePath!)} ${takenTime}`).sort()).toEqual(
      pairs.map(([image], second) => `${image} 2011-04-11T08:20:0${second}.000Z`).sort(),
    );
    expect(photos[0]).toMatchObject({ location: { latitude: 1, longitude: 2 }, uploadTime: undefined });
  });

  test("a missing place comes from the camera's, and videos and the bin are skipped", async () => {
    const nowhere = { latitude: 0, longitude: 0 };
    const { photos, rejected } = await readFolder(
      {
        'a.jpg.json': sidecar('a.jpg', 1, { geoData: nowhere }),
        'b.jpg.json': sidecar('b.jpg', 2, { geoData: nowhere, geoDataExif: nowhere }),
        'b.jpg': jpeg(),
        'c.mp4.json': sidecar('c.mp4', 3),
        'c.mp4': 'film',
        'd.jpg.json': sidecar('d.jpg', 4, { trashed: true }),
        'd.jpg': jpeg(),
        'e.jpg.json': '{"title": "e.j',
        'e.jpg': jpeg(),
      },
      ME,
    );
    expect(photos.map(({ location }) => location)).toEqual([{ latitude: 3, longitude: 4 }, PLACE, PLACE]);
    expect(rejected.map(([, reason]) => reason)).toEqual(['VIDEO', 'DAMAGED_FILE', 'DELETED']);
  });
});

test('a Flickr export has millionths of a degree, Pacific upload times, and its images elsewhere', async () => {
  const photo = (id: string, more = {}) =>
    JSON.stringify({
      id,
      name: 'Obelisco',
      count_views: '12',
      count_faves: '1',
      date_taken: '2009-03-02 18:04:05',
      date_imported: '2009-03-03 09:00:00',
      privacy: 'public',
      photopage: `https://example.org/photos/1@N01/${id}/`,
      geo: [{ latitude: '-34603700', longitude: '-58381600', accuracy: '16' }],
      tags: [{ tag: 'buenos aires' }],
      ...more,
    });
  const { photos, rejected } = await readFolder({
    'data/photo_3300000001.json': photo('3300000001'),
    'data/photo_3300000002.json': photo('3300000002', { privacy: 'friend & family' }),
    'data/photo_3300000003.json': photo('3300000003', { geo: [] }),
    'images/obelisco_3300000001_o.jpg': jpeg(),
    'images/3300000002_0a1b2c_o.jpg': jpeg(),
  });
  expect(photos).toMatchObject([
    {
      photoId: '3300000001',
      userId: '1@N01',
      location: { latitude: -34.6037, longitude: -58.3816 },
      uploadTime: new Date('2009-03-03T17:00:00Z'),
      viewCount: 12,
      likeCount: 1,
      tags: ['buenos aires'],
      imagePath: expect.stringContaining('obelisco'),
    },
  ]);
  expect(rejected.map(([, reason]) => reason)).toEqual(['PRIVATE', 'NO_LOCATION']);
});

describe('the list of rejects', () => {
  test('holds no formula', () => {
    const path = fileWith('');
    const rejects = new RejectsFile(path);
    rejects.add({ file: '@a.csv', line: 2, length: 0, photoId: '=1+1' }, 'VIDEO');
    rejects.add({ file: 'a.csv', length: 0, photoId: 'a;=1\n=2' }, 'VIDEO');
    rejects.close();
    expect(readFileSync(path, 'utf8')).toBe(
      `file,line,photo_id,reason\n"'@a.csv",2,"'=1+1",VIDEO\na.csv,,a;'=1 =2,VIDEO\n`,
    );
    new RejectsFile(path).close();
    expect(readFileSync(path, 'utf8')).toBe('file,line,photo_id,reason\n');
  });

  test('never overwrites other data', () => {
    const path = fileWith('id,lat,lon\n');
    expect(() => new RejectsFile(path)).toThrow(/holds other data/);
    expect(readFileSync(path, 'utf8')).toBe('id,lat,lon\n');
  });
});

test("a folder's table stands in for the images that it places or marks private", async () => {
  const rows = ['1,1.5,2.5,1,a.jpg', '2,1.5,2.5,0,./hidden.jpg', '3,,,1,unplaced.jpg'];
  const { photos, rejected } = await readFolder(
    {
      'photos.csv': ['id,lat,lon,public,file', ...rows].join('\n'),
      'a.jpg': jpeg(),
      'hidden.jpg': jpeg(),
      'unplaced.jpg': jpeg(),
    },
    ME,
  );
  expect(photos.map(({ imagePath, location }) => [basename(imagePath!), location])).toEqual([
    ['a.jpg', { latitude: 1.5, longitude: 2.5 }],
    ['unplaced.jpg', PLACE],
  ]);
  expect(rejected).toEqual([
    [3, 'PRIVATE'],
    [4, 'NO_LOCATION'],
  ]);
});
