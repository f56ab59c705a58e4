// The page in real Chromium while the visitor, or the site's operator, changes something. The site is simulated.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import {
  accessibilityFaults,
  address,
  eventually,
  openPage,
  settled,
  shownStops,
} from './support/map-page.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';

const site = smallSite({ photoCount: 6000, spotCount: 60 });
const server = await serveForage();
const { latitude, longitude } = site.center;
const WALK_URL = `${server.mapUrl}#site=park&from=${latitude},${longitude}&at=2027-05-01T09:30&minutes=60`;
const HEBREW_TITLE = 'השער הראשי של הגן בשעת בוקר מוקדמת מאוד, לפני שהגיעו המבקרים הראשונים';

beforeAll(async () => {
  await plantSite(
    server.connection,
    'park',
    site,
    [...site.photos()].map((photo) => ({ ...photo, title: HEBREW_TITLE })),
  );
  await buildSite(server.connection, 'park');
});

test('breaks, days and access reach the planner, and a button acts on the latest request', async (context) => {
  const { page } = await openPage(context, WALK_URL);
  const download = async () => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByLabel('Download GPX').click(),
    ]);
    return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
  };
  await page.getByLabel('Alternative 1').check();
  expect((await download())[0]).toBe('park-2027-05-01-alternative-1.gpx');
  const alternative = await shownStops(page);
  await page.locator('.stop').getByLabel(/^Pin/).first().click();
  await page.getByText('This keeps to the walk that you chose').waitFor();
  await settled(page);
  expect((await shownStops(page)).filter((name) => alternative.includes(name)).length).toBeGreaterThan(
    0.8 * alternative.length,
  );

  // Each walk is held back until a button has been pressed.
  let pressed: Promise<unknown>;
  const holdWalks = () =>
    (pressed = page.evaluate(() => new Promise((resolve) => addEventListener('click', () => resolve(0)))));
  await page.route('**/PlanWalk', (route) =>
    pressed.then(() => route.continue()).catch(() => 'It was called off.'),
  );
  void holdWalks();
  await page.getByLabel('Day', { exact: true }).fill('2027-06-02');
  expect(await download()).toEqual([
    'park-2027-06-02.gpx',
    expect.stringMatching(/<trkpt[^>]*><time>2027-06-02/),
  ]);
  void holdWalks();
  await page.getByLabel('Day', { exact: true }).fill('2027-07-03');
  await page.getByText('Find best light').click();
  await eventually(() => address(page).at).toMatch(/^2027-07-03T(?!09:30)/);
  await page.unrouteAll();

  await page.goto(WALK_URL);
  await page.getByText('Breaks, days, indoors and wheelchair').click();
  await page.getByText('Add a break').click();
  await page.getByLabel('Take the break at').fill(`${latitude} ${longitude}`);
  await page.keyboard.press('Enter');
  await page.getByRole('combobox', { name: 'Trip' }).selectOption('2 days');
  await page.getByRole('combobox', { name: 'Indoors' }).selectOption('Never');
  const [request] = await Promise.all([
    page.waitForRequest((each) => !!each.postData()?.includes('wheelchair')),
    page.getByLabel('Wheelchair').check(),
  ]);
  expect(request.postDataJSON()).toMatchObject({
    breaks: [{ localTime: '10:00', duration: '900s' }],
    dayCount: 2,
    indoors: 'INDOORS_NEVER',
    wheelchair: true,
  });
  await settled(page);
  const firstDay = await shownStops(page);
  await page.getByLabel('Day 2').check();
  expect((await shownStops(page)).filter((name) => firstDay.includes(name))).toEqual(['Break']);
  expect((await download())[0]).toBe('park-2027-05-02-day-2.gpx');
  const minutes = (await page.locator('.timeline').innerText()).matchAll(
    /(?:Walk|Wait|Stay|Break of) (\d+) min/g,
  );
  const sum = [...minutes].reduce((total, [, count]) => total + Number(count), 0);
  expect(await page.locator('.result h2').innerText()).toContain(sum === 60 ? 'in 1 h ·' : `in ${sum} min`);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('the address holds the tab and the spot, and Back takes one step at a time', async (context) => {
  const { page } = await openPage(context, WALK_URL);
  await page.getByLabel('Day', { exact: true }).pressSequentially('12242028');
  expect(address(page).at).toBe('2028-12-24T09:30');
  await page.goBack();
  expect(address(page).at).toBe('2027-05-01T09:30');

  await page.getByRole('radio', { name: 'Sights', exact: true }).check();
  await page.getByText('Show more').press('Enter');
  await page.locator('.rows li:nth-child(26) .name:focus').waitFor();
  const counts = (await page.locator('.rows small').allTextContents()).map((text) => parseInt(text));
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  await page
    .locator('.rows li')
    .first()
    .click({ position: { x: 150, y: 45 } });
  await page.reload();
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  expect(
    await page
      .locator('.photos .title')
      .first()
      .evaluate((title) => title.matches(':dir(rtl)')),
  ).toBe(true);
  await page.goBack();
  await page.locator('.spot-panel').waitFor({ state: 'detached' });
  expect(address(page)).toMatchObject({ tab: 'sights', must: expect.any(String) });
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByLabel('Locals and tourists').check();
  const [baseline] = /\d+%/.exec(await page.getByText('The usual mix at a sight').innerText())!;
  await page.getByLabel('About the site').check();
  await page.getByText(`is compared with that ${baseline}`).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  const [report] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download the site’s report').click(),
  ]);
  expect(readFileSync(await report.path(), 'utf8')).toMatch(/^<!doctype html>/i);
});

test('an end that is too far moves, a pin that fails is named, and a build leaves the map where it is', async (context) => {
  const { page } = await openPage(context, `${WALK_URL}&to=${latitude + 0.05},${longitude}`);
  await page.getByText('choose a nearer end').waitFor();
  await settled(page);
  await page.locator('.map').click({ position: { x: 20, y: 250 } });
  await page.locator('.timeline').waitFor();
  expect(parseFloat(address(page).from)).toBeCloseTo(latitude, 5);
  expect(parseFloat(address(page).to)).toBeLessThan(latitude + 0.02);

  await page.locator('.stop').getByLabel(/^Pin/).first().click();
  await settled(page);
  const name = (await page.locator('.spot-wishes').innerText()).trim();
  const { must } = address(page);
  await page.getByLabel('Zoom in').click();
  const scale = () => page.locator('.maplibregl-ctrl-scale').getAttribute('style');
  const zoomed = await scale();
  await buildSite(server.connection, 'park');
  await page.waitForResponse(
    async (response) => /PlanWalk/.test(response.url()) && (await response.json()).modelVersion === 2,
  );
  await settled(page);
  expect(await scale()).toBe(zoomed);

  for (const [edit, problem] of [
    ['--closed', 'is closed'],
    ['--hidden', 'does not offer it'],
  ]) {
    await server.cli.ok('edit-sight', must, '--site', 'park', edit);
    await page.getByText(problem).waitFor();
    const text = await page.getByRole('alert').innerText();
    expect(text).toContain(`Do without ${name}`);
    expect(text).not.toContain(must.slice(2));
  }
  await page.getByText('Do without').click();
  await eventually(() => shownStops(page)).not.toContain(name);
});
