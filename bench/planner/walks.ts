// PlanWalk over gRPC: its latency, and how much of the value that 100 times the effort finds it misses.
//
//   npx tsx bench/planner/walks.ts [--requests 500] [--compared 20] [--only piazza|park]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PlannerServiceDefinition } from '@forage/api';
import { Random } from '@forage/random';
import { type Server, startServer } from '../support/server.ts';
import { parkScenarios, piazzaScenarios, type Scenario } from './scenarios.ts';

const WARM_UP_REQUESTS = 50;

const { values: options } = parseArgs({
  options: {
    requests: { type: 'string', default: '500' },
    compared: { type: 'string', default: '20' },
    only: { type: 'string' },
  },
});

async function measure(server: Server, scenario: Scenario): Promise<Record<string, number>> {
  const { planWalk } = server.connection.to(PlannerServiceDefinition);
  const random = new Random(1);
  const timeOne = async (): Promise<number> => {
    const request = scenario.request(random);
    const started = performance.now();
    await planWalk(request);
    return performance.now() - started;
  };
  const firstMs = await timeOne();
  for (let done = 0; done < WARM_UP_REQUESTS; done++) await timeOne();

  const cpuBeforeMs = await server.cpuMs();
  const latencies: number[] = [];
  while (latencies.length < Number(options.requests)) latencies.push(await timeOne());
  const cpuMs = ((await server.cpuMs()) - cpuBeforeMs) / latencies.length;
  latencies.sort((first, second) => first - second);

  const gaps: number[] = [];
  while (gaps.length < Number(options.compared)) {
    const request = { ...scenario.request(random), alternativeCount: 0 };
    gaps.push(
      100 * (1 - (await planWalk(request)).value / (await planWalk({ ...request, effort: 100 })).value),
    );
  }
  const figures = {
    'first ms': firstMs,
    'p50 ms': latencies[Math.ceil(0.5 * latencies.length) - 1],
    'p99 ms': latencies[Math.ceil(0.99 * latencies.length) - 1],
    'server CPU ms': cpuMs,
    'mean gap %': gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length,
    'worst gap %': Math.max(...gaps),
  };
  return Object.fromEntries(
    Object.entries(figures).map(([name, figure]) => [name, Number(figure.toFixed(2))]),
  );
}

const folder = mkdtempSync(join(tmpdir(), 'forage-bench-'));
const server = await startServer(join(folder, 'data'));
try {
  const scenarios = [
    ...(options.only === 'park' ? [] : await piazzaScenarios(server)),
    ...(options.only === 'piazza' ? [] : await parkScenarios(server, folder)),
  ];
  const results: Record<string, object> = {};
  for (const scenario of scenarios) results[scenario.name] = await measure(server, scenario);
  console.table(results);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
