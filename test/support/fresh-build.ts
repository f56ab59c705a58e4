// Builds before the tests that run dist/, when a source has changed since the last build.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

const SOURCES = [
  'cli',
  'libs',
  'services',
  'proto',
  'scripts',
  'buf.gen.yaml',
  'package.json',
  'pnpm-lock.yaml',
];
const NOT_SOURCES = ['node_modules', 'test'];
/** The bundler writes it last. */
const BUILT = 'dist/THIRD-PARTY-LICENSES.txt';

/** A folder's own time counts, since that is all that a deleted file changes. */
function hasChanged(path: string, sinceMs: number): boolean {
  const stats = statSync(path);
  const names = stats.isDirectory() ? readdirSync(path).filter((name) => !NOT_SOURCES.includes(name)) : [];
  return stats.mtimeMs > sinceMs || names.some((name) => hasChanged(join(path, name), sinceMs));
}

export function setup(project: TestProject) {
  const { root } = project.config;
  const build = () => {
    const builtMs = statSync(join(root, BUILT), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (SOURCES.some((path) => hasChanged(join(root, path), builtMs)))
      execSync('npm run build', { cwd: root, stdio: 'inherit' });
  };
  build();
  project.onTestsRerun(build);
}
