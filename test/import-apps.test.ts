// What only a whole import shows of photo apps' exports: withdrawals, corrections, sources and refusals.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PhotoServiceDefinition } from '@forage/api';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { jpeg, xmp } from '../libs/formats/test/photos/images.ts';
import { scratchFolder, serveForage } from './support/forage.ts';

let server: Awaited<ReturnType<typeof serveForage>>;
beforeAll(async () => void (server = await serveForage()));
afterAll(() => server.stop());

function fileWith(content: string | Buffer, name = 'photos.csv', folder = scratchFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const run = (site: string, ...args: string[]) =>
  server.cli.run(['import', '--site', site, '--no-images', ...args]);
const photosOf = async (siteId: string) =>
  (await server.connection.to(PhotoServiceDefinition).listPhotos({ siteId })).photos;

test('a photo that a later import hides is deleted, and no other of the same number', async () => {
  const table = (...rows: string[]) => fileWith(['id,user,lat,lon,hidden', ...rows].join('\n'));
  await run('later', table('1,ann,10.1,20.1,', '2,ann,10.1,20.1,', '3,ann,10.1,20.1,', '4,ann,10.1,20.1,'));
  const later = table('1,ann,10.1,20.1,yes', '2,ann,,,yes', '3,bob,10.1,20.1,yes', '4,ann,10.2,20.2,yes');
  expect((await run('later', later, '--dry-run')).stdout).toContain('Would delete 2 stored photos');
  expect((await run('later', later)).stdout).toContain(
    'Deleted 2 stored photos now marked private, hidden or deleted, from "later".',
  );
  expect((await photosOf('later')).map(({ photoId }) => photoId)).toEqual(['3', '4']);
});

test('an image follows its corrections, and is deleted when it goes to the bin', async () => {
  const folder = scratchFolder();
  const image = fileWith(jpeg(), 'a.jpg', folder);
  await run('own', folder, '--user', 'me');
  fileWith(
    xmp(
      'exif:GPSLatitude="43,30.6N" exif:GPSLongitude="11,51.6E" exif:DateTimeOriginal="2008-10-22T10:00:01"',
    ),
    'a.xmp',
    folder,
  );
  await run('own', folder, '--user', 'me');
  expect(await photosOf('own')).toMatchObject([
    { location: { latitude: 43.51, longitude: 11.86 }, takenTime: '2008-10-22T10:00:01+02:00' },
  ]);
  mkdirSync(join(folder, '#recycle'));
  renameSync(image, join(folder, '#recycle', 'a.jpg'));
  expect(JSON.parse((await run('own', folder, '--user', 'me', '--json')).stdout)).toMatchObject({
    withdrawnCount: 1,
  });
});

test("a missing hemisphere is settled by the site's area, or the photo is rejected", async () => {
  const image = fileWith(jpeg({ latitudeRef: '', longitudeRef: '' }), 'a.jpg');
  expect((await run('unsigned', image, '--user', 'me')).stderr).toContain('NO_HEMISPHERE');
  await run('unsigned', image, '--user', 'me', '--bbox=-12,43,-11.5,44');
  expect(await photosOf('unsigned')).toMatchObject([
    { location: { latitude: 43.468244444, longitude: -11.885 } },
  ]);
});

test("each file's photos get its source, which an export keeps", async () => {
  const page = { photos: { photo: [{ id: 1, owner: 'ann', latitude: -5.1, longitude: 30.1 }] } };
  const table = fileWith('id,user,lat,lon\n1,bob,-5.1,30.1');
  expect((await run('mixed', table, fileWith(JSON.stringify(page), 'page.json'))).stdout).toContain(
    '"flickr"',
  );
  await run('mixed', table, '--source', 'club');
  const idsAt = async (site: string) =>
    (await photosOf(site)).map(({ source, userId }) => `${source} ${userId}`).sort();
  expect(await idsAt('mixed')).toEqual(expect.arrayContaining(['club bob', 'flickr ann']));
  await run('copy', fileWith(await server.cli.ok('photos', '--site', 'mixed')));
  expect([await idsAt('copy'), await idsAt('mixed')]).toEqual([
    await idsAt('mixed'),
    expect.objectContaining({ length: 3 }),
  ]);
});

test('a refused value is shown', async () => {
  const rows = [
    'id;user;lat;lon;taken;views',
    '1;ann;-20.123.456;40.1;;',
    '2;ann;-20.1;40.1;last summer;many',
  ];
  const { stdout } = await run('values', fileWith(rows.join('\n')));
  for (const example of ['"-20.123.456" at line 2', '"last summer" at line 3', '"many" at line 3'])
    expect(stdout).toContain(example);
  expect((await run('metres', fileWith('id,user,x,y\n1,ann,612491,4842050'))).stderr).toMatch(
    /"4842050, 612491".*projected.*--crs/,
  );
});
