// Runs the built command as its users do.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Connection } from '@forage/api/client';
import { afterAll } from 'vitest';

export const ENTRY_POINT = fileURLToPath(new URL('../../dist/forage.js', import.meta.url));

const root = mkdtempSync(join(tmpdir(), 'forage-test-'));
const children = new Set<ChildProcess>();

afterAll(() => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
});

/** A new empty folder, removed after the test file. */
export const scratchFolder = () => mkdtempSync(join(root, 'scratch-'));

export interface RunOptions {
  env?: Record<string, string>;
  input?: string | Uint8Array;
  /** Gives it a process group of its own, as a shell does. */
  detached?: boolean;
  /** Another release's. */
  entryPoint?: string;
}

export function startForage(
  args: string[],
  { env, input, detached, entryPoint = ENTRY_POINT }: RunOptions = {},
) {
  const child = spawn(process.execPath, [entryPoint, ...args], {
    env: { ...process.env, ...env },
    cwd: root,
    detached,
  });
  children.add(child.once('exit', () => children.delete(child)));
  // The command may refuse its input before it has read all of it.
  child.stdin.on('error', () => {}).end(input);
  return child;
}

export async function runForage(args: string[], options?: RunOptions) {
  const child = startForage(args, options);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, exitCode: child.exitCode };
}

/** The command, bound to a data folder or a server. */
export function forageAt(...target: string[]) {
  const run = (args: string[], options?: RunOptions) => runForage([...args, ...target], options);
  /** Standard output of a command that must succeed. */
  const ok = async (...args: string[]) => {
    const { stdout, stderr, exitCode } = await run(args);
    if (exitCode !== 0) throw new Error(`forage ${args.join(' ')} exited with ${exitCode}: ${stderr}`);
    return stdout;
  };
  return { target, run, ok, json: async (...args: string[]) => JSON.parse(await ok(...args, '--json')) };
}

/** `forage serve` on a free port. With `data: null` it has no data folder. */
export async function serveForage({
  data = scratchFolder(),
  args = [] as string[],
  env = {},
  entryPoint = ENTRY_POINT,
} = {}) {
  const child = startForage(['serve', '--port', '0', '--json', ...(data ? ['--data', data] : []), ...args], {
    env,
    entryPoint,
  });
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const exited = once(child, 'close');
  const { value: line } = await createInterface({ input: child.stdout })[Symbol.asyncIterator]().next();
  if (!line?.includes('"address"')) throw new Error(`forage serve did not start: ${line} ${log}`);
  const addresses: { address: string; metricsUrl?: string; mapUrl?: string } = JSON.parse(line);
  const connection = new Connection(addresses.address);
  return {
    ...addresses,
    data,
    connection,
    cli: forageAt('--server', addresses.address),
    log: () => log,
    stop: async (signal: NodeJS.Signals = 'SIGTERM') => {
      connection.close();
      child.kill(signal);
      await exited;
      return child.exitCode;
    },
  };
}
