import { type Build, BuildOptions, BuildState, Snapshot } from '@forage/api';
import { type StageName, STAGES } from '@forage/catalog';
import { BUILD_EVENTS } from '@forage/platform';
import { expect, test } from 'vitest';
import { Builds } from '../src/builds/builds.ts';
import { Publisher } from '../src/builds/publisher.ts';
import { Retention } from '../src/builds/retention.ts';
import { RunningBuilds } from '../src/builds/running-builds.ts';
import { ServingVersions } from '../src/builds/serving-versions.ts';
import { openRecords, PATIENCE } from './support.ts';

/** The real store and bus, with the test in the place of the stages. */
async function setUp() {
  const { records, outbox, results, put, bus, logger } = await openRecords();
  const running = new RunningBuilds(records, bus, outbox, logger);
  const versions = new ServingVersions(records, bus, outbox);
  const probe = { collapseOf: async () => undefined };
  await new Publisher(
    records,
    results,
    bus,
    running,
    versions,
    probe,
    new Retention(records, results, { retainedVersions: 5 }),
  ).onApplicationBootstrap();
  await put('sites', { siteId: 'pisa' });

  const stateOf = async (build: Build) => (await records.requireBuild(build)).state;
  const start = (options = {}) => new Builds(records, running).start('pisa', BuildOptions.create(options));
  async function storeArtifacts(build: Build) {
    for (const [stage, { makes }] of Object.entries(STAGES)) {
      await results.save(build, stage as StageName, { artifact: makes.create(), summary: '' });
    }
  }
  async function settle(build: Build) {
    await bus.publish(BUILD_EVENTS, build);
    await expect.poll(() => stateOf(build), PATIENCE).not.toBe(BuildState.RUNNING);
    return stateOf(build);
  }
  return {
    records,
    results,
    running,
    versions,
    start,
    storeArtifacts,
    settle,
    stateOf,
    finish: (build: Build) => storeArtifacts(build).then(() => settle(build)),
    changePhotos: () =>
      records.sites.update({ siteId: 'pisa' }, (site) => ({ ...site!, revision: site!.revision + 1 })),
    addImages: () => put('image_revisions', { siteId: 'pisa', revision: 1 }),
    serving: async () => (await records.requireSite('pisa')).servingVersion,
  };
}

test('a request joins the running build of the same photos, and only that', async () => {
  const { start, changePhotos, addImages } = await setUp();
  expect([(await start()).version, (await start()).version]).toEqual([1, 1]);
  expect((await start({ unpublished: true })).version).toBe(2);
  await changePhotos();
  expect((await start()).version).toBe(3);
  await addImages();
  expect((await start()).version).toBe(4);
});

test('an older build never replaces a newer one', async () => {
  const { start, changePhotos, finish, serving } = await setUp();
  const older = await start();
  await changePhotos();
  expect(await finish(await start())).toBe(BuildState.PUBLISHED);
  expect(await finish(older)).toBe(BuildState.SUPERSEDED);
  expect(await serving()).toBe(2);
});

test('publishing again after a crash does not undo a rollback', async () => {
  const { records, versions, start, finish, settle, serving } = await setUp();
  await finish(await start());
  const second = await start();
  await finish(second);
  await versions.rollBack('pisa', 0);
  await records.builds.update(second, (build) => ({ ...build!, state: BuildState.RUNNING }));
  expect(await settle(second)).toBe(BuildState.PUBLISHED);
  expect(await serving()).toBe(1);
});

test('failed and unpublished builds change nothing, and cannot be rolled back to', async () => {
  const { results, versions, start, finish, settle, serving } = await setUp();
  await finish(await start());
  expect(await finish(await start({ unpublished: true }))).toBe(BuildState.UNPUBLISHED);
  const failing = await start();
  await results.noteFailure(failing, 'spots', { abandoned: true, failure: { reason: 'NO_SPOTS' } });
  expect(await settle(failing)).toBe(BuildState.FAILED);
  expect(await serving()).toBe(1);
  for (const version of [0, 2, 3]) {
    await expect(versions.rollBack('pisa', version)).rejects.toMatchObject({
      reason: 'NO_VERSION_TO_ROLL_BACK_TO',
    });
  }
});

test('the reconciler finishes a build whose last event was lost', async () => {
  const { running, start, storeArtifacts, stateOf } = await setUp();
  const build = await start();
  await storeArtifacts(build);
  await running.announceWatched();
  await expect.poll(() => stateOf(build), PATIENCE).toBe(BuildState.PUBLISHED);
});

test('a build that leaves photographers out cannot be published', async () => {
  const { start } = await setUp();
  await expect(start({ excludedUserIds: ['ada'] })).rejects.toMatchObject({
    reason: 'PARTIAL_BUILD_PUBLISHED',
  });
});

test('bytes that no build owns are removed with the next publication', async () => {
  const { records, results, start, finish } = await setUp();
  const orphan = await start();
  await results.save(orphan, 'snapshot', {
    artifact: Snapshot.create({ userIds: ['ada'] }),
    summary: '',
  });
  await records.builds.delete([orphan]);
  await finish(await start());
  await expect.poll(() => results.versionsOf('pisa'), PATIENCE).not.toContain(orphan.version);
});

test('experiments never push out a held build', async () => {
  const { versions, start, finish, serving } = await setUp();
  await finish(await start());
  await versions.rollBack('pisa', 1);
  expect(await finish(await start())).toBe(BuildState.HELD);
  for (let count = 0; count < 7; count++) await finish(await start({ unpublished: true }));
  await versions.release('pisa');
  expect(await serving()).toBe(2);
});
