// The whole `forage build` of the piazza beside scikit-learn's search for K alone.
//
//   PYTHON=path/to/python npx tsx bench/mixture/build.ts
import { timeCommand } from '../support/command.ts';
import { median } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { bboxOption, isPresent, PIAZZA, PISA_FILE } from '../support/shared-data.ts';
import { piazzaPoints } from './piazza.ts';
import { scikitSweep } from './scikit.ts';

const RUNS = 5;

if (!isPresent(PISA_FILE)) process.exit();

const runs = Array.from({ length: RUNS }, () => {
  const site = ['--site', 'pisa', '--data', scratchFolder()];
  timeCommand(['import', PISA_FILE, ...site, bboxOption(PIAZZA)]);
  return timeCommand(['build', ...site]).seconds;
});
const seconds = median(runs);

const peer = scikitSweep(piazzaPoints());
console.table([
  {
    'forage build s': seconds,
    [`scikit-learn ${peer.version} s`]: peer.seconds,
    ratio: peer.seconds / seconds,
  },
]);
