import { Snapshot, SpotModel } from '@forage/api';
import { expect, test } from 'vitest';
import { openTestCatalog } from './support.ts';

const build = { siteId: 'pisa', version: 1 };
const snapshotOf = (latitudes: number[]) => ({ artifact: Snapshot.create({ latitudes }), summary: '' });

test('an artifact of many rows comes back whole, and the first one stored wins', async () => {
  const {
    catalog: { artifacts },
    results,
  } = await openTestCatalog();
  const latitudes = Array.from({ length: 2_500_000 }, (_, index) => index / 7);
  await results.save(build, 'snapshot', snapshotOf(latitudes));
  await results.save(build, 'snapshot', snapshotOf([1]));
  const loaded = (await artifacts.load(build, 'snapshot')).latitudes;
  expect(loaded.length).toBe(latitudes.length);
  expect(loaded.every((value, index) => value === latitudes[index])).toBe(true);
});

test("a manifest records the parameters and the inputs' ids", async () => {
  const {
    catalog: { artifacts },
    results,
  } = await openTestCatalog();
  await results.save(build, 'snapshot', snapshotOf([1]));
  await results.save(build, 'spots', {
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

test.each([
  ['changed', (bytes: Uint8Array) => bytes.with(5, 1)],
  ['shorter', (bytes: Uint8Array) => bytes.subarray(1)],
  ['longer', (bytes: Uint8Array) => Buffer.concat([bytes, bytes])],
])('bytes that are %s are noticed', async (_, damage) => {
  const { catalog, results, table, put } = await openTestCatalog();
  await results.save(build, 'snapshot', snapshotOf([1]));
  const [chunk] = await table('artifact_chunks').list();
  await put('artifact_chunks', { ...chunk, bytes: damage(chunk.bytes) });
  await expect(catalog.artifacts.load(build, 'snapshot')).rejects.toMatchObject({
    reason: 'ARTIFACT_CORRUPT',
  });
});

test('a newer format is refused, not misread', async () => {
  const { catalog, results, put } = await openTestCatalog();
  await results.save(build, 'snapshot', snapshotOf([1]));
  await put('manifests', { ...build, stage: 'snapshot', formatVersion: 99 });
  await expect(catalog.artifacts.load(build, 'snapshot')).rejects.toMatchObject({
    reason: 'ARTIFACT_TOO_NEW',
  });
});
