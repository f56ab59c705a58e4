export function timed<Result>(work: () => Result): { result: Result; seconds: number; cpuSeconds: number } {
  const startMs = performance.now();
  const startUsage = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(startUsage);
  return { result, seconds: (performance.now() - startMs) / 1000, cpuSeconds: (user + system) / 1e6 };
}
