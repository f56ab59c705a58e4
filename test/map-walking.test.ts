// The page on a phone in the street: real Chromium with touch, an emulated position and clock, and a simulated site.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PlannerServiceDefinition, toDuration, VisionServiceDefinition } from '@forage/api';
import { METERS_PER_DEGREE } from '@forage/geo';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { WATER, writeMapOf } from './support/garden.ts';
import {
  accessibilityFaults,
  address,
  eventually,
  isInView,
  openPage,
  PHONE,
  pixelsLike,
  settled,
  shownStops,
} from './support/map-page.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';

const site = smallSite({ photoCount: 700 });
let server = await serveForage({ args: ['--http-port', '0'] });

const AT = '2027-05-01T17:30';
const WISH = `#site=park&at=${AT}&minutes=60`;
const WALK_URL = `${server.mapUrl}${WISH}&from=${site.center.latitude},${site.center.longitude}`;
/** Its digits are in no other number. */
const HER_PLACE = {
  latitude: Number(`${site.center.latitude.toFixed(3)}7351`),
  longitude: Number(`${site.center.longitude.toFixed(3)}8642`),
};
const HER_DIGITS = new RegExp(
  Object.values(HER_PLACE)
    .map((degrees) => String(degrees).slice(0, -2))
    .join('|'),
);
/** The grass's color under 27% of the shadows'. */
const SHADED_GRASS = [173, 186, 173];

