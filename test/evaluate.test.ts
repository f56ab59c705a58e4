import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BuildServiceDefinition, BuildState, listAll, toDuration, TripServiceDefinition } from '@forage/api';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratchFolder, serveForage } from './support/forage.ts';
import { PATIENCE, plantSite, smallSite } from './support/simulated.ts';

const park = smallSite({ photoCount: 3000, spotCount: 40 });
let server: Awaited<ReturnType<typeof serveForage>>;

beforeAll(async () => {
  server = await serveForage({ env: { FORAGE_RETAINED_VERSIONS: '2' } });
  await plantSite(server.connection, 'park', park);
  await server.cli.ok('build', '--site', 'park');
  await server.cli.ok('build', '--site', 'park', '--unpublished');
});
afterAll(() => server.stop());

const stateOfPark = async () => ({
  builds: await server.cli.json('builds', '--site', 'park'),
  latestBuild: (await server.cli.json('status')).statuses.find(({ site }) => site.siteId === 'park')
    .latestBuild,
});

test("reproduces the paper on held-out photographers, and leaves the site's versions alone", async () => {
  const before = await stateOfPark();
  const report = join(scratchFolder(), 'report.html');
  const options = [
    '--folds',
    '2',
    '--min-duration',
    '30m',
    '--min-spots',
    '5',
    '--min-quality',
    '0',
    '--report',
    report,
  ];
  const { stdout, stderr } = await server.cli.run(['evaluate', '--site', 'park', ...options, '--json']);
  const { verdict, walkerCount, f1OverPaper, methods, reproduction } = JSON.parse(stdout);
  const [whole, first, second] = [...stderr.matchAll(/photos by (\d+) photographers/g)].map(([, count]) =>
    Number(count),
  );
  expect(2 * whole - first - second).toBeGreaterThanOrEqual(walkerCount);

  expect(verdict).toBe('VERDICT_BETTER_THAN_RANDOM');
  expect(f1OverPaper.mean).toBeCloseTo(methods[2].f1.mean - methods[1].f1.mean, 9);
  expect(reproduction.model).toMatchObject({
    photoCount: 3000,
    photographerCount: park.photographers.length,
  });
  const rows = Object.fromEntries(reproduction.methods.map((row: { method: string }) => [row.method, row]));
  expect(Object.keys(rows)).toEqual([
    'BL1',
    'BL2',
    'BL3',
    'Path',
    'PR-A1',
    'PR-A2',
    'PR1',
    'PR2',
    'PR3',
    'Default',
  ]);
  expect(rows.PR3.similarities).not.toEqual(rows.PR2.similarities);
  expect(rows.Default.similaritiesWithEnds.microPoi.mean).toBeGreaterThan(
    rows.Default.similarities.microPoi.mean,
  );
  expect(reproduction.netGainWithOptimalStays.mean).toBeGreaterThan(reproduction.netGainWithMeanStays.mean);

  const page = readFileSync(report, 'utf8');
  expect(page.match(/<svg/g)).toHaveLength(7);
  expect(page).not.toMatch(/NaN|undefined|Infinity|<script|https?:/);

  expect(await stateOfPark()).toEqual(before);
  await expect(
    server.connection.to(BuildServiceDefinition).getBuild({ siteId: 'park', version: 5 }),
  ).rejects.toMatchObject({ reason: 'VERSION_NOT_FOUND' });
});

test('a temporary build leaves out whom it is told to, and goes when its time is up', async () => {
  const builds = server.connection.to(BuildServiceDefinition);
  const { listTrips } = server.connection.to(TripServiceDefinition);
  const walkersOf = async (modelVersion: number) =>
    (await listTrips({ siteId: 'park', modelVersion, pageSize: 1000 })).trips.map(({ userId }) => userId);
  const [userId] = await walkersOf(1);
  const before = await stateOfPark();
  const options = { unpublished: true, temporary: true, excludedUserIds: [userId] };
  const build = { siteId: 'park', version: (await builds.createBuild({ siteId: 'park', options })).version };
  const state = () =>
    builds.getBuild(build).then(
      (found) => found.state,
      ({ reason }) => reason,
    );
  await expect.poll(state, PATIENCE).toBe(BuildState.UNPUBLISHED);
  expect(await walkersOf(build.version)).not.toContain(userId);
  expect(await stateOfPark()).toEqual(before);

  await builds.keepBuild({ ...build, duration: toDuration(0.1) });
  await expect.poll(state, PATIENCE).toBe('VERSION_NOT_FOUND');
  await expect(builds.keepBuild({ siteId: 'park', version: 2 })).rejects.toMatchObject({
    reason: 'BUILD_NOT_TEMPORARY',
  });
});

test('lists the trips that a model counted', async () => {
  const { getModelSummary, listTrips } = server.connection.to(TripServiceDefinition);
  const trips = await listAll(
    (page) => listTrips({ siteId: 'park', ...page, pageSize: 50 }),
    (page) => page.trips,
  );
  expect(trips.length).toBeGreaterThan(50);
  expect(trips).toHaveLength((await getModelSummary({ siteId: 'park' })).tripCount);
});

test('says why a site without times of day cannot be tested', async () => {
  const dated = [...smallSite().photos()].map((photo) => ({
    ...photo,
    takenTime: photo.takenTime.slice(0, 10),
  }));
  await plantSite(server.connection, 'dated', smallSite(), dated);
  const answer = await server.cli.ok('evaluate', '--site', 'dated', '--paper');
  expect(answer).toMatch(/^dated has no real walks.*\nNone of its photos has a time of day/);
  expect(answer).toContain('Table I:');
  expect(answer).not.toContain('Table II');
});

test('says so when one photographer took everything', async () => {
  const own = [...smallSite().photos()].map((photo) => ({ ...photo, userId: 'me' }));
  await plantSite(server.connection, 'own', smallSite(), own);
  expect(await server.cli.ok('evaluate', '--site', 'own')).toMatch(
    /^own has too few walks.*\nFold 1 is left out/,
  );
});

test.each([
  [['--site', 'nowhere'], 'SITE_NOT_FOUND'],
  [['--site', 'park', '--folds', '1'], 'from 2 to 20'],
  [['--site', 'park', '--report', 'missing/report.html'], 'FILE_NOT_FOUND'],
])('refuses %j', async (options, message) => {
  expect(await server.cli.run(['evaluate', ...options])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(message),
  });
});
