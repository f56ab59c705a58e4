import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { TestContext } from 'vitest';

/** Skips a test that lacks something outside the repository, and says what. In CI that is a failure. */
export function requireOrSkip(context: TestContext, isPresent: boolean, missing: string) {
  if (isPresent) return;
  if (process.env.CI === 'true') throw new Error(missing);
  context.skip(missing);
}

/** A path under ../shared/data, which holds real photos and is not part of the repository. */
export function sharedData(context: TestContext, path: string) {
  const absolute = fileURLToPath(new URL(`../../../shared/data/${path}`, import.meta.url));
  requireOrSkip(context, existsSync(absolute), `../shared/data/${path} is missing`);
  return absolute;
}
