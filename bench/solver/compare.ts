// Forage's solver beside PyVRP and OR-Tools on public orienteering instances, one run each.
//
//   PYTHON=venv/bin/python taskset -c 0 npx tsx bench/solver/compare.ts [--every 10] [--ms 10,100,1000]
//     [--solvers forage,pyvrp,ortools] [FOLDER...]
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { evaluate, type Problem, solve } from '@forage/orienteering';
import { mean } from '../support/measure.ts';
import { runPython } from '../support/python.ts';
import { isPresent, sharedPath } from '../support/shared-data.ts';
import { type PublicInstance, readInstances } from './instances.ts';

const DATA = sharedPath('orienteering');
const WARM_UP_MS = 300;

interface Answer {
  readonly order: number[];
  readonly seconds: number;
}

function solveWithForage(problems: Problem[], timeLimitMs: number): Answer[] {
  solve(problems[0], { seed: 0, timeLimitMs: WARM_UP_MS });
  return problems.map((problem) => {
    const startedMs = performance.now();
    const order = solve(problem, { seed: 1, timeLimitMs }).visits.map((visit) => visit.place);
    return { order, seconds: (performance.now() - startedMs) / 1000 };
  });
}

function solveWithPeer(peer: string, problems: Problem[], timeLimitMs: number): Answer[] {
  const lines = problems.map((problem) =>
    JSON.stringify({ ...problem, travelSeconds: [...problem.travelSeconds] }),
  );
  const output = runPython(new URL('peers.py', import.meta.url), [peer, `${timeLimitMs / 1000}`], {
    input: lines.join('\n'),
  });
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Answer);
}

/** No route, or one that breaks a rule, scores as staying at the start. */
function gapPercent({ problem, bestKnown }: PublicInstance, { order }: Answer): number {
  return 100 * (1 - (problem.places[0].prize + (evaluate(problem, order)?.value ?? 0)) / bestKnown);
}

function measure(solver: string, instances: PublicInstance[], limitMs: number): object {
  const problems = instances.map(({ problem }) => problem);
  const answers =
    solver === 'forage' ? solveWithForage(problems, limitMs) : solveWithPeer(solver, problems, limitMs);
  const gaps = answers.map((answer, index) => gapPercent(instances[index], answer));
  return {
    solver,
    'limit ms': limitMs,
    'mean ms': Math.round(1000 * mean(answers.map(({ seconds }) => seconds))),
    'mean gap %': Number(mean(gaps).toFixed(2)),
    'best known reached': gaps.filter((gap) => gap <= 0).length,
    'no route': answers.filter(({ order }) => order.length === 0).length,
  };
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    every: { type: 'string', default: '1' },
    ms: { type: 'string', default: '10,100,1000' },
    solvers: { type: 'string', default: 'forage,pyvrp,ortools' },
  },
});

for (const folder of positionals.length > 0 ? positionals : [join(DATA, 'oplib'), join(DATA, 'optw')]) {
  if (!isPresent(folder)) continue;
  const instances = readInstances(folder).filter((_, index) => index % Number(options.every) === 0);
  console.log(`${basename(folder)}: ${instances.length} instances`);
  const solvers = options.solvers.split(',');
  console.table(
    options.ms.split(',').flatMap((ms) => solvers.map((solver) => measure(solver, instances, Number(ms)))),
  );
}
