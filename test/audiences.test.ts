// The analyst's commands: audiences, compare and report.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  Audience,
  ErasureServiceDefinition,
  GapKind,
  InsightsServiceDefinition,
  pages,
  photographerCountOf,
  SightServiceDefinition,
  SiteServiceDefinition,
} from '@forage/api';
import { expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, launchChromium, NO_CHROMIUM } from './support/browser.ts';
import { scratchFolder, serveForage } from './support/forage.ts';
import { sharedData } from './support/shared-data.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';

const server = await serveForage({ env: { FORAGE_HTTP_PORT: '0' } });
const { connection, cli } = server;
const insights = connection.to(InsightsServiceDefinition);
const sightService = connection.to(SightServiceDefinition);
const siteId = 'park';
const MARKUP = '<img src=x onerror=alert(1)></title>';
const FORMULA = '=SUM(A1)';

const park = smallSite({ photoCount: 4000 });
const locals = new Set(park.photographers.filter(({ kind }) => kind === 'local').map(({ userId }) => userId));
const photos = Array.from(park.photos(), (photo, row) => ({
  ...photo,
  tags: [...photo.tags, ...(locals.has(photo.userId) && row % 3 === 0 ? ['<script>go', '@formula'] : [])],
}));
await plantSite(connection, siteId, park, photos);
await buildSite(connection, siteId);

const fair = smallSite({ seed: 9, center: { latitude: 48, longitude: 2 } });
await plantSite(
  connection,
  'fair',
  fair,
  Array.from(fair.photos(), (photo, row) => ({
    ...photo,
    takenTime: `2016-11-1${row % 9}`,
    uploadTime: undefined,
  })),
);
await buildSite(connection, 'fair');

const peopleBySight = async (request = {}) =>
  Object.fromEntries(
    (await insights.compareAudiences({ siteId, ...request })).sights.map(({ sightId, photographers }) => [
      sightId,
      photographerCountOf(photographers!),
    ]),
  );
const listedPeople = async () =>
  Object.fromEntries(
    (await sightService.listSights({ siteId })).sights.map(({ sightId, photographerCount }) => [
      sightId,
      photographerCount,
    ]),
  );

test('the counts follow a merge and a hiding of sights without a build', async () => {
  const before = await listedPeople();
  expect(await peopleBySight()).toEqual(before);
  const ids = Object.keys(before);
  await sightService.mergeSights({ siteId, sightIds: ids.slice(-2) });
  await sightService.editSight({ siteId, sightId: ids.at(-3), hidden: true });
  expect(Object.keys(await peopleBySight())).toHaveLength(ids.length - 2);
  expect(await peopleBySight()).toEqual(await listedPeople());
});

test('pages join up, and HTTP gives what the command does', async () => {
  const paged = [];
  for await (const page of pages((paging) => insights.compareAudiences({ siteId, ...paging, pageSize: 3 })))
    paged.push(...page.sights);
  expect(paged).toEqual((await insights.compareAudiences({ siteId })).sights);
  const response = await fetch(new URL('/forage.v1.InsightsService/CompareAudiences', server.mapUrl), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ siteId, period: { months: [12, 1] } }),
  });
  expect(await response.json()).toEqual(await cli.json('audiences', '--site', siteId, '--month', 'dec-jan'));
});

test('a period counts the people who photographed in it', async () => {
  const year = photos[0].takenTime.slice(0, 4);
  const isWithin = ({ takenTime }) => new RegExp(`^${year}-0[5-8]`).test(takenTime);
  const people = [...new Set(photos.filter(isWithin).map(({ userId }) => userId))];
  const localCount = people.filter((userId) => locals.has(userId)).length;
  const expected = { localCount, touristCount: people.length - localCount };
  const options = ['--site', siteId, '--year', year, '--month', '5-8'];
  expect(await cli.json('character', ...options)).toMatchObject(expected);
  expect((await cli.json('audiences', ...options)).photographers).toMatchObject(expected);
});

test('every month together ranks the concepts as the build did', async () => {
  const listsOf = async (period) => {
    const { localConcepts, touristConcepts } = await insights.getCharacter({ siteId, period });
    return [...localConcepts, ...touristConcepts].map(({ label, photoCount, localShare }) => [
      label,
      photoCount,
      localShare!.toFixed(4),
    ]);
  };
  expect(await listsOf({ firstYear: 1 })).toEqual(await listsOf(undefined));
});

test.each([{ months: [0] }, { months: [13] }, { firstYear: 2020, lastYear: 2019 }])(
  'the period %j is refused',
  (period) =>
    expect(insights.compareAudiences({ siteId, period })).rejects.toMatchObject({ reason: 'INVALID_PERIOD' }),
);

test('an error about the other site names that site', async () => {
  const { stderr } = await cli.run(['compare', '--site', siteId, '--with', 'nowhere']);
  expect(stderr).toMatch(/forage.js --(?:data|server) \S+ import FILE --site nowhere/);
});

