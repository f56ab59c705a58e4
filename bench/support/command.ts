import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ENTRY_POINT = fileURLToPath(new URL('../../dist/forage.js', import.meta.url));

const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread && !process.send) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

export interface TimedCommand {
  output: string;
  /** From before Node starts until it has exited. */
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

/** Runs the built command to its end, which must be a success. */
export function timeCommand(args: string[]): TimedCommand {
  const startMs = performance.now();
  const printed = execFileSync(process.execPath, ['--import', REPORT_USAGE, ENTRY_POINT, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 30,
  }).trimEnd();
  const seconds = (performance.now() - startMs) / 1000;
  const lastLineStart = printed.lastIndexOf('\n') + 1;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    printed.slice(lastLineStart),
  ) as NodeJS.ResourceUsage;
  return {
    output: printed.slice(0, lastLineStart),
    seconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    peakMegabytes: maxRSS / 1024,
  };
}
