import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestContext } from 'vitest';

const SHARED = fileURLToPath(new URL('../../../shared', import.meta.url));

/** Skips a test that lacks something outside the repository, and says what. In CI that is a failure. */
export function requireOrSkip(context: TestContext, isPresent: boolean, missing: string) {
  if (isPresent) return;
  if (process.env.CI === 'true') throw new Error(missing);
  context.skip(missing);
}

/**
 * A path under ../shared/data, which holds real photos and is not part of the repository. A clone without ../shared
 * skips the test, in CI too.
 */
export function sharedData(context: TestContext, path: string) {
  const absolute = join(SHARED, 'data', path);
  context.skip(!existsSync(SHARED), 'there is no ../shared, which holds real photos and maps');
  requireOrSkip(context, existsSync(absolute), `../shared/data/${path} is missing`);
  return absolute;
}