beforeAll(async () => {
  await plantSite(server.connection, 'park', site);
  const content = await sharp({ create: { width: 80, height: 60, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  const images = [...site.photos()].map(({ photoId }) => ({ photoId, content }));
  while (images.length > 0)
    await server.connection
      .to(VisionServiceDefinition)
      .uploadImages({ siteId: 'park', images: images.splice(0, 100) });
  await server.cli.ok('guide', '--site', 'park', '--map', writeMapOf(site));
  await buildSite(server.connection, 'park');
});

const nextStop = (page: Page) => page.locator('.next-stop h2 button').textContent();
const hasPicture = (page: Page) => page.locator('.next-stop img').evaluate((image) => image.naturalWidth > 0);

test('she starts where she is, skips a stop and runs late, and her position stays with her', async (context) => {
  const permissions = ['geolocation', 'clipboard-read', 'clipboard-write'];
  const { page } = await openPage(context, 'about:blank', { ...PHONE, geolocation: HER_PLACE, permissions });
  const planned = await server.connection.to(PlannerServiceDefinition).planWalk({
    siteId: 'park',
    start: HER_PLACE,
    localStartTime: AT,
    duration: toDuration(3600),
    alternativeCount: 2,
  });
  const setMinute = (minute: number) =>
    page.clock.setFixedTime(planned.startTime!.getTime() + 60_000 * minute);
  await setMinute(0);
  await page.addInitScript(() => {
    for (const name of ['getCurrentPosition', 'watchPosition']) {
      const ask = navigator.geolocation[name].bind(navigator.geolocation);
      navigator.geolocation[name] = (...args) => (
        (window.askCount = (window.askCount ?? 0) + 1),
        ask(...args)
      );
    }
  });
  const requests = [];
  page.on('request', (request) => requests.push(request));
  const lastPlan = () => requests.findLast((request) => request.url().endsWith('PlanWalk')).postDataJSON();

  await page.goto(server.mapUrl + WISH);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate('window.askCount')).toBeUndefined();
  await page.getByRole('button', { name: 'My position', exact: true }).tap();
  await eventually(() => shownStops(page)).toEqual(planned.stops.map(({ displayName }) => displayName));
  expect(address(page).from).toBe('here');
  expect([await isInView(page, '.map'), await isInView(page, '.stop')]).toEqual([true, true]);
  await page.getByText('Copy a link that has it').tap();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(HER_DIGITS);

  await page.getByText('Set off').tap();
  const [first, second] = planned.stops;
  expect(await page.locator('.next-stop').innerText()).toContain(first.subject);
  await eventually(() => hasPicture(page)).toBe(true);
  expect([await page.evaluate('window.askCount'), await isInView(page, '.steps')]).toEqual([1, true]);
  await page
    .context()
    .setGeolocation({ ...first.location!, latitude: first.location!.latitude - 120 / METERS_PER_DEGREE });
  await page.getByText('Show my position').tap();
  await page.getByText('120 m north of you').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.context().setGeolocation(first.location!);
  await page.getByText('You are there').waitFor();

  await setMinute(5);
  await page.getByText('Done, go on').tap();
  await eventually(() => nextStop(page)).toBe(second.displayName);
  await page.getByRole('button', { name: 'Skip', exact: true }).tap();
  await eventually(lastPlan).toMatchObject({
    start: first.location,
    end: HER_PLACE,
    duration: '3300s',
    seenSpotIds: [first.spotId],
    avoidedSpotIds: [expect.toBeOneOf([second.spotId, second.sightId])],
  });
  await settled(page);
  const stopCount = (await shownStops(page)).length;

  await setMinute(45);
  await page.getByText('Done, go on').tap();
  await eventually(lastPlan).toMatchObject({ duration: '900s' });
  await settled(page);
  expect((await shownStops(page)).length).toBeLessThan(stopCount - 1);
  expect(await page.locator('.in-hand').innerText()).toMatch(/(On time|in hand) · end at 18:30/);

  const lasting = await page.evaluate(async () => {
    const texts = Object.values(localStorage);
    for (const name of await caches.keys())
      if (name !== 'forage-page')
        for (const response of await (await caches.open(name)).matchAll()) texts.push(await response.text());
    return { texts, links: [...document.links].map(({ href }) => href) };
  });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  const shared = [
    page.url(),
    server.log(),
    ...lasting.texts,
    ...lasting.links,
    ...requests.map((each) => each.url()),
  ];
  expect(shared.filter((text) => HER_DIGITS.test(text))).toEqual([]);
  expect(requests.filter((each) => /\d+\/\d+\/\d+/.test(new URL(each.url()).pathname))).toEqual([]);
  const encoded = Buffer.from(Float64Array.of(HER_PLACE.latitude).buffer);
  for (const file of readdirSync(server.data, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  )) {
    const bytes = readFileSync(join(file.parentPath, file.name));
    expect(bytes.includes(encoded) || bytes.includes(String(HER_PLACE.latitude))).toBe(false);
  }
});

test('a walk is changed by search, tap and drag, and whatever goes wrong is in view with its remedy', async (context) => {
  const { page } = await openPage(context, WALK_URL, PHONE);
  await settled(page);
  const [{ from }, stops] = [address(page), await shownStops(page)];
  const scale = () =>
    page.locator('.maplibregl-ctrl-scale').evaluate((bar) => parseFloat(bar.textContent) / bar.offsetWidth);
  const [corner, before] = [{ x: 14, y: 150 }, await scale()];
  await page.locator('.map').tap({ position: corner });
  await page.getByText('End here').waitFor();
  await page.locator('.map').dblclick({ position: corner });
  await eventually(scale).toBeLessThan(0.6 * before);
  expect([address(page).from, await shownStops(page)]).toEqual([from, stops]);

  await page.getByLabel('Show the whole walk').tap();
  await page
    .locator('.caption')
    .getByText(new RegExp(stops.join('|')))
    .first()
    .tap();
  await page.getByText(/Stop \d+ of your walk/).waitFor();
  await page.goBack();
  await page.locator('.spot-panel').waitFor({ state: 'detached' });

  await page.getByLabel('Show the whole walk').tap();
  await settled(page);
  const { x, y } = (await page.locator('.overlay [title=Start]').boundingBox())!;
  const touch = await page.context().newCDPSession(page);
  for (const [type, down] of [
    ['touchStart', 10],
    ['touchMove', 30],
    ['touchMove', 50],
    ['touchEnd'],
  ] as const)
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: down ? [{ x: x + 10, y: y + down }] : [],
    });
  await eventually(() => parseFloat(address(page).from)).toBeLessThan(
    parseFloat(from) - 10 / METERS_PER_DEGREE,
  );

  // Chromium takes the first tap after a quick drag as stopping a fling.
  await eventually(async () => {
    if (await page.locator('.unfold[aria-expanded=false]').count()) await page.getByText('Change').tap();
    return page.getByLabel('Start at', { exact: true }).isVisible();
  }).toBe(true);
  await page.getByLabel('Start at', { exact: true }).fill('riversi');
  await page.getByRole('option', { name: 'Riverside street' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('option', { name: 'Riverside street' }).tap();
  expect(address(page).from).toMatch(/,Riverside$/);
  await settled(page);

  await page.getByLabel('Use my position as the start').tap();
  await page.getByText('This page may not know your position').waitFor();
  await page.getByLabel('Dismiss').tap();
  await page.getByLabel('Interests').fill('qzxv');
  await page.keyboard.press('Enter');
  await page.locator('.message').waitFor();
  expect(await isInView(page, '.message')).toBe(true);

  await page.getByLabel('Start at', { exact: true }).fill('10, 10');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toMatch(
    /^The start is [\d,]+ km from park, too far for this walk.\s+Start at \D/,
  );
  expect(await page.locator('input:focus').count()).toBe(0);
  expect([await isInView(page, '[role=alert]'), (await shownStops(page)).length > 0]).toEqual([true, true]);
  await page.getByRole('alert').getByRole('button').tap();
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

test('a device without room still plans, and a refused plan for the rest can be asked for again', async (context) => {
  const { page } = await openPage(context, 'about:blank', { ...PHONE, serviceWorkers: 'block' });
  await page.addInitScript(() => {
    for (let length = 2 ** 22; length >= 1; length /= 2) {
      try {
        localStorage.setItem(`other-${length}`, 'x'.repeat(length));
      } catch {}
    }
  });
  await page.goto(WALK_URL);
  await page.getByText('Set off').tap();
  const error = { status: 'FAILED_PRECONDITION', reason: 'START_TOO_FAR', message: 'The start is too far.' };
  await page.route('**/PlanWalk', (route) => route.fulfill({ status: 400, json: { error } }), { times: 1 });
  await page.getByText('Plan the rest again').tap();
  await page.getByText(error.message).waitFor();
  const asked = page.waitForResponse('**/PlanWalk');
  await page.getByText('Plan the rest again').tap();
  expect((await asked).ok()).toBe(true);
  await page.getByText(error.message).waitFor({ state: 'detached' });
});

test('a loaded walk, its map and its pictures survive a reload without a network, and all returns with it', async (context) => {
  const { page } = await openPage(context, WALK_URL, PHONE);
  await page.getByText('kept on this device, for use without a network').waitFor();
  const stops = await shownStops(page);
  await page.context().setOffline(true);
  await server.stop();

  await page.reload();
  await page.getByText('No connection').waitFor();
  await eventually(() => shownStops(page)).toEqual(stops);
  expect((await pixelsLike(page, WATER)).length).toBeGreaterThan(100);
  await page.getByText('Set off').tap();
  await page.getByRole('button', { name: 'Skip', exact: true }).tap();
  await page.getByText('The rest stays as it was planned').waitFor();
  await page.reload();
  await eventually(() => nextStop(page)).toBe(stops[1]);
  await eventually(() => hasPicture(page)).toBe(true);

  await page.getByText('The plan').tap();
  await page.getByLabel('About the site').tap();
  await page.getByText('Try again').first().waitFor();
  server = await serveForage({ data: server.data, args: ['--http-port', new URL(server.mapUrl).port] });
  await page.context().setOffline(false);
  await page
    .getByText('Try again')
    .first()
    .dispatchEvent('click', {}, { timeout: 1000 })
    .catch(() => 'It was back already.');
  await page.getByText('Serving').waitFor();
  await page.locator('.photos img').first().waitFor();
  await page.locator('[role=alert], .message').first().waitFor({ state: 'detached' });
});

test("an open stop shows the sun and the buildings' shadows, and the browser prints a day sheet", async (context) => {
  const { page } = await openPage(context, WALK_URL, { viewport: { width: 1400, height: 900 } });
  await settled(page);
  const stop = page.locator('.stop').first();
  await stop.click({ position: { x: 20, y: 40 } });
  await page.getByText(`Shadows at ${await stop.locator('time').innerText()}`).waitFor();
  const [sun, badge] = await Promise.all(
    ['.sun', '[data-open=true]'].map((each) => page.locator(each).boundingBox()),
  );
  expect(sun.x + sun.width).toBeLessThan(badge.x);
  await eventually(async () => (await pixelsLike(page, SHADED_GRASS)).length).toBeGreaterThan(300);
  expect(await accessibilityFaults(page)).toEqual([]);

  const { length } = await shownStops(page);
  expect((await page.pdf({ format: 'A4' })).toString('latin1')).toMatch(/\/Count [12]\b/);
  expect(await page.locator('.sheet-heading h1').innerText()).toMatch(/^park, Saturday,? 1 May 2027$/);
  expect(await page.locator('.day-sheet .stop').count()).toBe(length);
  expect(await accessibilityFaults(page)).toEqual([]);
});
