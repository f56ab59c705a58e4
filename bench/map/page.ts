// The map page in headless Chromium, on a simulated site of 128,000 photos: its first view, and a new walk.
//
//   npx tsx bench/map/page.ts [--views 5] [--walks 30] [--data DIR]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SiteServiceDefinition } from '@forage/api';
import { Random } from '@forage/random';
import { CENTRAL_PARK_SIZED_SITE, simulateSite, writeCsv } from '@forage/simulator';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../test/support/browser.ts';
import { type Server, startServer } from '../support/server.ts';

type Figures = Record<string, number>;

const SITE = 'park';
const park = simulateSite(CENTRAL_PARK_SIZED_SITE);

const { values: options } = parseArgs({
  options: {
    views: { type: 'string', default: '5' },
    walks: { type: 'string', default: '30' },
    data: { type: 'string' },
  },
});

/** Runs in the page: `when` resolves to the time at which a selector first matches. */
const WATCHER = `window.when = (selector) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (document.querySelector(selector)) resolve(performance.now()), observer.disconnect();
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.firstView = Promise.all([when('.invitation'), when('.map-pane:has(.hours) [data-state=drawn]')]);`;

/** With an empty cache. `cpuMs` is all that the page's main thread has used. */
async function openTab(browser: Browser): Promise<{ page: Page; cpuMs: () => Promise<number> }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  await page.addInitScript(WATCHER);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuMs = async (): Promise<number> =>
    1000 *
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  return { page, cpuMs };
}

async function measure(
  server: Server,
  pageCpuMs: () => Promise<number>,
  act: () => Promise<number[]>,
): Promise<Figures> {
  const before = [await pageCpuMs(), await server.cpuMs()];
  const [panelMs, mapMs] = await act();
  return {
    'panel ms': panelMs,
    'map drawn ms': mapMs,
    'page CPU ms': (await pageCpuMs()) - before[0],
    'server CPU ms': (await server.cpuMs()) - before[1],
  };
}

async function firstView(server: Server, browser: Browser): Promise<Figures> {
  const { page, cpuMs } = await openTab(browser);
  const figures = await measure(server, cpuMs, async () => {
    await page.goto(`${server.mapUrl}#site=${SITE}`);
    return page.evaluate<number[]>('firstView');
  });
  await page.close();
  return figures;
}

/** Two hours from anywhere in the site, with the page's alternatives. */
async function newWalks(server: Server, browser: Browser): Promise<Figures[]> {
  const { page, cpuMs } = await openTab(browser);
  await page.goto(`${server.mapUrl}#site=${SITE}`);
  await page.evaluate('firstView');
  const random = new Random(1);
  const { west, south, east, north } = park.bounds;
  const between = (low: number, high: number): number => low + ((high - low) * random.index(1000)) / 1000;
  const runs: Figures[] = [];
  while (runs.length < Number(options.walks)) {
    const hash = `#site=${SITE}&from=${between(south, north)},${between(west, east)}&at=2027-05-01T10:00&minutes=120`;
    const script = `(async (started = performance.now()) => {
      location.hash = '${hash}';
      await when('.result[aria-busy=true]');
      const panel = await when('.result[aria-busy=false] .timeline');
      return [panel - started, (await when('[data-state=drawn]')) - started];
    })()`;
    runs.push(await measure(server, cpuMs, () => page.evaluate<number[]>(script)));
  }
  return runs;
}

function medians(runs: Figures[]): Figures {
  const median = (name: string): number =>
    runs.map((run) => run[name]).sort((a, b) => a - b)[runs.length >> 1];
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, Math.round(median(name))]));
}

const folder = mkdtempSync(join(tmpdir(), 'forage-bench-'));
const running = await startServer(options.data ?? join(folder, 'data'));
let chromium: Browser | undefined;
try {
  const { sites } = await running.connection.to(SiteServiceDefinition).listSites({});
  if (!sites.some(({ siteId, servingVersion }) => siteId === SITE && servingVersion)) {
    await writeCsv(join(folder, 'park.csv'), park.photos());
    running.run('import', join(folder, 'park.csv'), '--site', SITE);
    running.run('build', '--site', SITE);
  }
  chromium = await launchChromium();
  const views: Figures[] = [];
  while (views.length <= Number(options.views)) views.push(await firstView(running, chromium));
  console.table({
    'first view, new server and browser': medians(views.slice(0, 1)),
    'first view, empty cache (median)': medians(views.slice(1)),
    'new walk (median)': medians(await newWalks(running, chromium)),
  });
} finally {
  await chromium?.close();
  await running.stop();
  rmSync(folder, { recursive: true, force: true });
}
