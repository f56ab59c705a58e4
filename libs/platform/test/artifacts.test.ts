import { Manifest, Snapshot, SpotModel } from '@forage/api';
import { expect, test } from 'vitest';
import { Collection, stageKey } from '../src/index.ts';
import { newCatalog } from './support.ts';

const build = { siteId: 'pisa', version: 1 };
const snapshotOf = (latitudes: number[]) => ({ artifact: Snapshot.create({ latitudes }), summary: '' });

test('an artifact of many rows comes back whole, and the first one stored wins', async () => {
  const { artifacts } = newCatalog();
  const latitudes = Array.from({ length: 2_500_000 }, (_, index) => index / 7);
  await artifacts.save(build, 'snapshot', snapshotOf(latitudes));
  await artifacts.save(build, 'snapshot', snapshotOf([1]));
  const loaded = (await artifacts.load(build, 'snapshot')).latitudes;
  expect(loaded.length).toBe(latitudes.length);
  expect(loaded.every((value, index) => value === latitudes[index])).toBe(true);
});

test("a manifest records the parameters and the inputs' ids", async () => {
  const { artifacts } = newCatalog();
  await artifacts.save(build, 'snapshot', snapshotOf([1]));
  await artifacts.save(build, 'spots', {
    artifact: SpotModel.create(),
    summary: 'none',
    parameters: { floor: 4 },
  });
  const manifests = await artifacts.manifestsOf(build);
  expect(manifests.get('spots')).toMatchObject({
    parameters: { floor: '4' },
    inputChecksums: { snapshot: manifests.get('snapshot')!.checksum },
  });
});

test('damaged bytes are noticed', async () => {
  const { artifacts, store } = newCatalog();
  await artifacts.save(build, 'snapshot', snapshotOf([1]));
  const [{ key, value }] = await store.scan('artifact_chunks', { prefix: '', limit: 1 });
  await store.write('artifact_chunks', [{ key, value: value.with(5, 1), ifRevision: 1 }]);
  await expect(artifacts.load(build, 'snapshot')).rejects.toMatchObject({ reason: 'ARTIFACT_CORRUPT' });
});

test.each([
  ['shorter', (value: Uint8Array) => value.subarray(1)],
  ['longer', (value: Uint8Array) => Buffer.concat([value, value])],
])('so is a row that has become %s', async (_, damage) => {
  const { artifacts, store } = newCatalog();
  await artifacts.save(build, 'snapshot', snapshotOf([1]));
  const [{ key, value }] = await store.scan('artifact_chunks', { prefix: '', limit: 1 });
  await store.write('artifact_chunks', [{ key, value: damage(value), ifRevision: 1 }]);
  await expect(artifacts.load(build, 'snapshot')).rejects.toMatchObject({
    reason: 'ARTIFACT_CORRUPT',
  });
});

test('a newer format is refused, not misread', async () => {
  const { artifacts, store } = newCatalog();
  await artifacts.save(build, 'snapshot', snapshotOf([1]));
  await new Collection(store, 'manifests', Manifest).update(stageKey(build, 'snapshot'), (manifest) => ({
    ...manifest!,
    formatVersion: 99,
  }));
  await expect(artifacts.load(build, 'snapshot')).rejects.toMatchObject({ reason: 'ARTIFACT_TOO_NEW' });
});
