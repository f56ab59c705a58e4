import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
);

export const CHROMIUM = process.env.CHROMIUM_PATH ?? ON_PATH.find((path) => existsSync(path));
export const NO_CHROMIUM = 'Chromium is not on PATH, and CHROMIUM_PATH is not set';

/** Matches when every answer has come, and the map has drawn it. */
export const SETTLED = '.app:not(:has(.loading, [aria-busy=true])) .map[data-state=drawn]';

/** It draws WebGL in software, and calls no server of its own accord. */
export function launchChromium(...moreArgs: string[]): Promise<Browser> {
  const args = [
    '--enable-unsafe-swiftshader',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    ...moreArgs,
  ];
  return chromium.launch({ executablePath: CHROMIUM, args });
}
