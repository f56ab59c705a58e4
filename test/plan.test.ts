import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PlannerServiceDefinition } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { simulateSite, writeCsv } from '@forage/simulator';
import { beforeAll, expect, test } from 'vitest';
import { forageAt, scratchFolder, serveForage } from './support/forage.ts';
import { requireOrSkip } from './support/shared-data.ts';

// South and west, so that every coordinate is negative.
const center = { latitude: -34.6, longitude: -58.42 };
const site = simulateSite({ seed: 3, photoCount: 4000, spotCount: 16, center });
const folder = scratchFolder();
const server = await serveForage();
const { cli } = server;
const planner = server.connection.to(PlannerServiceDefinition);
const FROM = ['--from', '-34.6,-58.42'];
const PLAN = ['plan', ...FROM, '--at', '2027-05-01T09:30', '--for', '90m'];
const idsOf = (walk) => walk.stops.map(({ spotId }) => spotId);

beforeAll(async () => {
  await writeCsv(join(folder, 'photos.csv'), site.photos());
  for (const siteId of ['park', 'edited', 'unbuilt'])
    await cli.ok('import', join(folder, 'photos.csv'), '--site', siteId);
  await cli.ok('build', '--site', 'park');
});

test("a walk stops at planted spots, on the site's clocks, and is the same without a server", async () => {
  const walk = await cli.json(...PLAN);
  expect(walk).toMatchObject({
    siteId: 'park',
    modelVersion: 1,
    startTime: '2027-05-01T12:30:00Z',
    end: center,
  });
  expect(walk.stops.length).toBeGreaterThan(4);
  for (const { location } of walk.stops) {
    expect(Math.min(...site.spots.map((spot) => distanceMeters(spot.location, location)))).toBeLessThan(15);
  }
  expect(await forageAt('--data', server.data).json(...PLAN)).toEqual(walk);
  const table = await cli.ok(...PLAN, '--user', 'ada');
  expect(table).toMatch(/Saturday,? 1 May 2027[^]*Start +09:30[^]*straight-line[^]*general walk/);
  for (const id of idsOf(walk)) expect(table).toContain(id);
});

test('the table names the day on a walk across midnight', async () => {
  expect(await cli.ok('plan', ...FROM, '--at', '2027-05-01T23:30', '--for', '1h')).toMatch(
    /Start +Sat,? 23:30[^]*End .*Sun,? 00:/,
  );
});

test('breaks, a train and several days work from the command line', async () => {
  const AT = ['plan', ...FROM, '--at', '2027-05-01T09:30'];
  const table = await cli.ok(
    ...AT,
    '--until',
    '11:30',
    '--days',
    '2',
    '--break',
    'Tea=-34.6,-58.421@10:30/20m',
  );
  expect(table).toMatch(/Day 1: [^]*\nTea\n.*10:30 +20 min[^]*Day 2: [^]*Sunday[^]*\nTea\n.*10:30 +20 min/);
  const { stderr } = await cli.run([...AT, '--for', '1h', '--break', '-34.6,-58.421@12:30/1h']);
  expect(stderr).toMatch(/does not lie within the walk.*BREAK_OUTSIDE_WALK/);
});

test('a batch answers line by line, errors included', async () => {
  const request = { start: center, duration: '1800s' };
  const lines = [
    request,
    { ...request, duration: '0s' },
    { ...request, sight: 'park' },
    { ...request, strategy: 'STRATEGY_PAPER' },
  ];
  const { stdout, exitCode } = await cli.run(['plan', '--requests', '-'], {
    input: lines.map((line) => JSON.stringify(line)).join('\n'),
  });
  expect(exitCode).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { strategy: 'STRATEGY_OPTIMAL' },
    { error: { code: 3, reason: 'INVALID_DURATION' } },
    { error: { code: 3, reason: 'INVALID_JSON' } },
    { strategy: 'STRATEGY_PAPER' },
  ]);
});

test.each([
  [['--site', 'nowhere'], 'NOT_FOUND SITE_NOT_FOUND'],
  [['--site', 'unbuilt'], 'FAILED_PRECONDITION SITE_NOT_BUILT'],
  [['--site', 'park', '--from', '48.86,2.35'], 'INVALID_ARGUMENT START_TOO_FAR'],
  [['--from', '48.86,2.35'], 'NOT_FOUND NO_SITE_AT_START'],
  [['--to', '-34.7,-58.42'], 'INVALID_ARGUMENT END_UNREACHABLE'],
  [['--for', '25h'], 'INVALID_ARGUMENT INVALID_DURATION'],
  [['--model-version', '7'], 'NOT_FOUND VERSION_NOT_FOUND'],
])('%j fails with one line', async (options, status) => {
  const { stdout, stderr, exitCode } = await cli.run([...PLAN, ...options]);
  expect([stdout, exitCode]).toEqual(['', 1]);
  expect(stderr).toMatch(new RegExp(`^forage: .*\\[${status}\\]\\n$`));
});

