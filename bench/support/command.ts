import { execFile, execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ENTRY_POINT = fileURLToPath(new URL('../../dist/forage.js', import.meta.url));
const REPORT_USAGE = new URL('report-usage.mjs', import.meta.url).href;

export interface TimedCommand {
  output: string;
  /** From before Node starts until it has exited. */
  seconds: number;
  /** Without its worker processes, which only commands with images start. */
  cpuSeconds: number;
  /** With them. */
  peakMegabytes: number;
}

/** Runs the built command to its end, which must be a success. */
export function timeCommand(args: string[], env: Record<string, string> = {}): TimedCommand {
  const startMs = performance.now();
  return timingOf(
    execFileSync(process.execPath, nodeArgs(args), { ...optionsWith(env), stdio: 'pipe' }),
    startMs,
  );
}

/** The same, while this process goes on reading its servers' logs. A server stalls when nobody does. */
export async function timeCommandAsync(
  args: string[],
  env: Record<string, string> = {},
): Promise<TimedCommand> {
  const startMs = performance.now();
  return timingOf(
    (await promisify(execFile)(process.execPath, nodeArgs(args), optionsWith(env))).stdout,
    startMs,
  );
}

const nodeArgs = (args: string[]): string[] => ['--import', REPORT_USAGE, ENTRY_POINT, ...args];

function optionsWith(env: Record<string, string>): {
  env: NodeJS.ProcessEnv;
  encoding: 'utf8';
  maxBuffer: number;
} {
  return { env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: 2 ** 30 };
}

function timingOf(printed: string, startMs: number): TimedCommand {
  const seconds = (performance.now() - startMs) / 1000;
  const lastLineStart = printed.trimEnd().lastIndexOf('\n') + 1;
  const usage = JSON.parse(printed.slice(lastLineStart)) as Omit<TimedCommand, 'output' | 'seconds'>;
  return { output: printed.slice(0, lastLineStart), seconds, ...usage };
}
