// The map page in real Chromium when there is little to show, something is wrong, or the data has markup in it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { PhotoServiceDefinition, SiteServiceDefinition, VisionServiceDefinition } from '@forage/api';
import type { Route } from 'playwright-core';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { TOKENS, tokensFile } from './support/credentials.ts';
import { ENTRY_POINT, scratchFolder, serveForage } from './support/forage.ts';
import { address, eventually, openPage, settled } from './support/map-page.ts';
import { requireOrSkip } from './support/shared-data.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';
import { serveTiles } from './support/tile-stand-in.ts';

const site = smallSite({ photoCount: 600, spotCount: 5 });
const plainImage = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

async function startServer(env = {}) {
  const server = await serveForage({ env });
  onTestFinished(() => server.stop());
  return server;
}

test('it follows a server from no sites, through a failed build, to a model, and says what goes wrong', async (context) => {
  const server = await startServer();
  const { page } = await openPage(context, server.mapUrl!);
  await page.getByText(`forage build --site my-place --server ${server.address}`).waitFor();

  const photos = [...site.photos()];
  await plantSite(server.connection, 'park', site, photos.splice(0, 2));
  await page.getByText('This site has no model yet').waitFor();
  const { failure } = await buildSite(server.connection, 'park');
  await page.getByText(failure!.message).waitFor();

  await server.connection.to(PhotoServiceDefinition).importPhotos({ siteId: 'park', photos });
  await buildSite(server.connection, 'park');
  await page.getByText('Serving').waitFor();
  expect(await page.locator('.build').first().innerText()).toMatch(/Version 2.*\d+ spots from/s);
  await page.getByLabel('Tourists', { exact: true }).check();
  const { photos: highlights } = await server.cli.json(
    'highlights',
    '--site',
    'park',
    '--audience',
    'tourists',
  );
  await eventually(() => page.locator('.photos li').first().innerText()).toContain(highlights[0].userId);

  await plantSite(server.connection, 'alley', site, photos);
  await buildSite(server.connection, 'alley');
  await page.getByRole('option', { name: 'alley' }).waitFor({ state: 'attached' });
  expect(await page.getByLabel('Site', { exact: true }).inputValue()).toBe('park');

  await page.goto(`${server.mapUrl}#site=moon`);
  await page.getByText('There is no site “moon”').waitFor();
  await page.goto(`${server.mapUrl}#site=park&from=0,0&pace=7&minutes=soon&walk=9`);
  expect(await page.getByRole('alert').innerText()).toMatch(/start/i);

  await server.stop();
  await page.getByLabel('Length').selectOption('1 h');
  await page.getByText('Forage does not answer').waitFor();
  expect(await page.getByText('Try again').count()).toBe(1);
});

test('markup in titles, tags and names stays text, and no address in the data is loaded', async (context) => {
  const server = await startServer();
  const markup = '<img src=x onerror="document.title=1"><b>tower</b>';
  const photos = [...site.photos()].map((photo, index) => ({
    ...photo,
    title: markup,
    authorName: '</small><script>document.title=1</script>',
    license: 'CC BY 4.0',
    pageUrl: index % 2 ? 'https://photos.example.org/page' : 'javascript:document.title=1',
    imageUrl: index % 2 ? 'https://photos.example.org/image.jpg' : '',
  }));
  await plantSite(server.connection, 'park', site, photos);
  await server.connection
    .to(SiteServiceDefinition)
    .updateSite({ site: { siteId: 'park', displayName: '<i>Park</i>' }, updateMask: ['display_name'] });
  const content = await plainImage(80, 60).jpeg().toBuffer();
  for (let first = 0; first < photos.length; first += 100) {
    const images = photos.slice(first, first + 100).map(({ photoId }) => ({ photoId, content }));
    await server.connection.to(VisionServiceDefinition).uploadImages({ siteId: 'park', images });
  }
  await buildSite(server.connection, 'park');
  const { spots } = await server.cli.json('spots', '--site', 'park');
  await server.cli.ok('edit-spot', spots[0].spotId, '--site', 'park', '--name', markup);

  const { page, origins } = await openPage(
    context,
    `${server.mapUrl}#interests=${encodeURIComponent(markup)}`,
  );
  await page.getByText('Start at the most popular spot').click();
  await page.locator('.stop .name').getByText(markup).click();
  const photo = page.locator('.spot-panel .photos li').first();
  await eventually(() => photo.locator('img').evaluate((image) => image.naturalWidth > 0)).toBe(true);
  expect(await photo.textContent()).toBe(`${markup}by ${photos[0].authorName}CC BY 4.0`);
  expect(
    await page
      .locator(
        'body :is(b, i, script, [onerror], a:not([href^="https://photos.example.org"], [href^="https://www.openstreetmap.org/?mlat"]))',
      )
      .count(),
  ).toBe(0);
  expect(await page.title()).toBe('<i>Park</i> · Forage');
  expect([...origins]).toEqual([new URL(server.mapUrl!).origin]);
});