test('pages of spots cover each once, with hours and a curve', async () => {
  const { spots } = await cli.json('spots', '--site', 'park');
  expect(spots[0]).toMatchObject({
    gainCurve: { betaSeconds: 60 },
    rSquared: expect.any(Number),
    hourlyShares: { length: 24 },
  });
  const first = await planner.listSpots({ siteId: 'park', pageSize: 10 });
  const rest = await planner.listSpots({ siteId: 'park', pageToken: first.nextPageToken });
  expect([...first.spots, ...rest.spots].map(({ spotId }) => spotId)).toEqual(
    spots.map(({ spotId }) => spotId),
  );
});

test('best-time plans for the golden hour', async () => {
  const { walk } = await cli.json('best-time', ...FROM, '--for', '45m', '--on', '2027-05-01');
  expect(walk.stops.map(({ light }) => light.phase)).toContain('LIGHT_PHASE_GOLDEN_HOUR');
});

test("best-time and sights give a sight's own best times", async () => {
  const on = ['--site', 'park', '--on', '2027-05-01'];
  const { sights } = await cli.json('sights', ...on);
  expect(sights.filter(({ bestTimes }) => bestTimes?.[0].score !== 1)).toEqual([]);
  const answer = await cli.ok('best-time', '--sight', sights[0].sightId, ...on);
  expect(answer).toMatch(new RegExp(`\\d\\d:\\d0-\\d\\d:\\d0  from ${sights[0].bestTimes[0].spotId}  \\w`));
});

test('best-time names no best time for a walk without stops', async () => {
  const answer = await cli.ok('best-time', ...FROM, '--for', '1m', '--on', '2027-05-01');
  expect(answer).toMatch(/^Photo walk[^]*No spot is within reach/);
});

test('GPX loads in gpsbabel with every stop', async (context) => {
  requireOrSkip(context, !spawnSync('gpsbabel', ['-V']).error, 'gpsbabel is not installed');
  const input = await cli.ok(...PLAN, '--format', 'gpx');
  const { stdout, stderr } = spawnSync('gpsbabel', ['-i', 'gpx', '-f', '-', '-o', 'unicsv', '-F', '-'], {
    input,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  const { stops } = await cli.json(...PLAN);
  expect([...stdout.matchAll(/"\d+\. ([^"]+?)(?: \(\d+ of \d+\))?"/g)].map(([, name]) => name)).toEqual(
    stops.map(({ displayName }) => displayName),
  );
});

test("an operator's edits and ways take effect at once, and survive a rebuild", async () => {
  const SITE = ['--site', 'edited'];
  await cli.ok('build', ...SITE);
  const [named, hidden, closed] = (await planner.listSpots({ siteId: 'edited' })).spots.map(
    ({ spotId }) => spotId,
  );
  await cli.ok('edit-spot', named, ...SITE, '--name', 'The <old> gate');
  await cli.ok('edit-spot', hidden, ...SITE, '--hidden');
  await cli.ok('edit-spot', closed, ...SITE, '--closed');
  const features = site.spots.map(({ location }) => ({
    properties: { highway: 'path' },
    geometry: {
      type: 'LineString',
      coordinates: [center, location].map(({ latitude, longitude }) => [longitude, latitude]),
    },
  }));
  writeFileSync(join(folder, 'ways.geojson'), JSON.stringify({ features }));
  expect(
    await cli.ok('guide', ...SITE, '--hours', '08:00-20:00', '--ways', join(folder, 'ways.geojson')),
  ).toContain('16 ways');

  for (const modelVersion of [1, 2]) {
    const walk = await cli.json(...PLAN, ...SITE, '--must', named);
    expect(walk.modelVersion).toBe(modelVersion);
    expect(walk.stops.find(({ spotId }) => spotId === named).displayName).toBe('The <old> gate');
    expect(idsOf(walk).filter((id) => id === hidden || id === closed)).toEqual([]);
    expect(walk.legs.some(({ points }) => points.length > 2)).toBe(true);
    expect(await cli.ok('spots', ...SITE)).not.toContain(hidden);
    await cli.ok('build', ...SITE);
  }
  expect((await cli.run([...PLAN, ...SITE, '--at', '2027-05-01T21:00'])).stderr).toContain('SITE_CLOSED');
  await cli.ok('guide', ...SITE, '--no-hours', '--no-ways');
  expect(await cli.ok(...PLAN, ...SITE, '--at', '2027-05-01T21:00')).toContain('straight-line');
});
