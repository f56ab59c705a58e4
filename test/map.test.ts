// The map page in real Chromium, on a simulated site.
import { readFileSync } from 'node:fs';
import { PlannerServiceDefinition, toDuration } from '@forage/api';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { address, eventually, openPage, pixelsLike, settled, shownStops } from './support/map-page.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';

const site = smallSite({ photoCount: 3000, spotCount: 20 });
const server = await serveForage();
const planner = server.connection.to(PlannerServiceDefinition);

const AT = '2027-05-01T09:30';
const FROM = `${site.center.latitude.toFixed(6)},${site.center.longitude.toFixed(6)}`;
const WALK_URL = `${server.mapUrl}#site=park&from=${FROM}&at=${AT}&minutes=30`;
const PLAN = ['plan', '--site', 'park', `--from=${FROM}`, '--at', AT, '--for', '30m'];

beforeAll(async () => {
  await plantSite(server.connection, 'park', site);
  await buildSite(server.connection, 'park');
});

const pointOf = (text: string) => ({
  latitude: Number(text.split(',')[0]),
  longitude: Number(text.split(',')[1]),
});

/** The names of the stops that gRPC gives for the address's places and time. */
async function plannedStops(page: Page, request = {}, alternative = 0) {
  const { from, at, minutes } = address(page);
  const duration = toDuration(60 * Number(minutes));
  const walk = await planner.planWalk({
    siteId: 'park',
    start: pointOf(from),
    localStartTime: at,
    duration,
    alternativeCount: 2,
    ...request,
  });
  return [walk, ...walk.alternatives][alternative].stops.map(({ displayName }) => displayName);
}

const [SPOT_GREEN, WALK_RED, LOCALS_BLUE, BUSY_GROUND] = [
  [68, 124, 104],
  [191, 74, 38],
  [60, 118, 162],
  [181, 208, 171],
];

test('it draws the ground and the spots from its own server alone, by hour and by audience', async (context) => {
  const { page, origins } = await openPage(context, server.mapUrl!);
  await eventually(async () => (await pixelsLike(page, BUSY_GROUND)).length).toBeGreaterThan(500);
  const spots = await pixelsLike(page, SPOT_GREEN);
  expect(spots.length).toBeGreaterThan(1000);
  expect([...origins]).toEqual([new URL(server.mapUrl!).origin]);

  await page.getByLabel('Hour of the day').fill('3');
  expect((await pixelsLike(page, SPOT_GREEN)).length).toBeLessThan(spots.length / 3);
  await page.getByText('Show all day').click();
  expect(await pixelsLike(page, LOCALS_BLUE)).toEqual([]);
  await page.getByLabel('Locals and tourists').check();
  await page.getByText('The usual mix at a sight is').waitFor();
  expect((await pixelsLike(page, LOCALS_BLUE)).length).toBeGreaterThan(100);

  await page.locator('.map').click({ position: spots[spots.length >> 1] });
  expect(await page.getByRole('complementary').innerText()).toMatch(
    /photographers.*Popularity by hour.*Usual stay/is,
  );
});

test('clicks and choices plan the walk that gRPC plans, and its address gives it again', async (context) => {
  const { page } = await openPage(context, `${server.mapUrl}#at=${AT}`);
  await settled(page);
  await page.locator('.map').click({ position: { x: 30, y: 300 } });
  await page.locator('.timeline').waitFor();
  expect(await shownStops(page)).toEqual(await plannedStops(page));
  expect((await pixelsLike(page, WALK_RED)).length).toBeGreaterThan(500);

  await page.getByLabel('Local time').fill('17:15');
  await page.getByLabel('Length').selectOption('45 min');
  await page.getByRole('combobox', { name: 'Pace' }).selectOption('Brisk');
  await page.getByRole('combobox', { name: 'Audience' }).selectOption('Locals');
  const { spots } = await planner.listSpots({ siteId: 'park' });
  const [interest] = spots.at(-1)!.concepts;
  await page.getByLabel('Interests').fill(interest);
  await page.keyboard.press('Enter');
  await page.getByRole('combobox', { name: 'End' }).selectOption('Elsewhere');
  await settled(page);
  await page.locator('.map').click({ position: { x: 400, y: 200 } });
  await settled(page);

  expect(address(page)).toMatchObject({
    site: 'park',
    at: '2027-05-01T17:15',
    minutes: '45',
    pace: 'brisk',
    audience: 'locals',
    interests: interest,
  });
  const stops = await plannedStops(page, {
    end: pointOf(address(page).to),
    pace: 2,
    audience: 1,
    interests: [interest],
  });
  expect(await shownStops(page)).toEqual(stops);
  expect((await page.locator('.overlay .badge:not(.terminus)').allTextContents())[0]).toMatch(/^1\b/);

  const shared = await openPage(context, page.url(), { timezoneId: 'Asia/Tokyo' });
  await eventually(() => shownStops(shared.page)).toEqual(stops);
  expect(await shared.page.locator('.timeline time').first().innerText()).toBe('17:15');
});

