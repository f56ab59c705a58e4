import { Build } from '@forage/api';
import { Catalog, photoKey, PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ImageGate } from '../src/images/image-gate.ts';
import { ImageStore } from '../src/images/image-store.ts';
import { newFolder } from './support.ts';

test('a build shows its progress, asks ever more rarely for lost images, and waits for no failed or deleted one', async () => {
  const config = readConfig(PLATFORM_SETTINGS, { data: newFolder(), leaseSeconds: 5 });
  const store = await openStore(config);
  const [catalog, images] = [new Catalog(store), new ImageStore(store)];
  const uses = ['a', 'b', 'c', 'd'].map((id) => ({
    siteId: 'site',
    photoId: id,
    imageId: id,
    photographerHash: 'ann',
  }));
  await images.claim(uses, new Map(uses.map(({ imageId }) => [imageId, Buffer.from('jpeg')])));
  for (const use of uses)
    await catalog.photoImages.insert(photoKey('site', use.photoId), { ...use, failureReason: '' });
  const embedding = { patches: new Int8Array(128), concepts: [] };
  await images.saveResult('a', 'model', embedding);
  await images.saveResult('b', 'another model', embedding);

  let announced;
  const model = { id: async () => 'model', ready: async () => {}, checkUnchanged: async () => {} };
  const gate = new ImageGate(
    catalog,
    images,
    model,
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
  await images.release([uses[2]]);
  expect(await after(1)).toEqual([0.5, '']);
  expect(await after(6)).toEqual([0.75, 'd']);
  await images.saveResult('d', 'model', embedding);
  expect(await after(1)).toEqual([1, '']);
});
