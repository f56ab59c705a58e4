// The whole `forage build` of the piazza beside scikit-learn's search for K alone.
//
//   PYTHON=path/to/python npx tsx bench/mixture/build.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeCommand } from '../support/command.ts';
import { PIAZZA, piazzaPoints, PISA_FILE } from './piazza.ts';
import { scikitSweep } from './scikit.ts';

const RUNS = 5;

const seconds = Array.from({ length: RUNS }, () => {
  const data = mkdtempSync(join(tmpdir(), 'forage-bench-'));
  const site = ['--site', 'pisa', '--data', data];
  timeCommand([
    'import',
    PISA_FILE,
    ...site,
    `--bbox=${[PIAZZA.west, PIAZZA.south, PIAZZA.east, PIAZZA.north].join()}`,
  ]);
  const build = timeCommand(['build', ...site]);
  rmSync(data, { recursive: true });
  return build.seconds;
}).sort((a, b) => a - b)[RUNS >> 1];

const peer = scikitSweep(piazzaPoints());
console.table([
  {
    'forage build s': seconds,
    [`scikit-learn ${peer.version} s`]: peer.seconds,
    ratio: peer.seconds / seconds,
  },
]);
