import { photographerHash } from '@forage/catalog';
import { expect, test } from 'vitest';
import { openTestCatalog } from '../../../libs/catalog/test/support.ts';
import { ImageStore } from '../src/images/image-store.ts';
import { ImageSweeper } from '../src/images/image-sweeper.ts';

const EMBEDDING = { patches: Int8Array.of(1, -2), concepts: [{ label: 'tower', score: 1 }] };

/** Ann and Bob each have an image of their own at "pisa", and one that Ann's photo at "image" has too. */
async function stocked() {
  const { store, catalog, table, put, everyKey, addTombstone } = await openTestCatalog();
  const images = new ImageStore(store);
  for (const [siteId, photoId, userId, imageId] of [
    ['pisa', 'a1', 'ann', 'anns'],
    ['pisa', 'b1', 'bob', 'bobs'],
    ['pisa', 'b2', 'bob', 'shared'],
    ['image', 'a2', 'ann', 'shared'],
  ]) {
    await put('photos', { siteId, photoId, source: 'app', userId });
    await put('photo_images', {
      siteId,
      photoId,
      source: 'app',
      imageId,
      photographerHash: photographerHash(userId),
    });
    await images.saveThumbnails(new Map([[imageId, Buffer.from('jpeg')]]));
    for (const modelId of ['old', 'new']) await images.saveResult(imageId, modelId, EMBEDDING);
  }
  const keys = async () => (await everyKey()).filter((key) => !/^(photos|tombstones)\//.test(key));
  const deleteSite = (siteId) => table('photos').deleteAll({ siteId });
  const sweeper = new ImageSweeper(catalog, images, undefined);
  return { addTombstone, images, keys, deleteSite, put, sweeper };
}

test("erasing a photographer leaves no row of theirs, and every row of the others'", async () => {
  const { addTombstone, images, sweeper, keys } = await stocked();
  const isBobs = (key) => /bobs|\/b[12]\//.test(key);
  const expected = (await keys()).filter((key) => !isBobs(key));
  await addTombstone('bob');
  await sweeper.sweep('pisa');
  expect(await keys()).toEqual(expected);
  expect(await images.patchesOf(['bobs', 'shared'], 'old')).toEqual([new Int8Array(), EMBEDDING.patches]);
});

test("a lost photo's image goes, even when another photographer's photo has taken its id", async () => {
  const { put, sweeper, keys } = await stocked();
  const expected = (await keys()).filter((key) => !/anns|\/a1\//.test(key));
  await put('photos', { siteId: 'pisa', photoId: 'a1', source: 'app', userId: 'bob' });
  await sweeper.sweep('pisa');
  expect(await keys()).toEqual(expected);
});

test('an image goes with the last site that holds it', async () => {
  const { images, sweeper, keys, deleteSite } = await stocked();
  await deleteSite('image');
  await sweeper.sweep('image');
  expect(await images.thumbnailOf('shared')).toMatchObject({ jpeg: Buffer.from('jpeg') });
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
