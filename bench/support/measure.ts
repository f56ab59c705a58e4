export interface Time {
  seconds: number;
  cpuSeconds: number;
}

/** All that this process has used so far. */
export function cpuSecondsSoFar(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export async function timed<Result>(work: () => Result): Promise<Time & { result: Awaited<Result> }> {
  const [startMs, startCpuSeconds] = [performance.now(), cpuSecondsSoFar()];
  const result = await work();
  const seconds = (performance.now() - startMs) / 1000;
  return { result, seconds, cpuSeconds: cpuSecondsSoFar() - startCpuSeconds };
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The least value that this share of the values do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1];
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** To significant digits. */
export function rounded(value: number, digits = 3): number {
  return Number(value.toPrecision(digits));
}
