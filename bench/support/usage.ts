import { readFileSync } from 'node:fs';

export interface Usage {
  cpuSeconds: number;
  peakMegabytes: number;
  residentMegabytes: number;
}

/** Of a running process with its worker processes. Those that have ended count in its CPU time only. Linux only. */
export function usageOf(pid: number): Usage {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  // Its own user and system time, and that of its ended children, in hundredths of a second.
  const ticks = read('stat').split(') ')[1].split(' ').slice(11, 15).map(Number);
  const usage = {
    cpuSeconds: ticks.reduce((sum, each) => sum + each) / 100,
    peakMegabytes: Number(/VmHWM:\s+(\d+)/.exec(read('status'))![1]) / 1024,
    residentMegabytes: Number(/VmRSS:\s+(\d+)/.exec(read('status'))![1]) / 1024,
  };
  for (const child of read(`task/${pid}/children`).match(/\d+/g) ?? []) {
    const { cpuSeconds, peakMegabytes, residentMegabytes } = usageOf(Number(child));
    usage.cpuSeconds += cpuSeconds;
    usage.peakMegabytes += peakMegabytes;
    usage.residentMegabytes += residentMegabytes;
  }
  return usage;
}
