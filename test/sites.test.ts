import { pages, SiteServiceDefinition } from '@forage/api';
import { beforeAll, expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';

const PIAZZA = { west: 10.392, south: 43.7215, east: 10.3985, north: 43.7245 };
const CITY = { west: 10.35, south: 43.68, east: 10.45, north: 43.75 };
const TAVEUNI = { west: 179.9, south: -16.9, east: -179.9, north: -16.7 };

const server = await serveForage();
const sites = server.connection.to(SiteServiceDefinition);

beforeAll(async () => {
  for (const [siteId, bounds] of Object.entries({ city: CITY, piazza: PIAZZA, taveuni: TAVEUNI })) {
    await sites.createSite({ site: { siteId, area: { bounds } } });
  }
});

test('a new site gets its zone from its place, and the default settings', async () => {
  expect(await sites.getSite({ siteId: 'piazza' })).toMatchObject({
    displayName: 'piazza',
    timeZone: 'Europe/Rome',
    settings: { personal: false, viewWeight: 0.003, likeWeight: 0.1 },
  });
  expect((await sites.getSite({ siteId: 'taveuni' })).timeZone).toBe('Pacific/Fiji');
});

test('sites near a point come nearest first, and the smallest first around it', async () => {
  const near = async (latitude: number, longitude: number) =>
    (await sites.listSites({ near: { latitude, longitude } })).sites.map(({ siteId }) => siteId);
  expect(await near(43.723, 10.395)).toEqual(['piazza', 'city']);
  expect(await near(43.7, 10.4)).toEqual(['city', 'piazza']);
  expect(await near(41.9, 12.5)).toEqual([]);
});

test('pages cover every site once', async () => {
  const listed: string[][] = [];
  for await (const page of pages((paging) => sites.listSites({ ...paging, pageSize: 2 }))) {
    listed.push(page.sites.map(({ siteId }) => siteId));
  }
  expect(listed).toEqual([['city', 'piazza'], ['taveuni']]);
  await expect(sites.listSites({ pageToken: '!' })).rejects.toMatchObject({ reason: 'INVALID_PAGE_TOKEN' });
});

test('changing one setting keeps the others', async () => {
  await server.cli.ok('site', '--site', 'CITY', '--view-weight', '0', '--name', 'Pisa \u001B[31m');
  const { settings } = await server.cli.json('site', '--site', 'city', '--personal');
  expect(settings).toEqual({ personal: true, viewWeight: 0, likeWeight: 0.1 });
  expect(await server.cli.ok('sites')).toMatch(
    /^city +Pisa {2}\[31m +8\.0 x 7\.8 km +Europe\/Rome +visits +not built$/m,
  );
});

test.each([
  [{ siteId: 'piazza', area: { bounds: PIAZZA } }, 'ALREADY_EXISTS', 'SITE_EXISTS'],
  [{ siteId: 'a/b', area: { bounds: PIAZZA } }, 'INVALID_ARGUMENT', 'INVALID_SITE_ID'],
  [{ siteId: 'a' }, 'INVALID_ARGUMENT', 'INVALID_AREA'],
  [{ siteId: 'a', area: { bounds: { ...PIAZZA, south: 44 } } }, 'INVALID_ARGUMENT', 'INVALID_AREA'],
  [{ siteId: 'a', area: { bounds: { ...PIAZZA, west: 11 } } }, 'INVALID_ARGUMENT', 'AREA_TOO_LARGE'],
  [{ siteId: 'a', area: { anchor: { latitude: NaN } } }, 'INVALID_ARGUMENT', 'INVALID_LOCATION'],
  [{ siteId: 'a', area: { bounds: PIAZZA }, timeZone: 'Mars' }, 'INVALID_ARGUMENT', 'INVALID_TIME_ZONE'],
  [
    { siteId: 'a', area: { bounds: PIAZZA }, settings: { likeWeight: -1 } },
    'INVALID_ARGUMENT',
    'INVALID_SETTING',
  ],
])('%j is refused', async (site, code, reason) => {
  await expect(sites.createSite({ site })).rejects.toMatchObject({ code, reason, field: expect.any(String) });
});
