import { execFile, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

/** Whether programs are on the PATH. When one is not, this says so, and in CI it fails. */
export function hasTools(...names: string[]) {
  const missing = names.filter((name) => spawnSync('sh', ['-c', 'command -v "$0"', name]).status !== 0);
  if (missing.length === 0) return true;
  const message = `Some tests need ${missing.join(', ')}, which .ci/run installs.`;
  if (process.env.CI === 'true') throw new Error(message);
  console.warn(`${message} Skipping them.`);
  return false;
}

/** Standard output of a program that must succeed. A failure's message holds all that it printed. */
export function run([program, ...args]: string[], { input = '', cwd = REPOSITORY, env = process.env } = {}) {
  return new Promise<string>((resolve, reject) => {
    const child = execFile(program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    );
    child.stdin!.on('error', () => {}).end(input);
  });
}
