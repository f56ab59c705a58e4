import { BuildState, ForageError, Snapshot, SpotModel, type StageRun } from '@forage/api';
import { BUILD_EVENTS } from '@forage/platform';
import { openBus } from '@forage/platform/adapters';
import { Registry } from 'prom-client';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_ATTEMPTS } from '../src/builds/stage-attempt.ts';
import { StageRunner } from '../src/builds/stage-runner.ts';
import { type Compute, stageWorker } from '../src/builds/stage-worker.ts';
import { openTestCatalog } from './support.ts';

const id = { siteId: 'pisa', version: 1 };
const spots = { artifact: SpotModel.create(), summary: 'made' };

async function setUp({ hasInput = true } = {}) {
  const opened = await openTestCatalog();
  const { config, logger, store, catalog, results, put } = opened;
  const stages = [{ name: 'snapshot' }, { name: 'spots' }];
  await put('builds', { ...id, state: BuildState.RUNNING, stages });
  const saveInput = () =>
    results.save(id, 'snapshot', { artifact: Snapshot.create({ seed: 7 }), summary: '' });
  if (hasInput) await saveInput();

  /** One process. `nudge` resolves when it has dealt with the event. */
  async function replica(compute: Compute<'spots'>) {
    const bus = await openBus(config, { logger, metrics: new Registry() });
    onTestFinished(() => bus.close());
    let handled = () => {};
    const subscribe = bus.subscribe.bind(bus);
    bus.subscribe = (subscription) =>
      subscribe({ ...subscription, handle: (event) => subscription.handle(event).then(() => handled()) });
    const runner = new StageRunner(store, catalog, bus, config, logger, new Registry());
    await runner.add('spots', stageWorker('spots', compute));
    const nudge = () =>
      new Promise<void>((resolve) => void bus.publish(BUILD_EVENTS, id).then(() => (handled = resolve)));
    return { runner, nudge };
  }
  return {
    ...opened,
    replica,
    saveInput,
    run: () => catalog.stageRuns.get({ ...id, stage: 'spots' }),
    setRun: (fields: Partial<StageRun>) => put('stage_runs', { ...id, stage: 'spots', ...fields }),
    isDone: async () => (await catalog.artifacts.manifestsOf(id)).has('spots'),
  };
}

test('a stage waits for its inputs, then runs once however many replicas hear of it', async () => {
  const { replica, saveInput, isDone } = await setUp({ hasInput: false });
  const seeds: number[] = [];
  const compute: Compute<'spots'> = ({ snapshot }) => (seeds.push(snapshot.seed), spots);
  const replicas = [await replica(compute), await replica(compute)];
  await replicas[0].nudge();
  expect(seeds).toEqual([]);

  await saveInput();
  await Promise.all(replicas.map(({ nudge }) => nudge()));
  await replicas[1].nudge();
  expect(seeds).toEqual([7]);
  expect(await isDone()).toBe(true);
});

test("a dead worker's stage is taken over only once its lease has ended", async () => {
  const { replica, setRun, run, isDone } = await setUp();
  const { nudge } = await replica(() => spots);
  await setRun({ attemptCount: 1, leaseExpireTime: new Date(Date.now() + 60_000) });
  await nudge();
  expect(await isDone()).toBe(false);

  await setRun({ leaseExpireTime: new Date(0) });
  await nudge();
  expect(await isDone()).toBe(true);
  expect(await run()).toMatchObject({ attemptCount: 2 });
});

test('a long stage renews its lease and reports its progress', async () => {
  const { replica, run } = await setUp();
  let finish = () => {};
  const { nudge } = await replica(async (_, { reportProgress }) => {
    reportProgress(0.25);
    await new Promise<void>((resolve) => (finish = resolve));
    return spots;
  });
  const nudged = nudge();
  await expect.poll(run, { timeout: 30_000 }).toMatchObject({ progress: 0.25 });
  const { startTime, leaseExpireTime } = (await run())!;
  expect(leaseExpireTime!.getTime() - startTime!.getTime()).toBeGreaterThan(5400);
  finish();
  await nudged;
});

test('an error meant for the user ends the stage at once', async () => {
  const { replica, run } = await setUp();
  const { nudge } = await replica(() => {
    throw new ForageError('FAILED_PRECONDITION', 'NO_SPOTS', 'Add photos.');
  });
  await nudge();
  expect(await run()).toMatchObject({ attemptCount: 1, abandoned: true, failure: { reason: 'NO_SPOTS' } });
});

test('a crash is tried again, and its text stays out of the answer', async () => {
  const { replica, run, setRun } = await setUp();
  const { nudge } = await replica(() => {
    throw new Error('secret');
  });
  await nudge();
  expect(await run()).toMatchObject({ attemptCount: 1, abandoned: false, failure: { reason: 'INTERNAL' } });

  await setRun({ attemptCount: MAX_ATTEMPTS - 1, leaseExpireTime: new Date(0) });
  await nudge();
  await expect.poll(run, { timeout: 30_000 }).toMatchObject({ attemptCount: MAX_ATTEMPTS, abandoned: true });
  expect(JSON.stringify(await run())).not.toContain('secret');
});

test('a stage that keeps killing its process is given up', async () => {
  const { replica, run, setRun } = await setUp();
  await setRun({ attemptCount: MAX_ATTEMPTS, leaseExpireTime: new Date(0) });
  await (await replica(() => spots)).nudge();
  expect(await run()).toMatchObject({ abandoned: true, failure: { reason: 'STAGE_CUT_OFF' } });
});

test('a shutdown hands the stage back without using up an attempt', async () => {
  const { replica, run } = await setUp();
  const { runner, nudge } = await replica(() => {
    runner.stop();
    throw new Error('thread terminated');
  });
  await nudge();
  expect(await run()).toMatchObject({ attemptCount: 0, leaseExpireTime: undefined, failure: undefined });
});

test('a stage whose build is dropped while it runs leaves nothing behind', async () => {
  const { results, table, everyKey, replica } = await setUp();
  const { nudge } = await replica(async () => {
    await results.drop(id);
    await table('builds').delete([id]);
    return { artifact: SpotModel.create({ photoSpots: [1] }), summary: '' };
  });
  await nudge();
  expect(await everyKey()).toEqual([]);
});
