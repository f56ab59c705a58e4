import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const READY_WITHIN_MS = 180_000;
const KEPT_LINES = 5000;

/**
 * Runs a shell command once this process has ended, even by SIGKILL, which closes the pipe that the shell reads.
 * Returns the function that calls it off.
 */
function afterThisProcess(command: string, argument: string): () => void {
  const guard = spawn('sh', ['-c', `read -r _; ${command}`, 'forage-guard', argument], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  guard.unref();
  (guard.stdin as Socket).unref();
  return () => void guard.kill('SIGKILL');
}

export interface TemporaryFolder {
  path: string;
  remove(): void;
}

/** A private folder that does not outlive this process. */
export function temporaryFolder(name: string): TemporaryFolder {
  const path = mkdtempSync(join(tmpdir(), `forage-${name}-`));
  // The pause lets whatever writes there be killed first.
  const callOff = afterThisProcess('sleep 1; rm -rf "$1"', path);
  return {
    path,
    remove() {
      rmSync(path, { recursive: true, force: true, maxRetries: 5 });
      callOff();
    },
  };
}

export interface ProcessOptions {
  env?: NodeJS.ProcessEnv;
  onLine?: ((line: string) => void) | undefined;
}

/** A child process that does not outlive this one. Ctrl-C passes it by, so that its owner decides the order. */
export class GuardedProcess {
  /** The exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  /** The latest lines of standard output and standard error. */
  readonly lines: string[] = [];
  readonly #child: ChildProcess;
  readonly #watchers = new Set<(line: string) => void>();

  constructor(
    private readonly command: string[],
    { env, onLine }: ProcessOptions = {},
  ) {
    this.#child = spawn(command[0], command.slice(1), {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child.once('error', ({ message }) => this.lines.push(message));
    this.exited = new Promise((resolve) => this.#child.once('close', resolve));
    if (this.pid) this.#child.once('exit', afterThisProcess('kill -9 "$1"', String(this.pid)));
    for (const input of [this.#child.stdout!, this.#child.stderr!]) {
      createInterface({ input }).on('line', (line) => {
        if (this.lines.push(line) > 2 * KEPT_LINES) this.lines.splice(0, KEPT_LINES);
        onLine?.(line);
        for (const watch of this.#watchers) watch(line);
      });
    }
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** The first line that matches. Rejects, with the last lines, when the process ends or takes too long. */
  async printed(pattern: RegExp): Promise<string> {
    let watch!: (line: string) => void;
    let timer: NodeJS.Timeout | undefined;
    const found = new Promise<string | undefined>((resolve) => {
      const earlier = this.lines.find((line) => pattern.test(line));
      if (earlier) resolve(earlier);
      watch = (line) => {
        if (pattern.test(line)) resolve(line);
      };
      timer = setTimeout(() => resolve(undefined), READY_WITHIN_MS);
    });
    this.#watchers.add(watch);
    const line = await Promise.race([found, this.exited.then(() => undefined)]);
    this.#watchers.delete(watch);
    clearTimeout(timer);
    if (line !== undefined) return line;
    throw new Error(
      `${this.command.join(' ')} never printed ${pattern}:\n${this.lines.slice(-20).join('\n')}`,
    );
  }

  signal(signal: NodeJS.Signals): void {
    this.#child.kill(signal);
  }

  stop(signal: NodeJS.Signals): Promise<number | null> {
    this.signal(signal);
    return this.exited;
  }
}

/** Runs a command that must succeed. */
export async function runToEnd(command: string[]): Promise<void> {
  const child = new GuardedProcess(command);
  if ((await child.exited) !== 0)
    throw new Error(`${command.join(' ')} failed:\n${child.lines.slice(-20).join('\n')}`);
}

/** Whether a command is installed and succeeds within half a minute. */
export function succeeds(command: string, ...args: string[]): Promise<boolean> {
  return once(spawn(command, args, { stdio: 'ignore', signal: AbortSignal.timeout(30_000) }), 'exit').then(
    ([code]) => code === 0,
    () => false,
  );
}
