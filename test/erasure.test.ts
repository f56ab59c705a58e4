import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BuildServiceDefinition,
  BuildState,
  ErasureServiceDefinition,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
} from '@forage/api';
import { writeCsv } from '@forage/simulator';
import { expect, test } from 'vitest';
import { ENTRY_POINT, forageAt, scratchFolder, serveForage, startForage } from './support/forage.ts';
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

  expect(await forage.ok('erase', '--user', ERASED, '--yes')).toBe(
    'Erased the photographer from 1 site: park (40 photos).\n',
  );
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

test('a command erases for a server on the same folder too, whose feed keeps sending the photos', async () => {
  const { connection, data, stop } = await serveForage();
  await plantSite(connection, 'park', site, photos);
  const service = connection.to(PhotoServiceDefinition);
  const send = (photoId: string) =>
    service.importPhotos({ siteId: 'park', photos: [{ ...photos[0], photoId }] });
  const command = startForage(['erase', '--user', ERASED, '--yes', '--data', data]);
  for (let count = 0; command.exitCode === null; count++) await send(`late-${count}`).then(() => sleep(10));
  expect([command.exitCode, (await send('last')).rejections]).toEqual([0, { PHOTOGRAPHER_ERASED: 1 }]);
  await stop();
  expect(folderHolds(data, ERASED)).toBe(false);
});

test('a server that keeps running leaves no byte of a photographer whose site was never built', async () => {
  const { connection, cli, data, stop } = await serveForage();
  await plantSite(connection, 'park', site, photos);
  await cli.ok('erase', '--user', ERASED, '--yes');
  expect(folderHolds(data, ERASED)).toBe(false);
  await stop();
});

test('a server finishes the deletion that a killed one began', async () => {
  const killed = await serveForage();
  await plantSite(killed.connection, 'park', site, photos);
  await killed.connection.to(ErasureServiceDefinition).deleteSite({ siteId: 'park' });
  await killed.stop('SIGKILL');

  const { connection, data, stop } = await serveForage({ data: killed.data });
  await expect
    .poll(() => connection.to(ErasureServiceDefinition).listErasures({}), PATIENCE)
    .toMatchObject({ erasures: [] });
  expect(folderHolds(data, ERASED)).toBe(false);
  await stop();
});

test('a disk that fills up ends a deletion with its cause, and the same command finishes it', async () => {
  const [data, file] = [scratchFolder(), join(scratchFolder(), 'photos.csv')];
  const forage = forageAt('--data', data);
  await writeCsv(file, [...photos, ...smallSite({ photoCount: 20_000 }).photos()]);
  await forage.ok('import', file, '--site', 'park');
  const args = ['delete-site', '--site', 'park', '--yes'];
  const limited = ['-c', 'ulimit -f 1024 && exec "$@"', 'bash', process.execPath, ENTRY_POINT];
  const { stderr } = spawnSync('bash', [...limited, ...args, ...forage.target], {
    timeout: PATIENCE.timeout,
  });
  expect(String(stderr)).toContain('STORE_UNAVAILABLE');
  expect(folderHolds(data, ERASED)).toBe(true);
  await forage.ok(...args);
  expect(folderHolds(data, ERASED)).toBe(false);
});
