import { BuildState, encode, Guide, SightModel } from '@forage/api';
import { derivedFiles, type StageName, STAGES } from '@forage/catalog';
import { SITE_EVENTS } from '@forage/platform';
import { expect, test, vi } from 'vitest';
import { openTestCatalog } from '../../../libs/catalog/test/support.ts';
import { FileStore } from '../../places/src/file-store.ts';
import { ModelCache } from '../src/sites/model-cache.ts';
import { SiteDirectory } from '../src/sites/site-directory.ts';
import { artifactsOf, at, gridOfSpots, SITE } from './support.ts';

async function startPlanner({ plannerMemoryMb = 10 } = {}) {
  const opened = await openTestCatalog();
  const { store, bus, catalog, results, put, logger, metrics } = opened;
  // A version's sights are stored before it is asked for, so nothing calls the places service.
  const models = new ModelCache(catalog, { to: vi.fn<() => never>() }, { plannerMemoryMb }, metrics);
  const sites = new SiteDirectory(catalog, models, bus, logger);
  await sites.onApplicationBootstrap();
  await sites.refreshAll();

  const serve = (siteId: string, servingVersion: number, area = SITE.area) =>
    put('sites', { ...SITE, siteId, servingVersion, latestVersion: servingVersion, area });
  const build = async (siteId: string, version: number, state = BuildState.PUBLISHED) => {
    const { spotModel, gainModel, sightModel } = artifactsOf({ spots: gridOfSpots(10) });
    const names = Object.keys(STAGES) as StageName[];
    for (const stage of state === BuildState.RUNNING ? names.slice(0, -1) : names) {
      const artifact = { spots: spotModel, gain: gainModel }[stage as string] ?? STAGES[stage].makes.create();
      await results.save({ siteId, version }, stage, { artifact, summary: '' });
    }
    await new FileStore(store).save(
      derivedFiles({ siteId, version }, Guide.create()).sights,
      encode(SightModel, sightModel),
    );
    await put('builds', { siteId, version, state, stages: names.map((name) => ({ name })) });
  };
  const publish = async (siteId: string, version: number, area = SITE.area) => {
    await build(siteId, version);
    await serve(siteId, version, area);
  };
  const versionOf = async (siteId: string, version = 0) => (await sites.open(siteId, version)).model.version;
  return { ...opened, sites, serve, build, publish, versionOf };
}

test('an event brings the new version', async () => {
  const { bus, publish, versionOf } = await startPlanner();
  await publish('a', 1);
  expect(await versionOf('a')).toBe(1);
  await publish('a', 2);
  expect(await versionOf('a')).toBe(1);
  await bus.publish(SITE_EVENTS, { siteId: 'a' });
  await expect.poll(() => versionOf('a')).toBe(2);
});

test('polling finds a new version, a changed guide and a deletion without any event', async () => {
  const { table, put, sites, publish, versionOf } = await startPlanner();
  await publish('a', 1);
  await versionOf('a');
  await publish('a', 2);
  await put('guides', { siteId: 'a', openingHours: 'off', revision: 1 });
  await sites.refreshAll();
  expect((await sites.open('a', 0)).model).toMatchObject({ version: 2, hours: { text: 'off' } });
  await table('sites').delete([{ siteId: 'a' }]);
  await sites.refreshAll();
  await expect(versionOf('a')).rejects.toMatchObject({ reason: 'SITE_NOT_FOUND' });
});

test('a loaded site is served while the store is down', async () => {
  const { store, bus, sites, publish, versionOf } = await startPlanner();
  await publish('a', 1);
  await versionOf('a');

  vi.spyOn(store, 'find').mockRejectedValue(new Error('down'));
  vi.spyOn(store, 'read').mockRejectedValue(new Error('down'));
  await bus.publish(SITE_EVENTS, { siteId: 'a' });
  await expect(sites.refreshAll()).rejects.toThrow('down');
  expect([await sites.siteAt(at(0)), await versionOf('a')]).toEqual(['a', 1]);
});

test('a version that cannot be loaded does not replace the one in use', async () => {
  const { sites, serve, publish, versionOf } = await startPlanner();
  await publish('a', 1);
  await versionOf('a');
  await serve('a', 2);
  await sites.refreshAll();
  expect([await versionOf('a'), sites.outdatedCount()]).toEqual([1, 1]);
  await publish('a', 3);
  await sites.refreshAll();
  expect([await versionOf('a'), sites.outdatedCount()]).toEqual([3, 0]);
});

test('a request may name any finished version, even before one is published', async () => {
  const { serve, build, versionOf } = await startPlanner();
  await serve('a', 0);
  await build('a', 1, BuildState.UNPUBLISHED);
  await build('a', 2, BuildState.RUNNING);
  expect(await versionOf('a', 1)).toBe(1);
  await expect(versionOf('a')).rejects.toMatchObject({ reason: 'SITE_NOT_BUILT' });
  await expect(versionOf('a', 2)).rejects.toMatchObject({ reason: 'VERSION_NOT_READY' });
  await expect(versionOf('a', 3)).rejects.toMatchObject({ reason: 'VERSION_NOT_FOUND' });
});

test('without a site, the smallest built one that holds the start answers', async () => {
  const { sites, serve, publish } = await startPlanner();
  const around = (meters: number) => {
    const [low, high] = [at(-meters, -meters), at(meters, meters)];
    return {
      bounds: { west: low.longitude, south: low.latitude, east: high.longitude, north: high.latitude },
      outline: [],
      anchor: undefined,
    };
  };
  await publish('city', 1);
  await publish('square', 1, around(200));
  await serve('unbuilt', 0, around(50));
  await sites.refreshAll();
  expect([await sites.siteAt(at(0)), await sites.siteAt(at(500)), await sites.siteAt(at(4000))]).toEqual([
    'square',
    'city',
    'city',
  ]);
  await expect(sites.siteAt(at(9000))).rejects.toMatchObject({ reason: 'NO_SITE_AT_START' });
});

test('models load once, and the least recently used goes when memory is short', async () => {
  // Room for two models of 100 spots.
  const { sites, publish } = await startPlanner({ plannerMemoryMb: 1.2 });
  for (const siteId of ['a', 'b', 'c']) await publish(siteId, 1);
  const modelOf = async (siteId: string) => (await sites.open(siteId, 0)).model;
  const [a, alsoA] = await Promise.all([modelOf('a'), modelOf('a')]);
  const b = await modelOf('b');
  expect(alsoA).toBe(a);
  await modelOf('a');
  await modelOf('c');
  expect(await modelOf('a')).toBe(a);
  expect(await modelOf('b')).not.toBe(b);
});
