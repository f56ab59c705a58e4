// PlanWalk over gRPC: its latency, and how much of the value that 100 times the effort finds it misses. Also
// the latency of SuggestStartTime for the same walks.
//
//   npx tsx bench/planner/walks.ts [--requests 500] [--compared 20] [--only piazza|liverpool|park|city]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PlannerServiceDefinition } from '@forage/api';
import { Random } from '@forage/random';
import { mean, median, percentile, timed } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { type Server, startServer } from '../support/server.ts';
import {
  cityScenarios,
  liverpoolScenarios,
  parkScenarios,
  piazzaScenarios,
  type Scenario,
} from './scenarios.ts';

const WARM_UP_REQUESTS = 50;
const BEST_TIME_REQUESTS = 20;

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
  const share = scenario.isLong ? 1 / 20 : 1;
  const timeOne = async (): Promise<number> => {
    const request = scenario.request(random);
    return 1000 * (await timed(() => planWalk(request))).seconds;
  };
  const firstMs = await timeOne();
  for (let done = 0; done < share * WARM_UP_REQUESTS; done++) await timeOne();

  const before = server.usage();
  const latencies: number[] = [];
  while (latencies.length < share * Number(options.requests)) latencies.push(await timeOne());
  const cpuMs = (1000 * (server.usage().cpuSeconds - before.cpuSeconds)) / latencies.length;

  const gaps: number[] = [];
  while (!scenario.isLong && gaps.length < Number(options.compared)) {
    const request = { ...scenario.request(random), alternativeCount: 0 };
    gaps.push(
      100 * (1 - (await planWalk(request)).value / (await planWalk({ ...request, effort: 100 })).value),
    );
  }
  const bestTimes = scenario.isLong ? [] : await bestTimeLatencies(server, scenario, random);
  const figures = {
    'first ms': firstMs,
    'p50 ms': median(latencies),
    'p99 ms': percentile(latencies, 0.99),
    'server CPU ms': cpuMs,
    'longest wait ms': await longestWaitMs(server, timeOne),
    ...(bestTimes.length > 0 && { 'best-time p50 ms': median(bestTimes) }),
    ...(gaps.length > 0 && { 'mean gap %': mean(gaps), 'worst gap %': Math.max(...gaps) }),
  };
  return Object.fromEntries(
    Object.entries(figures).map(([name, figure]) => [name, Number(figure.toFixed(2))]),
  );
}

async function bestTimeLatencies(server: Server, scenario: Scenario, random: Random): Promise<number[]> {
  const { suggestStartTime } = server.connection.to(PlannerServiceDefinition);
  const latencies: number[] = [];
  while (latencies.length < BEST_TIME_REQUESTS) {
    const walk = { ...scenario.request(random), localStartTime: '' };
    latencies.push(1000 * (await timed(() => suggestStartTime({ walk, date: '2027-05-01' }))).seconds);
  }
  return latencies;
}

/** How long a walk holds the server's event loop: the slowest of the trivial calls that are made beside it. */
async function longestWaitMs(server: Server, planOne: () => Promise<unknown>): Promise<number> {
  const { planWalk } = server.connection.to(PlannerServiceDefinition);
  const walk = { isDone: false };
  const planned = planOne().finally(() => (walk.isDone = true));
  let longest = 0;
  while (!walk.isDone) longest = Math.max(longest, (await timed(() => planWalk({}).catch(() => {}))).seconds);
  await planned;
  return 1000 * longest;
}

const folder = scratchFolder();
const server = await startServer(join(folder, 'data'), { FORAGE_PLANNER_MAX_EFFORT: '100' });
try {
  const sites = {
    piazza: piazzaScenarios,
    liverpool: liverpoolScenarios,
    park: parkScenarios,
    city: cityScenarios,
  };
  const scenarios: Scenario[] = [];
  for (const [name, scenariosOf] of Object.entries(sites)) {
    if ((options.only ?? name) === name) scenarios.push(...(await scenariosOf(server, folder)));
  }
  const results: Record<string, object> = {};
  for (const scenario of scenarios) results[scenario.name] = await measure(server, scenario);
  console.table(results);
} finally {
  await server.stop();
}
