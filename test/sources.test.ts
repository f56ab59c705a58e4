// Simulated towns whose tables all count their photos and photographers from 1.
import { join } from 'node:path';
import {
  FeedServiceDefinition,
  PhotoServiceDefinition,
  ProfilingServiceDefinition,
  TripServiceDefinition,
} from '@forage/api';
import { writeCsv } from '@forage/simulator';
import { expect, onTestFinished, test } from 'vitest';
import { openTestCatalog } from '../libs/catalog/test/support.ts';
import { forageAt, scratchFolder, serveForage } from './support/forage.ts';
import { buildSite, smallSite } from './support/simulated.ts';

const TOWNS = { rome: { latitude: 41.9, longitude: 12.5 }, oslo: { latitude: 59.9, longitude: 10.7 } };
const [rome, oslo] = await Promise.all(
  Object.values(TOWNS).map(async (center, index) => {
    const site = smallSite({ center, seed: 5 + index, photoCount: 800 });
    const [file, photos] = [join(scratchFolder(), 'photos.csv'), [...site.photos()]];
    await writeCsv(file, photos);
    return { file, photos, bounds: site.bounds };
  }),
);
const [{ photoId, userId }] = rome.photos;
const countOf = ({ photos }) => photos.filter((photo) => photo.userId === userId).length;

async function twoTowns(...options: string[]) {
  const server = await serveForage();
  onTestFinished(() => server.stop());
  await server.cli.ok('import', rome.file, '--site', 'rome', ...options);
  await server.cli.ok('import', oslo.file, '--site', 'oslo', ...options);
  const photos = server.connection.to(PhotoServiceDefinition);
  const stored = async (siteId: string) => (await photos.listPhotos({ siteId, pageSize: 1000 })).photos;
  const counts = (...siteIds: string[]) =>
    Promise.all(siteIds.map(async (siteId) => (await stored(siteId)).length));
  return { ...server, ...photos, ...server.connection.to(FeedServiceDefinition), stored, counts };
}

test('only the same photo moves, and the answer names the sites that it left', async () => {
  const { upsertPhoto, deletePhoto, counts } = await twoTowns();
  expect(oslo.photos[0]).toMatchObject({ photoId, userId });
  expect((await upsertPhoto({ photo: { photoId, userId, location: TOWNS.rome } })).leftSiteIds).toEqual([]);
  expect(await counts('rome', 'oslo')).toEqual([800, 800]);
  await expect(deletePhoto({ photoId, userId })).rejects.toMatchObject({ reason: 'PHOTO_ID_AMBIGUOUS' });

  const fed = { photoId: 'fed', userId: 'ann' };
  await upsertPhoto({ photo: { ...fed, location: TOWNS.rome } });
  expect((await upsertPhoto({ photo: { ...fed, location: TOWNS.oslo } })).leftSiteIds).toEqual(['rome']);
  const corrected = { ...rome.photos[1], location: { latitude: 10, longitude: 10 } };
  expect((await upsertPhoto({ photo: corrected })).leftSiteIds).toEqual(['rome']);
  expect(await counts('rome', 'oslo')).toEqual([799, 801]);
});

test('two records that share only an id, a photographer and a date are two photos', async () => {
  const { importPhotos, stored } = await twoTowns();
  const first = {
    photoId: 'a',
    userId: 'ann',
    location: TOWNS.rome,
    takenTime: '2020-05-01',
    uploadTime: new Date('2020-06-01'),
  };
  const second = { ...first, location: { latitude: 41.936, longitude: 12.5 } };
  expect((await importPhotos({ siteId: 'rome', photos: [first, second] })).rejections).toEqual({
    ID_OF_ANOTHER_PHOTO: 1,
  });
  expect((await stored('rome')).find((photo) => photo.photoId === 'a').location).toEqual(TOWNS.rome);
});

test('an erasure shows where an id is, asks which source is meant, and spares the namesake', async () => {
  const { cli, counts } = await twoTowns();
  for (const confirmation of [[], ['--yes']]) {
    const { stdout, stderr } = await cli.run(['erase', '--user', userId, ...confirmation]);
    expect(stdout).toMatch(new RegExp(`oslo +oslo +${countOf(oslo)}\\s+rome +rome +${countOf(rome)}`));
    expect(stderr).toContain(confirmation.length > 0 ? 'USER_ID_AMBIGUOUS' : 'NOT_CONFIRMED');
  }
  expect(await counts('rome', 'oslo')).toEqual([800, 800]);
  for (let round = 0; round < 2; round++) await cli.ok('erase', '--user', userId, '--site', 'rome', '--yes');
  expect((await cli.json('import', oslo.file, '--site', 'oslo')).rejections).toBeUndefined();
  expect(await counts('rome', 'oslo')).toEqual([800 - countOf(rome), 800]);
});

