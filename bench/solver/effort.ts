// What the default effort costs on simulated walks, and how far it falls short of 100 times as much.
//
//   npx tsx bench/solver/effort.ts [--walks 40]
import { parseArgs } from 'node:util';
import { defaultIterations, solve } from '@forage/orienteering';
import { cpuSecondsSoFar, mean, rounded } from '../support/measure.ts';
import { simulateWalk } from './simulated-walk.ts';

const SIZES = [
  { spots: 100, hours: 2 },
  { spots: 300, hours: 4 },
];

const { values: options } = parseArgs({ options: { walks: { type: 'string', default: '40' } } });

console.table(
  SIZES.map(({ spots, hours }) => {
    const problems = Array.from({ length: Number(options.walks) }, (_, seed) =>
      simulateWalk(spots, hours, seed),
    );
    const best = problems.map(
      (problem) => solve(problem, { seed: 0, iterations: 100 * defaultIterations(problem) }).value,
    );
    const before = cpuSecondsSoFar();
    const routes = problems.map((problem) => solve(problem, { seed: 1 }));
    const cpuMs = 1000 * (cpuSecondsSoFar() - before);
    const gaps = routes.map(({ value }, index) => 100 * (1 - value / best[index]));
    return {
      spots,
      hours,
      'mean stops': rounded(mean(routes.map(({ visits }) => visits.length))),
      'CPU ms': rounded(cpuMs / problems.length),
      'mean gap %': rounded(mean(gaps)),
      'worst gap %': rounded(Math.max(...gaps)),
      'within 1%': `${gaps.filter((gap) => gap <= 1).length} of ${gaps.length}`,
    };
  }),
);
