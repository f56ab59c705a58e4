import { execFileSync } from 'node:child_process';

/** Runs buf in the repository's root, and returns its standard output. */
export function buf(command: string[], paths: string[] = []): Buffer {
  const selection = paths.flatMap((path) => ['--path', path]);
  return execFileSync(process.execPath, ['node_modules/@bufbuild/buf/bin/buf', ...command, ...selection], {
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 2 ** 26,
  });
}
