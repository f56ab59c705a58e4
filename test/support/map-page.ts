import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, expect, type TestContext } from 'vitest';
import { CHROMIUM, launchChromium, NO_CHROMIUM, SETTLED } from './browser.ts';
import { requireOrSkip } from './shared-data.ts';
import { PATIENCE } from './simulated.ts';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export const eventually = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, PATIENCE);

/** A new tab. The test fails if the page throws or breaks its policy. `origins` are all that it asked for anything. */
export async function openPage(context: TestContext, url: string, options: BrowserContextOptions = {}) {
  requireOrSkip(context, !!CHROMIUM, NO_CHROMIUM);
  const page = await (
    await (browser ??= launchChromium())
  ).newPage({ viewport: { width: 1000, height: 700 }, reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(PATIENCE.timeout);
  const faults: string[] = [];
  const origins = new Set<string>();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    'request',
    (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin),
  );
  context.onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return { page, origins };
}

export async function settled(page: Page) {
  await page.locator(SETTLED).waitFor();
}

/** The pixels of the map that have about this color. */
export async function pixelsLike(page: Page, color: number[]) {
  await settled(page);
  const showControls = (display: string) =>
    page
      .locator('.map-pane > :not(.map)')
      .evaluateAll((all, value) => all.forEach((each) => (each.style.display = value)), display);
  await showControls('none');
  const shot = await page.locator('.map').screenshot({ caret: 'initial' });
  await showControls('');
  const { data, info } = await sharp(shot).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixels = [];
  for (let index = 0; index < data.length / 3; index++) {
    if (color.every((value, channel) => Math.abs(data[3 * index + channel] - value) < 12))
      pixels.push({ x: index % info.width, y: Math.floor(index / info.width) });
  }
  return pixels;
}
