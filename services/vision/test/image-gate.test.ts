import { Build } from '@forage/api';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTestCatalog } from '../../../libs/catalog/test/support.ts';
import { ImageGate } from '../src/images/image-gate.ts';
import { ImageStore } from '../src/images/image-store.ts';

test('a build shows its progress, asks ever more rarely for lost images, and waits for no failed or deleted one', async () => {
  const { config, store, catalog, results } = await openTestCatalog();
  const images = new ImageStore(store);
  const links = ['a', 'b', 'c', 'd'].map((id) => ({
    siteId: 'site',
    photoId: id,
    source: 'site',
    imageId: id,
    photographerHash: 'ann',
  }));
  await images.links.insertMany(links);
  await images.saveThumbnails(new Map(links.map(({ imageId }) => [imageId, Buffer.from('jpeg')])));
  const embedding = { patches: new Int8Array(128), concepts: [] };
  await images.saveResult('a', 'model', embedding);
  await images.saveResult('b', 'another model', embedding);

  let announced;
  const model = { id: async () => 'model', ready: async () => {}, checkUnchanged: async () => {} };
  const gate = new ImageGate(
    catalog,
    results,
    images,
    model,
    {},
    { announce: async (ids) => (announced = ids.join('')) },
    config,
  );
  const build = Build.create({ siteId: 'site', version: 1, createTime: new Date() });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const after = async (seconds) => {
    vi.setSystemTime(Date.now() + 1000 * seconds);
    return [await gate.readiness(build), announced];
  };

  expect(await after(0)).toEqual([0.25, 'bcd']);
  expect(await after(4)).toEqual([0.25, '']);
  expect(await after(2)).toEqual([0.25, 'bcd']);
  expect(await after(6)).toEqual([0.25, '']);
  await images.saveResult('b', 'model', { failureReason: 'IMAGE_NOT_EMBEDDED' });
  await images.unlinking([links[2]], () => images.links.delete([links[2]]));
  expect(await after(1)).toEqual([0.5, '']);
  expect(await after(6)).toEqual([0.75, 'd']);
  await images.saveResult('d', 'model', embedding);
  expect(await after(1)).toEqual([1, '']);
});