test('a site without dates counts no locals, and a tag with a comma is one interest', async (context) => {
  const server = await startServer();
  const photos = [...site.photos()].map((photo, index) => ({
    ...photo,
    takenTime: '',
    machineTags: [{ label: index % 2 ? 'gate, iron' : 'pond', score: 1 }],
  }));
  await plantSite(server.connection, 'park', site, photos);
  await buildSite(server.connection, 'park');
  const { page } = await openPage(context, `${server.mapUrl}#tab=site`);
  await page.getByRole('button', { name: 'gate, iron' }).click();
  await page.getByRole('button', { name: 'gate, iron', pressed: true }).waitFor();
  expect(address(page).interests).toBe('gate iron');
  expect(await page.locator('.figures dt').allTextContents()).toEqual(['spots']);
});

test('it asks for a token, keeps it out of the address, and forgets it on request', async (context) => {
  const server = await startServer({ FORAGE_TOKENS_FILE: tokensFile() });
  const { page } = await openPage(context, server.mapUrl!);
  await page.getByLabel('Token').fill('x'.repeat(20));
  await page.keyboard.press('Enter');
  await page.getByText('That token is not known').waitFor();
  await page.getByLabel('Token').fill(` ${TOKENS.read} `);
  await page.keyboard.press('Enter');
  await page.getByText('No sites yet').waitFor();
  expect(page.url()).toBe(server.mapUrl);
  await page.getByText('Sign out').click();
  await page.getByText('needs a token').waitFor();
});

test('an answer that arrives after signing out is not kept on the device', async (context) => {
  const server = await startServer({ FORAGE_TOKENS_FILE: tokensFile() });
  const { page } = await openPage(context, server.mapUrl!, { serviceWorkers: 'block' });
  await page.getByLabel('Token').fill(TOKENS.admin);
  await page.keyboard.press('Enter');
  await page.getByText('No sites yet').waitFor();
  /** Holds back the next request of a type for an address, and lets later ones pass. */
  const held = (url: string, type: string) =>
    new Promise<Route>((resolve) => {
      let count = 0;
      void page.route(url, (route) =>
        route.request().resourceType() === type && count++ === 0 ? resolve(route) : route.continue(),
      );
    });
  const reload = held(server.mapUrl!, 'document');
  const call = await held('**/ListSites', 'fetch');
  await page.getByText('Sign out').click({ noWaitAfter: true });
  const slowReload = await reload;
  await Promise.all([page.waitForEvent('requestfinished'), call.continue()]);
  await sleep(1000);
  await slowReload.continue();
  await page.getByText('needs a token').waitFor();
  expect(await page.evaluate(async () => (await (await caches.open('forage.ListSites')).keys()).length)).toBe(
    0,
  );
});

test('a base map is drawn from the server that a setting names, with its credit as text', async (context) => {
  const { port, requests } = await serveTiles(createServer());
  const server = await startServer({
    FORAGE_MAP_TILES_URL: `http://127.0.0.1:${port}/{z}/{x}/{y}.png`,
    FORAGE_MAP_ATTRIBUTION: '© <b>Tiles</b>',
  });
  await plantSite(server.connection, 'park', site, []);
  const { page } = await openPage(context, server.mapUrl!);
  await eventually(() => requests.length).toBeGreaterThan(0);
  expect(requests[0].url).toMatch(/^\/\d+\/\d+\/\d+\.png$/);
  await eventually(() => page.locator('.credits').textContent()).toBe('© <b>Tiles</b>');
});

test('on a terminal the demo ends by serving its walk on the map', async (context) => {
  const hasScript = spawnSync('script', ['--version']).stdout?.includes('util-linux');
  requireOrSkip(
    context,
    hasScript,
    "util-linux's script, which gives a command a terminal, is not installed",
  );
  const env = { ...process.env, NODE: process.execPath, ENTRY_POINT, FORAGE_DATA: scratchFolder() };
  const terminal = spawn('script', ['-qec', 'exec "$NODE" "$ENTRY_POINT" demo', '/dev/null'], { env });
  onTestFinished(() => terminal.kill());
  let screen = '';
  terminal.stdout.on('data', (chunk) => (screen += chunk));
  await eventually(() => screen).toMatch(/http:\S+\s/);

  const { page } = await openPage(context, /http:\S+/.exec(screen)![0]);
  await settled(page);
  const stops = await page.locator('.stop .name').allTextContents();
  expect(stops.length).toBeGreaterThan(5);
  for (const name of stops) expect(screen).toContain(name);
  terminal.stdin.write('\x03');
  expect((await once(terminal, 'exit'))[0]).toBe(0);
});
