// The page behind a cluster's gateway, with TLS on every connection, a read token, and a stand-in for a tile server.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { Connection } from '@forage/api/client';
import { Stack } from '@forage/local-cluster';
import { expect, onTestFinished, test } from 'vitest';
import { authority } from '../support/credentials.ts';
import { runForage } from '../support/forage.ts';
import { WATER, writeMapOf } from '../support/garden.ts';
import {
  eventually,
  openPage,
  PHONE,
  pixelsLike,
  shownStops,
  trustCertificate,
} from '../support/map-page.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { serveTiles } from '../support/tile-stand-in.ts';
import { shared, uniqueName } from './support/servers.ts';

const site = smallSite();
const byName = (address: string) => address.replace('127.0.0.1', 'localhost');

test.skipIf(!shared)(
  'a visitor signs in, searches, walks from her position, and no service logs it',
  async (context) => {
    const { ca, issue } = authority();
    const { cert, key } = issue('forage');
    trustCertificate(context, readFileSync(cert));
    const tiles = await serveTiles(createServer({ cert: readFileSync(cert), key: readFileSync(key) }));
    const name = uniqueName();
    const stack = await Stack.create({
      ...shared,
      mongodbUrl: shared.mongodbUrl.replace(/\/(?=\?|$)/, `/${name}`),
      env: {
        FORAGE_KAFKA_PREFIX: name,
        FORAGE_LOG_LEVEL: 'debug',
        FORAGE_TLS_CA_FILE: ca,
        FORAGE_TLS_CERT_FILE: cert,
        FORAGE_TLS_KEY_FILE: key,
        FORAGE_MAP_TILES_URL: `https://localhost:${tiles.port}/{z}/{x}/{y}.png`,
        FORAGE_MAP_ATTRIBUTION: 'Stand-in tiles',
      },
    });
    onTestFinished(() => stack.stop('SIGKILL'));
    // The certificate is for a name.
    for (const { env } of stack.services)
      for (const { role, address } of stack.services)
        if (role !== 'gateway') env[`FORAGE_${role.toUpperCase()}_ADDRESS`] = byName(address);
    const { mapUrl } = await stack.start();

    const [gateway, tls] = [byName(stack.gateway.address), { ca: readFileSync(ca) }];
    const admin = new Connection(gateway, {
      tls: () => tls,
      headers: () => ({ authorization: `Bearer ${stack.tokens.admin}` }),
    });
    onTestFinished(() => admin.close());
    await plantSite(admin, 'park', site);
    const env = { FORAGE_TOKEN: stack.tokens.admin, FORAGE_TLS_CA_FILE: ca };
    await runForage(['guide', '--site', 'park', '--map', writeMapOf(site), '--server', gateway], { env });
    await buildSite(admin, 'park');

    const latitude = Number(`${site.center.latitude.toFixed(3)}7351`);
    const { page } = await openPage(context, `${byName(mapUrl)}#at=2027-05-01T10:00`, {
      ...PHONE,
      permissions: ['geolocation'],
      geolocation: { ...site.center, latitude },
    });
    await page.getByLabel('Token').fill(stack.tokens.read);
    await page.keyboard.press('Enter');
    await page.getByLabel('Start at', { exact: true }).fill('riverside');
    await page.getByRole('option', { name: 'Riverside street' }).waitFor();
    await page.getByLabel('Start at', { exact: true }).blur();
    await page.getByRole('button', { name: 'My position', exact: true }).tap();
    await page.getByText('Set off').tap();
    await Promise.all([
      page.waitForResponse('**/PlanWalk'),
      page.getByRole('button', { name: 'Skip', exact: true }).tap(),
    ]);
    await page.getByText('The plan').tap();
    await eventually(async () => (await pixelsLike(page, WATER)).length).toBeGreaterThan(100);

    expect(mapUrl).toMatch(/^https:/);
    expect(await page.locator('.credits').innerText()).toBe('Stand-in tiles · © OpenStreetMap contributors');
    expect(tiles.requests.length).toBeGreaterThan(0);
    expect(tiles.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
    expect(JSON.stringify(stack.services.map(({ log }) => log))).not.toContain(latitude.toFixed(4));

    const stops = await shownStops(page);
    await page.getByText('for use without a network').waitFor();
    await stack.gateway.stop();
    await page.reload();
    await eventually(() => shownStops(page)).toEqual(stops);
    await page.getByText('Sign out').tap();
    await page.getByText('Forage does not answer').waitFor();
    expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
  },
);
