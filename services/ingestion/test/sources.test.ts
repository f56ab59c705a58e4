import { ErasePhotographerRequest, ImportPhotosRequest, Site } from '@forage/api';
import { Sweeps } from '@forage/catalog';
import { expect, test } from 'vitest';
import { Erasures } from '../src/erasure/erasures.ts';
import { PhotographerEraser } from '../src/erasure/photographer-eraser.ts';
import { PhotoDeleter } from '../src/photos/photo-deleter.ts';
import { PhotoImporter } from '../src/photos/photo-importer.ts';
import { Sites } from '../src/sites/sites.ts';
import { openRecords } from './support.ts';

const IDS = { photoId: 'p1', userId: 'u1' };

/** Sites far apart, each with the source given for it. An erasure goes only as far as its tombstone. */
async function openSites(sources: Record<string, string>) {
  const { records, store, bus, metrics } = await openRecords();
  const sites = new Sites(records);
  const deleter = new PhotoDeleter(records, sites, new Sweeps(store, bus));
  const importer = new PhotoImporter(records, sites, deleter, metrics);
  const erasures = new Erasures(records, {
    start: async (erasure) => ({ settled: await new PhotographerEraser(records).hide(erasure) }),
  });
  const placeOf = (siteId: string) => ({
    latitude: 10 + 5 * Object.keys(sources).indexOf(siteId),
    longitude: 9,
  });
  for (const [siteId, source] of Object.entries(sources))
    await sites.create(
      await sites.plan(Site.create({ siteId, source, timeZone: 'UTC', area: { anchor: placeOf(siteId) } })),
    );
  const send = (request: object) => importer.import(ImportPhotosRequest.create(request));
  return {
    send,
    add: (siteId: string, source = '') =>
      send({ siteId, source, photos: [{ ...IDS, location: placeOf(siteId) }] }),
    erase: (fields = {}) =>
      erasures.erasePhotographer(ErasePhotographerRequest.create({ ...IDS, ...fields })),
    holders: async () => (await records.photos.list()).map(({ siteId }) => siteId),
  };
}

test.each([
  ['migrated', 'fresh'],
  ['fresh', 'migrated'],
])('a Flickr photographer who is erased at a %s site stays out of a %s one', async (first, second) => {
  const { add, erase } = await openSites({ migrated: 'default', fresh: 'flickr', table: 'table' });
  await add(first, 'flickr');
  await erase();
  expect((await add(second, 'flickr')).rejections).toEqual({ PHOTOGRAPHER_ERASED: 1 });
  expect((await add('table')).storedCount).toBe(1);
});

test('an erasure at a migrated site spares the namesake that Commons already has', async () => {
  const { add, erase, holders } = await openSites({ migrated: 'default', fresh: 'commons' });
  for (const siteId of ['migrated', 'fresh']) await add(siteId);
  await expect(erase()).rejects.toMatchObject({ reason: 'USER_ID_AMBIGUOUS' });
  await erase({ source: 'default' });
  expect(await holders()).toEqual(['fresh']);
});

test('a withdrawal that could mean the photos of several tables takes none', async () => {
  const { add, send, holders } = await openSites({ oslo: 'oslo', rome: 'rome' });
  for (const siteId of ['oslo', 'rome']) await add(siteId);
  await expect(send({ withdrawnPhotos: [IDS] })).rejects.toMatchObject({ reason: 'PHOTO_ID_AMBIGUOUS' });
  expect(await holders()).toEqual(['oslo', 'rome']);
  await send({ siteId: 'rome', withdrawnPhotos: [IDS] });
  expect(await holders()).toEqual(['oslo']);
});
