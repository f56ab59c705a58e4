// The map page in headless Chromium. Each visit has an empty cache, and does every action once.
import type { Browser } from 'playwright-core';
import { launchChromium, SETTLED } from '../../test/support/browser.ts';
import { median } from '../support/measure.ts';
import { startServer } from '../support/server.ts';
import { ACTIONS, type Visitor } from './actions.ts';

export const VISIT_COUNT = 4;
export const FIRST_VIEW = 'First view, with an empty cache';

/**
 * Runs in the page, so that no time of the driver counts. An action has ended at the first of several settled
 * frames in a row, since the page may look settled for a moment between two of its steps.
 */
const WATCHER = `
  async function settledAt(selector) {
    const times = [];
    while (times.length < 6) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector(selector)) times.push(performance.now());
      else times.length = 0;
    }
    return times[0];
  }
  window.actionMs = settledAt('body:has(.invitation, .timeline):has(.hours) ${SETTLED}');
  window.watchNextAction = (only) => {
    const acted = new Promise((resolve) => {
      for (const type of only ? [only] : ['click', 'input', 'keydown', 'hashchange']) addEventListener(type, resolve, { capture: true, once: true });
    });
    window.actionMs = acted.then(async ({ timeStamp }) => (await settledAt('${SETTLED}')) - timeStamp);
  };`;

export interface PageFigures {
  /** By action. */
  seconds: Record<string, number>;
  heapMegabytes: number;
}

/** The first visitor meets a new server and browser. Every other figure is the median of the later visits. */
export async function timeVisits(data: string, visitors: Visitor[]): Promise<PageFigures> {
  const server = await startServer(data);
  const visits: PageFigures[] = [];
  let browser: Browser | undefined;
  try {
    browser = await launchChromium();
    for (const visitor of visitors) visits.push(await visit(browser, server.mapUrl, visitor));
  } finally {
    await browser?.close();
    await server.stop();
  }
  const [first, ...later] = visits;
  const seconds: PageFigures['seconds'] = {
    'First view, once, with a new server and browser': first.seconds[FIRST_VIEW],
  };
  for (const name of Object.keys(first.seconds))
    seconds[name] = median(later.map((each) => each.seconds[name]));
  return { seconds, heapMegabytes: Math.max(...later.map(({ heapMegabytes }) => heapMegabytes)) };
}

async function visit(browser: Browser, mapUrl: string, visitor: Visitor): Promise<PageFigures> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    permissions: ['geolocation'],
    geolocation: visitor.start,
  });
  await page.addInitScript(WATCHER);
  const session = await page.context().newCDPSession(page);
  const figures: PageFigures = { seconds: {}, heapMegabytes: 0 };
  const record = async (name: string): Promise<void> => {
    // Unlike evaluate, this gives up on a page that never settles.
    figures.seconds[name] = Number(await (await page.waitForFunction('actionMs')).jsonValue()) / 1000;
    const [problem] = await page.getByRole('alert').allTextContents();
    if (problem) throw new Error(`${name}: ${problem}`);
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    figures.heapMegabytes = Math.max(figures.heapMegabytes, usedSize / 2 ** 20);
  };

  await page.goto(`${mapUrl}#site=${visitor.siteId}`);
  await record(FIRST_VIEW);
  for (const [name, act] of Object.entries(ACTIONS)) {
    await page.evaluate('void watchNextAction()');
    await act(page, visitor);
    await record(name);
  }
  await page.getByRole('radio', { name: 'Walk', exact: true }).check();
  await page.getByText('for use without a network').waitFor();
  await page.context().setOffline(true);
  await page.reload();
  await record('Reload a walk without a network');
  await page.close();
  return figures;
}
