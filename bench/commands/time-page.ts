// The map page in headless Chromium. Each visit has an empty cache, and does every action once.
import type { Browser, Page } from 'playwright-core';
import { CHROMIUM, launchChromium, NO_CHROMIUM, SETTLED } from '../../test/support/browser.ts';
import { median } from '../support/measure.ts';
import { startServer } from '../support/server.ts';
import { DAY, type Inputs, SITE_ID, WALK_SECONDS } from './inputs.ts';
import { megabytes, milliseconds, type Results, skipped } from './results.ts';

const LATER_VISITS = 3;
const FIRST_VIEW = 'First view, with an empty cache';

type Action = (page: Page, place: { inputs: Inputs; visit: number }) => Promise<unknown>;

const ACTIONS: Record<string, Action> = {
  'Slide to an hour': (page) => page.getByLabel('Hour of the day').fill('17'),
  'Color by locals and tourists': (page) => page.getByLabel('Locals and tourists').check(),
  'Plan a walk': (page, { inputs, visit }) => {
    const { latitude, longitude } = inputs.site.spots[visit].location;
    const walk = `from=${latitude},${longitude}&at=${DAY}T10:00&minutes=${WALK_SECONDS / 60}`;
    return page.evaluate(`location.hash = '#site=${SITE_ID}&${walk}'`);
  },
  // Too short for every spot, so that there are alternatives and spots to pin, but long enough to reach any.
  'Change its length': (page, { inputs }) =>
    page.getByLabel('Length').selectOption(inputs.site.spots.length > 100 ? '3 h' : '1 h'),
  'Show an alternative': (page) => page.getByLabel('Alternative 1').check(),
  'Give an interest': async (page, { inputs, visit }) => {
    await page.getByLabel('Interests').fill(inputs.site.spots[visit].tags[0]);
    await page.evaluate('void watchNextAction()');
    await page.keyboard.press('Enter');
  },
  'Exclude a stop': (page) =>
    page
      .locator('.stop')
      .getByLabel(/^Exclude/)
      .first()
      .click(),
  'Pin a sight': (page) => page.locator('.result .rows').getByLabel(/^Pin/).first().click(),
  'Find the best light': (page) => page.getByText('Find best light').click(),
  'Download GPX': (page) => page.getByLabel('Download GPX').click(),
  'Zoom in, to the first frame': (page) => page.getByLabel('Zoom in').click(),
  'Open a spot': (page) => page.locator('.stop .name').first().click(),
  'List the sights': (page) => page.getByRole('radio', { name: 'Sights', exact: true }).check(),
  'Open "About the site"': (page) => page.getByRole('radio', { name: 'About the site' }).check(),
};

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
  window.actionMs = settledAt('body:has(.invitation):has(.hours) ${SETTLED}');
  window.watchNextAction = () => {
    const acted = new Promise((resolve) => {
      for (const type of ['click', 'input', 'keydown', 'hashchange']) addEventListener(type, resolve, { capture: true, once: true });
    });
    window.actionMs = acted.then(async ({ timeStamp }) => (await settledAt('${SETTLED}')) - timeStamp);
  };`;

interface Visit {
  seconds: Record<string, number>;
  heapMegabytes: number;
}

export function timePage(results: Results, inputs: Inputs): Promise<void> {
  return results.measure('page', "The page's JavaScript heap, at most", async () => {
    if (!CHROMIUM) return skipped(NO_CHROMIUM);
    const [first, ...later] = await visitOften(inputs);
    results.add(
      'page',
      'First view, once, with a new server and browser',
      `${milliseconds(first.seconds[FIRST_VIEW])} ms`,
    );
    for (const name of Object.keys(first.seconds))
      results.add('page', name, `${milliseconds(median(later.map(({ seconds }) => seconds[name])))} ms`);
    return megabytes(Math.max(...later.map(({ heapMegabytes }) => heapMegabytes)));
  });
}

async function visitOften(inputs: Inputs): Promise<Visit[]> {
  const server = await startServer(inputs.data);
  let browser: Browser | undefined;
  try {
    browser = await launchChromium();
    const visits: Visit[] = [];
    while (visits.length <= LATER_VISITS)
      visits.push(await visitOnce(browser, server.mapUrl, inputs, visits.length));
    return visits;
  } finally {
    await browser?.close();
    await server.stop();
  }
}

async function visitOnce(browser: Browser, mapUrl: string, inputs: Inputs, visit: number): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  await page.addInitScript(WATCHER);
  const session = await page.context().newCDPSession(page);
  const figures: Visit = { seconds: {}, heapMegabytes: 0 };
  const record = async (name: string): Promise<void> => {
    // Unlike evaluate, this gives up on a page that never settles.
    figures.seconds[name] = Number(await (await page.waitForFunction('actionMs')).jsonValue()) / 1000;
    const [problem] = await page.getByRole('alert').allTextContents();
    if (problem) throw new Error(`${name}: ${problem}`);
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    figures.heapMegabytes = Math.max(figures.heapMegabytes, usedSize / 2 ** 20);
  };

  await page.goto(`${mapUrl}#site=${SITE_ID}`);
  await record(FIRST_VIEW);
  for (const [name, act] of Object.entries(ACTIONS)) {
    await page.evaluate('void watchNextAction()');
    await act(page, { inputs, visit });
    await record(name);
  }
  await page.close();
  return figures;
}
