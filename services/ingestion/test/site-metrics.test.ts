import { BuildState } from '@forage/api';
import { expect, test, vi } from 'vitest';
import { SiteMetrics } from '../src/operations/site-metrics.ts';
import { SiteStatuses } from '../src/operations/site-statuses.ts';
import { openRecords } from './support.ts';

const minutesAgo = (minutes: number) => new Date(Date.now() - minutes * 60_000);

async function setUp() {
  const { records, store, put, logger, metrics } = await openRecords();
  const settings = { stuckAfterSeconds: 60, rebuildAfterSeconds: 900 };
  const statuses = new SiteStatuses(records, settings);
  new SiteMetrics(records, statuses, settings, logger, metrics);

  async function addSite(siteId: string, state: BuildState, ageMinutes: number, staleTime?: Date) {
    const servingVersion = Number(state === BuildState.PUBLISHED);
    await put('sites', { siteId, servingVersion, latestVersion: 1, staleTime });
    const stages = [{ name: 'snapshot' }];
    await put('builds', { siteId, version: 1, state, stages, createTime: minutesAgo(ageMinutes) });
  }
  async function read(name: string) {
    const { values } = await metrics.getSingleMetric(name)!.get();
    return Object.fromEntries(values.map(({ labels, value }) => [Object.values(labels).join(), value]));
  }
  return { store, put, addSite, read };
}

test('sites are counted by condition, also while the store is down', async () => {
  const { store, put, addSite, read } = await setUp();
  await addSite('fresh', BuildState.PUBLISHED, 120, minutesAgo(30));
  await addSite('stale', BuildState.PUBLISHED, 600, minutesAgo(90));
  await addSite('just-begun', BuildState.RUNNING, 0);
  await addSite('stuck', BuildState.RUNNING, 10);
  await addSite('failed', BuildState.FAILED, 10);
  await addSite('held', BuildState.HELD, 10);
  await put('dead_letters', { deadLetterId: 'a' });
  await put('erasures', { erasureId: 'a', sites: [{ siteId: 'held' }], createTime: new Date() });

  const counts = { serving: 2, building: 2, stuck: 1, failed: 1, held: 1, erasing: 1, stale: 1 };
  await expect.poll(() => read('forage_sites'), { timeout: 30_000 }).toEqual(counts);
  expect(await read('forage_model_version')).toEqual({ fresh: 1, stale: 1 });
  expect((await read('forage_model_age_seconds')).fresh).toBeCloseTo(7200, -2);
  expect((await read('forage_oldest_unbuilt_change_seconds'))['']).toBeCloseTo(5400, -2);
  expect(await read('forage_dead_letters_waiting')).toEqual({ '': 1 });

  vi.spyOn(store, 'find').mockRejectedValue(new Error('down'));
  expect(await read('forage_sites')).toEqual(counts);
});

test('a stale site beyond the first hundred is counted, named, and has series of its own', async () => {
  const { addSite, read } = await setUp();
  for (let index = 0; index < 105; index++) await addSite(`site-${index}`, BuildState.PUBLISHED, 1);
  await addSite('zwolle', BuildState.PUBLISHED, 200, minutesAgo(100));
  await expect
    .poll(() => read('forage_sites'), { timeout: 30_000 })
    .toMatchObject({ serving: 106, stale: 1 });
  expect(await read('forage_troubled_site')).toEqual({ 'zwolle,stale': 1 });
  expect(await read('forage_model_version')).toMatchObject({ zwolle: 1 });
});