test('a sight can be excluded and pinned, and the back button undoes that', async (context) => {
  const { page } = await openPage(context, WALK_URL);
  await settled(page);
  const before = await shownStops(page);
  await page
    .locator('.stop')
    .first()
    .getByLabel(/^Exclude/)
    .click();
  await eventually(() => shownStops(page)).toEqual(
    await plannedStops(page, { avoidedSpotIds: [address(page).avoid] }),
  );
  expect(await shownStops(page)).not.toEqual(before);
  await page.goBack();
  await eventually(() => shownStops(page)).toEqual(before);

  const omitted = page.locator('.result .rows li').first();
  const name = await omitted.locator('.name').textContent();
  await omitted.getByLabel(/^Pin/).click();
  await page.locator('.stop:has([aria-pressed=true])').getByText(name!).click();
  expect(await page.getByRole('complementary').innerText()).toMatch(
    /Stop \d+ of your walk.*Your stay: \d+ min/s,
  );
});

test("the downloads are the command's files, and an alternative or a better hour can be chosen", async (context) => {
  const { page } = await openPage(context, WALK_URL);
  const download = async (format: string) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByLabel(`Download ${format}`).click(),
    ]);
    return readFileSync(await file.path(), 'utf8');
  };
  expect(await download('GPX')).toBe((await server.cli.ok(...PLAN, '--format', 'gpx')).trim());
  expect(JSON.parse(await download('GeoJSON'))).toEqual(
    JSON.parse(await server.cli.ok(...PLAN, '--format', 'geojson')),
  );

  await page.getByLabel('Alternative 1').check();
  const stops = await plannedStops(page, {}, 1);
  expect([address(page).walk, await shownStops(page)]).toEqual(['1', stops]);
  const { features } = JSON.parse(await download('GeoJSON'));
  expect(
    features.filter(({ properties }) => properties.kind === 'stop').map(({ properties }) => properties.name),
  ).toEqual(stops);

  await page.getByText('Find best light').click();
  await page.getByText('Golden hour').first().waitFor();
  expect(address(page).at).toMatch(/^2027-05-01T(?!09:30)/);
});

test('a walk can be planned and a spot read by keyboard alone, and the focus is never lost', async (context) => {
  const { page } = await openPage(context, `${server.mapUrl}#at=${AT}`);
  const tabTo = async (selector: string) => {
    for (let presses = 0; presses < 40 && (await page.locator(`${selector}:focus`).count()) === 0; presses++)
      await page.keyboard.press('Tab');
    expect(await page.locator(`${selector}:focus`).count()).toBe(1);
  };
  await settled(page);
  await tabTo('canvas');
  for (let presses = 0; presses < 3; presses++) {
    await page.keyboard.press('ArrowLeft');
    // Presses within one frame move the map once, which may leave a spot at its center.
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  }
  await page.keyboard.press('Enter');
  await page.locator('.timeline').waitFor();
  await tabTo('.stop .name');
  await page.keyboard.press('Enter');
  await page.locator('.spot-panel:focus').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.stop .name:focus').waitFor();
  expect(await page.locator('.spot-panel').count()).toBe(0);

  const [first] = await shownStops(page);
  await tabTo('.stop [aria-label^=Exclude]');
  await page.keyboard.press('Enter');
  await eventually(() => shownStops(page)).not.toContain(first);
  await page.locator('.timeline :focus').waitFor();

  await page.getByLabel('Site', { exact: true }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.locator('.layers :focus').waitFor();
});

const boxesOf = (elements) =>
  elements.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlapping = (boxes) =>
  boxes.filter((a) =>
    boxes.some(
      (b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );

test("at no width does one of the map's controls cover another", async (context) => {
  const { page } = await openPage(context, WALK_URL);
  await page.locator('.stop .name').first().click();
  await page.locator('.spot-panel').waitFor();
  for (const width of [760, 899, 900, 960, 1279, 1280, 1320, 1600]) {
    await page.setViewportSize({ width, height: 700 });
    const boxes = await boxesOf(
      page.locator('.layers, .zoom, .hours, .spot-panel').filter({ visible: true }),
    );
    expect(boxes).toHaveLength(width < 900 ? 2 : 4);
    expect(overlapping(boxes), `at ${width} px`).toEqual([]);
  }
});

test('on a phone nothing spills over, no label covers another, and a tap opens a stop', async (context) => {
  const phone = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
  const { page } = await openPage(context, WALK_URL.replace('minutes=30', 'minutes=180'), phone);
  await settled(page);
  const boxes = await boxesOf(page.locator('.overlay > span'));
  expect(boxes.length).toBeGreaterThan(10);
  expect(overlapping(boxes)).toEqual([]);
  const spills = () =>
    page
      .locator('html, .panel')
      .evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth));
  expect(await spills()).toBe(false);

  await page.locator('.overlay .badge').getByText(/^1\b/).tap();
  await page.getByText('Stop 1 of your walk').waitFor();
  expect(await spills()).toBe(false);
});

test('without WebGL it says so, and the panels still plan', async (context) => {
  const { page } = await openPage(context, WALK_URL);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await page.getByText('needs a browser with WebGL').waitFor();
  await page.locator('.timeline').waitFor();
  expect(await shownStops(page)).toEqual(await plannedStops(page));
});
