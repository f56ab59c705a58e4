import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { requireOrSkip } from './shared-data.ts';

/** Release 0.1.0, the last to write storage format 1. */
const COMMIT = 'cd9fbbd';
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'forage', 'releases');

/** The command of that release, which is built from this repository's history once. */
export function releasedEntryPoint(context: TestContext) {
  const home = join(CACHE, COMMIT);
  if (!existsSync(home)) {
    requireOrSkip(
      context,
      spawnSync('git', ['cat-file', '-e', COMMIT]).status === 0,
      `commit ${COMMIT} is missing`,
    );
    mkdirSync(CACHE, { recursive: true });
    const folder = mkdtempSync(`${home}.`);
    execSync(`git archive ${COMMIT} | tar -x -C "${folder}"`);
    execSync('npm run setup', { cwd: folder, stdio: 'pipe' });
    // A link made last, so that a broken build leaves no half of a release.
    if (existsSync(home)) rmSync(folder, { recursive: true });
    else symlinkSync(folder, home);
  }
  return join(home, 'dist/forage.js');
}
