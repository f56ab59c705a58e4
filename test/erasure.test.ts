import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BuildServiceDefinition,
  BuildState,
  ErasureServiceDefinition,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
} from '@forage/api';
import { writeCsv } from '@forage/simulator';
import { expect, test } from 'vitest';
import { forageAt, scratchFolder, serveForage } from './support/forage.ts';
import { buildSite, PATIENCE, plantSite, smallSite } from './support/simulated.ts';

const ERASED = 'wants-to-be-forgotten';
const site = smallSite();
const photos = [...site.photos()].map((photo, index) => (index < 40 ? { ...photo, userId: ERASED } : photo));
const folderHolds = (folder: string, text: string) =>
  readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(text));

test('an erased photographer leaves no byte behind, and neither a rollback nor an import brings them back', async () => {
  const [data, file] = [scratchFolder(), join(scratchFolder(), 'photos.csv')];
  const forage = forageAt('--data', data);
  await writeCsv(file, photos);
  await forage.ok('import', file, '--site', 'park');
  await forage.ok('build', '--site', 'park');
  await forage.ok('build', '--site', 'park');
  await forage.ok('rollback', '--site', 'park');
  expect((await forage.run(['erase', '--user', ERASED])).stderr).toContain('NOT_CONFIRMED');
  expect(folderHolds(data, ERASED)).toBe(true);

  expect(await forage.ok('erase', '--user', ERASED, '--yes')).toBe('Erased the photographer from 1 site.\n');
  expect(folderHolds(data, ERASED)).toBe(false);
  const { builds } = await forage.json('builds', '--site', 'park');
  expect(builds).toMatchObject([{ version: 3, state: 'BUILD_STATE_PUBLISHED' }]);
  expect(builds[0].stages[0].summary).toContain('1,460 photos');
  expect((await forage.run(['rollback', '--site', 'park', '--to', '1'])).exitCode).toBe(1);
  expect(await forage.json('import', file, '--site', 'park')).toMatchObject({
    duplicateCount: 1460,
    rejections: { PHOTOGRAPHER_ERASED: 40 },
  });
});

test('a build that is running is dropped too, and a site that cannot be rebuilt is withdrawn', async () => {
  const { connection, cli, stop } = await serveForage();
  await plantSite(connection, 'park', site, photos);
  await plantSite(
    connection,
    'own',
    site,
    [...site.photos()].map((photo) => ({ ...photo, userId: ERASED })),
  );
  await cli.ok('build', '--site', 'own', '--personal');
  await buildSite(connection, 'park');
  const planner = connection.to(PlannerServiceDefinition);
  await planner.listSpots({ siteId: 'own' });

  await connection.to(BuildServiceDefinition).createBuild({ siteId: 'park' });
  expect(await cli.ok('erase', '--user', ERASED, '--yes')).toMatch(/2 sites[^]*own could not be rebuilt/);
  expect((await cli.json('builds', '--site', 'park')).builds).toMatchObject([
    { version: 3, state: 'BUILD_STATE_PUBLISHED' },
  ]);
  await expect(planner.listSpots({ siteId: 'own' })).rejects.toMatchObject({ reason: 'SITE_NOT_BUILT' });
  await expect(planner.listSpots({ siteId: 'own', modelVersion: 1 })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
  await stop();
});

test('a deleted site goes at once, spares its neighbour, and a successor inherits nothing', async () => {
  const { connection, data, stop } = await serveForage();
  await plantSite(connection, 'park', site, photos);
  await plantSite(connection, 'park-2', site, photos.slice(40, 50));
  await buildSite(connection, 'park');
  const erasures = connection.to(ErasureServiceDefinition);
  await erasures.deleteSite({ siteId: 'park' });
  await expect(connection.to(PlannerServiceDefinition).listSpots({ siteId: 'park' })).rejects.toMatchObject({
    reason: 'SITE_NOT_FOUND',
  });
  await expect.poll(async () => (await erasures.listErasures({})).erasures, PATIENCE).toEqual([]);
  expect(folderHolds(data, ERASED)).toBe(false);
  expect((await connection.to(PhotoServiceDefinition).listPhotos({ siteId: 'park-2' })).photos).toHaveLength(
    10,
  );

  await plantSite(connection, 'park', site, photos.slice(500));
  const { version, stages } = await buildSite(connection, 'park');
  expect([version, stages[0].summary]).toEqual([2, expect.stringContaining('1,000 photos')]);
  await stop();
});

test("an erasure during a site's first build still ends with the site built", async () => {
  const { connection, stop } = await serveForage();
  const large = smallSite({ photoCount: 40_000, spotCount: 80 });
  const all = [...large.photos()];
  await plantSite(connection, 'park', large, all);
  const builds = connection.to(BuildServiceDefinition);
  await builds.createBuild({ siteId: 'park' });
  await connection.to(ErasureServiceDefinition).erasePhotographer({ userId: all[0].userId });
  const { photos: shown } = await connection.to(PhotoServiceDefinition).listPhotos({ siteId: 'park' });
  expect(shown.filter(({ userId }) => userId === all[0].userId)).toEqual([]);
  const listed = async () => (await builds.listBuilds({ siteId: 'park' })).builds;
  await expect.poll(listed, PATIENCE).toMatchObject([{ version: 2, state: BuildState.PUBLISHED }]);
  await stop();
});

test('erasing in a folder without sites is an error, not a success', async () => {
  const { exitCode, stderr } = await forageAt('--data', scratchFolder()).run([
    'erase',
    '--user',
    ERASED,
    '--yes',
  ]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('NO_SITES')]);
});
