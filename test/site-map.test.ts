// A site's map from the command line to the page, on a simulated site.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Connection } from '@forage/api/client';
import { simulateMap } from '@forage/simulator';
import { beforeAll, expect, test } from 'vitest';
import { startOverpass } from '../libs/map/test/overpass-stand-in.ts';
import { TOKENS, tokensFile } from './support/credentials.ts';
import { scratchFolder, serveForage } from './support/forage.ts';
import { WATER, writeMapOf } from './support/garden.ts';
import { eventually, openPage, pixelsLike, settled } from './support/map-page.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';

const site = smallSite();
const server = await serveForage();
const { features } = simulateMap(site);
const names = features.filter(({ tags }) => tags.tourism).map(({ tags }) => tags.name);

function fileOf(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
const MAP_FILE = writeMapOf(site);
const MAP_TEXT = readFileSync(MAP_FILE, 'utf8');
const guide = (siteId, ...args) => server.cli.json('guide', '--site', siteId, ...args);

beforeAll(async () => {
  await plantSite(server.connection, 'park', site);
  await buildSite(server.connection, 'park');
  await plantSite(server.connection, 'unbuilt', site, []);
});

test('a map is set before any build, and a bad file beside it changes nothing', async () => {
  const landmarks = fileOf(
    'sights.csv',
    Buffer.from(`Name;Lat;Lon\nCaf\xe9;${site.center.latitude};${site.center.longitude}`, 'latin1'),
  );
  const before = await guide('unbuilt', '--map', MAP_FILE, '--landmarks', landmarks, '--encoding', 'latin1');
  expect(before).toMatchObject({
    map: { attribution: expect.stringContaining('OpenStreetMap') },
    landmarks: { landmarkCount: 1 },
  });

  const elsewhere = JSON.stringify({
    elements: [{ type: 'node', id: 1, lat: 1, lon: 1, tags: { name: 'Buoy' } }],
  });
  for (const [content, reason] of [
    [MAP_TEXT.slice(0, -999), 'DAMAGED_FILE'],
    [elsewhere, 'MAP_ELSEWHERE'],
  ]) {
    const { stderr } = await server.cli.run([
      'guide',
      '--site',
      'unbuilt',
      '--hours',
      'off',
      '--no-landmarks',
      '--map',
      fileOf('bad.json', content),
    ]);
    expect(stderr).toContain(reason);
  }
  expect(await guide('unbuilt')).toEqual(before);
  expect(await server.cli.ok('guide', '--site', 'unbuilt', '--no-map', '--no-landmarks')).toContain(
    '--download-map',
  );
});

test('--download-map asks the given server once, and says who asks', async () => {
  const { latitude: lat, longitude: lon } = site.center;
  const overpass = await startOverpass({
    elements: [{ type: 'node', id: 1, lat, lon, tags: { name: 'Well' } }],
  });
  const { map } = await guide(
    'unbuilt',
    '--download-map',
    '--overpass-api',
    overpass.url,
    '--contact',
    'ann@example.org',
  );
  expect(map).toMatchObject({ featureCount: 1, namedCount: 1 });
  expect(overpass.requests).toMatchObject([
    { userAgent: expect.stringMatching(/^Forage\/.*ann@example.org/) },
  ]);
});

test('the page says how to add a map, and follows the map and the guide without a reload', async (context) => {
  const from = `${site.center.latitude},${site.center.longitude}`;
  const { page, origins } = await openPage(
    context,
    `${server.mapUrl}#site=park&from=${from}&at=2027-05-01T10:00&minutes=120`,
  );
  await page.getByText('This site has no map yet').click();
  await page.getByText('forage guide --site park --download-map').waitFor();
  expect(await pixelsLike(page, WATER)).toEqual([]);

  await guide('park', '--map', MAP_FILE);
  await eventually(() => page.locator('.credits').textContent()).toBe('© OpenStreetMap contributors');
  await settled(page);
  expect((await pixelsLike(page, WATER)).length).toBeGreaterThan(1000);
  const stops = await page.locator('.stop .name').allTextContents();
  expect(stops.filter((name) => names.includes(name)).length).toBeGreaterThan(0.8 * stops.length);
  expect(await page.locator('.overlay .caption').allTextContents()).toContain(stops[0]);
  const facingCount = await page
    .locator('.stop')
    .getByText(/^Face /)
    .count();
  expect(await page.locator('.view-cone').count()).toBeLessThanOrEqual(facingCount);
  expect(await page.locator('.view-cone').count()).toBeGreaterThan(2);
  expect([await page.locator('.no-map').count(), [...origins]]).toEqual([0, [new URL(server.mapUrl).origin]]);

  await server.cli.ok('edit-sight', stops[0], '--site', 'park', '--name', 'Renamed <here>');
  await page.locator('.stop .name').getByText('Renamed <here>').first().waitFor();
  await guide('park', '--no-map');
  await page.getByText('This site has no map yet').waitFor();
  expect(await pixelsLike(page, WATER)).toEqual([]);
});

test('tiles need a token where the API does, and the page sends its own', async (context) => {
  const guarded = await serveForage({
    env: { FORAGE_TOKENS_FILE: tokensFile() },
  });
  context.onTestFinished(() => guarded.stop());
  const admin = new Connection(guarded.address, {
    headers: () => ({ authorization: `Bearer ${TOKENS.admin}` }),
  });
  await plantSite(admin, 'park', site, []).finally(() => admin.close());
  await guarded.cli.run(['guide', '--site', 'park', '--map', MAP_FILE], {
    env: { FORAGE_TOKEN: TOKENS.admin },
  });
  const headers = { authorization: `Bearer ${TOKENS.read}` };
  const tile = (path, init?) => fetch(`${guarded.mapUrl}tiles/${path}.mvt`, init);
  const statuses = await Promise.all([
    tile('park/0/0/0'),
    ...['park/0/0/0', 'moon/0/0/0', 'park/1/2/0'].map((path) => tile(path, { headers })),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([401, 200, 404, 400]);

  const { page } = await openPage(context, guarded.mapUrl);
  await page.getByLabel('Token').fill(TOKENS.read);
  await page.keyboard.press('Enter');
  await eventually(async () => (await pixelsLike(page, WATER)).length).toBeGreaterThan(1000);
});