test('an empty period, and a site of one month, say so in place of figures', async () => {
  const period = { lastYear: 1950 };
  expect(await insights.compareAudiences({ siteId, period })).toMatchObject({
    sights: [],
    months: [],
    gaps: [{ kind: GapKind.EMPTY_PERIOD }],
  });
  expect((await insights.getReport({ siteId, period, otherSiteId: 'fair' })).html).toContain(
    'No photo has a capture date in this period.',
  );
  const { otherSite } = await insights.compareSites({ siteId, otherSiteId: 'fair' });
  expect(otherSite).toMatchObject({
    photographers: { touristCount: 0 },
    gaps: [{ kind: GapKind.TOO_BRIEF }],
  });
  for (const command of [
    ['audiences'],
    ['report'],
    ['character', '--method', 'paper'],
    ['compare', '--with', 'fair'],
  ]) {
    const text = await cli.ok(...command, '--site', 'fair');
    expect([text.includes('too short a time'), /Tourists|NaN/.test(text)]).toEqual([true, false]);
  }
});

test('no cell of a CSV runs as a formula', async () => {
  const [{ sightId }] = (await sightService.listSights({ siteId })).sights;
  await sightService.editSight({ siteId, sightId, displayName: FORMULA });
  expect(await cli.ok('audiences', '--site', siteId, '--format', 'csv')).toContain(
    `${sightId},"'${FORMULA}",`,
  );
  expect(await cli.ok('character', '--site', siteId, '--format', 'csv')).toMatch(
    /^park,locals,\d+,"'@formula",/m,
  );
  const lines = (await cli.ok('compare', '--site', siteId, '--with', 'fair', '--format', 'csv'))
    .trim()
    .split('\n');
  expect([lines.length, lines[0], lines.at(-2)]).toEqual([
    25,
    'siteId,month,localCount,touristCount,unknownCount,localShare',
    `fair,11,0,0,${fair.photographers.length},`,
  ]);
});

test("the report shows users' text as text, and asks for nothing", async ({ skip }) => {
  skip(!CHROMIUM, NO_CHROMIUM);
  const [{ sightId }] = (await sightService.listSights({ siteId })).sights;
  await sightService.editSight({ siteId, sightId, displayName: MARKUP });
  await connection
    .to(SiteServiceDefinition)
    .updateSite({ site: { siteId, displayName: MARKUP }, updateMask: ['display_name'] });
  const file = join(scratchFolder(), 'report.html');
  await cli.ok('report', file, '--site', siteId, '--with', 'fair');
  expect(readFileSync(file, 'utf8')).not.toMatch(/NaN|undefined|Infinity/);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  expect(await page.title()).toBe(`Locals and tourists in ${MARKUP}`);
  expect(await page.locator('bdi').allTextContents()).toEqual(expect.arrayContaining([MARKUP, '<script>go']));
  expect([await page.locator('script, img').count(), requested]).toEqual([0, [pathToFileURL(file).href]]);
  expect(new Set(await page.locator('.marker').allTextContents())).toEqual(
    new Set(await page.locator('.badge').allTextContents()),
  );
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
});

test('an erased photographer leaves the counts at once', async () => {
  const countsOf = async () => [
    (await insights.compareAudiences({ siteId })).photographers!.localCount,
    (await insights.getCharacter({ siteId, period: { firstYear: 1 } })).localCount,
  ];
  expect(await countsOf()).toEqual([locals.size, locals.size]);
  await connection
    .to(ErasureServiceDefinition)
    .erasePhotographer({ userId: [...locals][0], siteIds: [siteId] });
  expect(await countsOf()).toEqual([locals.size - 1, locals.size - 1]);
});

test("Pisa's tourists favor the tower, and its locals the river, though no photo has a tag", async (context) => {
  await cli.ok('import', sharedData(context, 'photos/pisa.csv'), '--site', 'pisa');
  await cli.ok('guide', '--site', 'pisa', '--landmarks', sharedData(context, 'landmarks/pisa.csv'));
  await cli.ok('build', '--site', 'pisa');
  const { sights } = await insights.compareAudiences({ siteId: 'pisa' });
  const namesFor = (audience: Audience) =>
    sights
      .filter(({ favoredBy, clear }) => clear && favoredBy === audience)
      .map(({ displayName }) => displayName);
  expect(namesFor(Audience.TOURISTS)).toContain('Torre pendente di Pisa');
  expect(namesFor(Audience.LOCALS).join()).toContain('Ponte');
});

test('a report draws the map and credits it', async (context) => {
  await cli.ok(
    'import',
    sharedData(context, 'photos/dresden.csv'),
    '--site',
    'dresden',
    '--bbox',
    '13.73,51.048,13.75,51.058',
  );
  await cli.ok(
    'guide',
    '--site',
    'dresden',
    '--map',
    sharedData(context, 'maps/dresden/water.overpass.json.gz'),
  );
  await cli.ok('build', '--site', 'dresden');
  const { html } = await insights.getReport({ siteId: 'dresden' });
  expect(html).toMatch(/<path class="water" d="M[^]*© OpenStreetMap contributors<\/text>/);
  expect(html.match(/https?:[^"]*/g)).toEqual(['https://www.openstreetmap.org/copyright']);
});
