import { Photo } from '@forage/api';
import {
  Catalog,
  photographerHash,
  photoKey,
  PLATFORM_SETTINGS,
  readConfig,
  sitePrefix,
} from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { expect, test } from 'vitest';
import { ImageStore } from '../src/images/image-store.ts';
import { ImageSweeper } from '../src/images/image-sweeper.ts';
import { newFolder } from './support.ts';

const EMBEDDING = { patches: Int8Array.of(1, -2), concepts: [{ label: 'tower', score: 1 }] };

/** Ann and Bob each have an image of their own at "pisa", and one that Ann's photo at "image" has too. */
async function stocked() {
  const store = await openStore(readConfig(PLATFORM_SETTINGS, { data: newFolder() }));
  const [catalog, images] = [new Catalog(store), new ImageStore(store)];
  for (const [siteId, photoId, userId, imageId] of [
    ['pisa', 'a1', 'ann', 'anns'],
    ['pisa', 'b1', 'bob', 'bobs'],
    ['pisa', 'b2', 'bob', 'shared'],
    ['image', 'a2', 'ann', 'shared'],
  ]) {
    await catalog.photos.insert(photoKey(siteId, photoId), Photo.create({ photoId, userId }));
    await catalog.photoImages.insert(photoKey(siteId, photoId), { photoId, imageId, failureReason: '' });
    const use = { siteId, photoId, imageId, photographerHash: photographerHash(userId) };
    await images.claim([use], new Map([[imageId, Buffer.from('jpeg')]]));
    for (const modelId of ['old', 'new']) await images.saveResult(imageId, modelId, EMBEDDING);
  }
  const keys = async () => {
    const tables = (await store.tables()).filter((table) => table !== 'photos' && table !== 'tombstones');
    const rows = await Promise.all(tables.map((table) => store.scan(table, { prefix: '', limit: 100 })));
    return rows.flat().map(({ key }) => key);
  };
  const deleteSite = async (siteId) => {
    for (const table of await store.tables()) await store.deleteAll(table, sitePrefix(siteId));
  };
  return { catalog, images, keys, deleteSite, sweeper: new ImageSweeper(catalog, images, undefined) };
}

test("erasing a photographer leaves no row of theirs, and every row of the others'", async () => {
  const { catalog, images, sweeper, keys } = await stocked();
  const isBobs = (key) => /bobs|\/b[12]$/.test(key);
  const expected = (await keys()).filter((key) => !isBobs(key));
  await catalog.tombstones.add(photographerHash('bob'));
  await sweeper.sweep('pisa');
  expect(await keys()).toEqual(expected);
  expect(await images.patchesOf(['bobs', 'shared'], 'old')).toEqual([new Int8Array(), EMBEDDING.patches]);
});

test('an image goes with the last site that holds it', async () => {
  const { images, sweeper, keys, deleteSite } = await stocked();
  await deleteSite('image');
  await sweeper.sweep('image');
  expect(await images.thumbnailOf('shared')).toEqual({ jpeg: Buffer.from('jpeg') });
  await deleteSite('pisa');
  await sweeper.sweep('pisa');
  expect(await keys()).toEqual([]);
});

test('an embedding that is finished after its image was removed is not kept', async () => {
  const { images, keys } = await stocked();
  const before = await keys();
  await images.saveResult('removed', 'new', EMBEDDING);
  expect(await keys()).toEqual(before);
});
