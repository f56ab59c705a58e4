import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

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
  const printed = execFileSync(process.execPath, ['--import', REPORT_USAGE, ENTRY_POINT, ...args], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 30,
  }).trimEnd();
  const seconds = (performance.now() - startMs) / 1000;
  const lastLineStart = printed.lastIndexOf('\n') + 1;
  const usage = JSON.parse(printed.slice(lastLineStart)) as Omit<TimedCommand, 'output' | 'seconds'>;
  return { output: printed.slice(0, lastLineStart), seconds, ...usage };
}
