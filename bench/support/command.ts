import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ENTRY_POINT = fileURLToPath(new URL('../../dist/forage.js', import.meta.url));

/** The peak comes from /proc, because getrusage also counts the parent's memory at the fork. */
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  import { readFileSync } from 'node:fs';
  const peakKilobytes = () => parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1]);
  const report = () => console.log(JSON.stringify({ ...process.resourceUsage(), maxRSS: peakKilobytes() }));
  if (isMainThread && !process.send) process.on('exit', report);`;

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