test('sites of one source hold the same people', async () => {
  const { cli, connection, counts } = await twoTowns('--source', 'App');
  await buildSite(connection, 'rome');
  const taste = () => connection.to(ProfilingServiceDefinition).matchTaste({ siteId: 'rome', userId });
  expect((await taste()).basis.siteCount).toBe(2);
  await cli.ok('erase', '--user', userId, '--yes');
  expect(await counts('rome', 'oslo')).toEqual([800 - countOf(rome), 800 - countOf(oslo)]);
  expect((await taste()).similarities).toEqual([]);
});

test('a site may hold two sources, whose equal ids stay apart', async () => {
  const { cli, connection, stored } = await twoTowns();
  const { getModelSummary } = connection.to(TripServiceDefinition);
  const taste = (source = '') =>
    connection.to(ProfilingServiceDefinition).matchTaste({ siteId: 'rome', userId, source });
  await buildSite(connection, 'rome');
  const { photographerCount } = await getModelSummary({ siteId: 'rome' });
  expect((await taste()).basis.siteCount).toBe(1);

  const file = join(scratchFolder(), 'other.csv');
  await writeCsv(
    file,
    rome.photos.slice(0, 1).map((photo) => ({ ...photo, location: TOWNS.rome })),
  );
  expect(await cli.json('import', file, '--site', 'rome', '--source', 'other')).toMatchObject({
    storedCount: 1,
  });
  await buildSite(connection, 'rome');
  expect((await getModelSummary({ siteId: 'rome' })).photographerCount).toBe(photographerCount + 1);
  await expect(taste()).rejects.toMatchObject({ reason: 'USER_ID_AMBIGUOUS' });
  expect((await taste('rome')).basis.photoCount).toBeGreaterThan(1);

  await cli.ok('erase', '--user', userId, '--source', 'other', '--yes');
  expect((await stored('rome')).filter((photo) => photo.userId === userId)).toHaveLength(countOf(rome));
});

test('the same file as a new site never revives an erased person', async () => {
  const forage = forageAt('--data', scratchFolder());
  const file = join(scratchFolder(), 'both.csv');
  await writeCsv(file, [
    ...rome.photos,
    ...oslo.photos.map((photo) => ({ ...photo, photoId: `o${photo.photoId}` })),
  ]);
  const boxOf = ({ bounds: { west, south, east, north } }) => `--bbox=${[west, south, east, north].join()}`;
  const refused = async (...args: string[]) =>
    (await forage.json('import', ...args)).rejections?.PHOTOGRAPHER_ERASED;
  await forage.ok('import', file, '--site', 'rome', boxOf(rome));
  await forage.ok('erase', '--user', userId, '--yes');
  await forage.ok('delete-site', '--site', 'rome', '--yes');
  expect(await refused(file, '--site', 'far', boxOf(oslo))).toBeGreaterThan(0);
  expect(await refused(file, '--site', 'renamed', '--source', 'new', boxOf(rome))).toBeGreaterThan(0);
  await writeCsv(file, rome.photos.toReversed());
  expect(await refused(file, '--site', 'again')).toBe(countOf(rome));
});

test('a withdrawn or deleted photo leaves every site that overlaps, and its photographer can still be erased', async () => {
  const { cli, connection, importPhotos, counts } = await twoTowns();
  await cli.ok('import', rome.file, '--site', 'centre');
  const lone = { photoId: 'lone', userId: 'ann', location: TOWNS.rome };
  await importPhotos({ photos: [lone] });
  await buildSite(connection, 'rome');
  const withdrawal = await importPhotos({ siteId: 'rome', withdrawnPhotos: [{ photoId, userId }] });
  expect(withdrawal).toMatchObject({ withdrawnCount: 1, leftSiteIds: ['centre', 'rome'] });
  expect(await cli.ok('delete-photo', '--photo', 'lone', 'unknown', '--yes')).toBe(
    'lone: deleted from centre, rome.\nunknown: not stored.\n',
  );
  expect(await counts('rome', 'centre', 'oslo')).toEqual([799, 799, 800]);

  await cli.ok('erase', '--user', 'ann', '--yes');
  expect((await cli.json('builds', '--site', 'rome')).builds).toMatchObject([{ version: 2 }]);
});

test('status shows an erasure and a deletion that were cut off', async () => {
  const data = scratchFolder();
  const forage = forageAt('--data', data);
  await forage.ok('import', rome.file, '--site', 'rome');
  const { put } = await openTestCatalog({ data });
  const createTime = new Date();
  await put('erasures', {
    erasureId: 'a',
    photographerHash: 'hash',
    sites: [{ siteId: 'rome' }],
    createTime,
  });
  await put('erasures', { erasureId: 'site-oslo', sites: [{ siteId: 'oslo' }], createTime });
  expect(await forage.ok('status')).toMatch(
    /rome.*erasure unfinished[^]*oslo: its deletion is unfinished[^]*2 unfinished erasures/,
  );
});
