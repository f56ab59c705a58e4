import { hash, X509Certificate } from 'node:crypto';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, expect, type TestContext } from 'vitest';
import { CHROMIUM, launchChromium, NO_CHROMIUM, SETTLED } from './browser.ts';
import { requireOrSkip } from './shared-data.ts';
import { PATIENCE } from './simulated.ts';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Starts this file's browser, trusting one certificate. A service worker needs a trusted one. */
export function trustCertificate(context: TestContext, pem: Buffer) {
  requireOrSkip(context, !!CHROMIUM, NO_CHROMIUM);
  const key = new X509Certificate(pem).publicKey.export({ type: 'spki', format: 'der' });
  browser = launchChromium(`--ignore-certificate-errors-spki-list=${hash('sha256', key, 'base64')}`);
}

export const eventually = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, PATIENCE);

export const PHONE = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };

export const address = (page: Page) =>
  Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
export const shownStops = (page: Page) => page.locator('.stop .name').allTextContents();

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

/** What axe-core finds against WCAG 2.2 AA and its own best practices. */
export async function accessibilityFaults(page: Page) {
  await settled(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ rules: { 'target-size': { enabled: true } } })",
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

export async function isInView(page: Page, selector: string) {
  const { y, height } = (await page.locator(selector).first().boundingBox())!;
  return y >= 0 && y + height <= page.viewportSize()!.height;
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
