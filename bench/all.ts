// Runs the benchmarks one after another: npm run bench [-- NAME...]. PYTHON names a Python with bench/requirements.txt.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const BENCHMARKS = [
  'commands/run',
  'import/sources',
  'store',
  'stages',
  'requests/memory',
  'mixture/build',
  'mixture/compare',
  'map/read',
  'page/liverpool',
  'planner/walks',
  'planner/held-out-light',
  'routing/compare',
  'routing/large-map',
  'solver/compare',
  'solver/effort',
  'sights/dresden',
  'sights/scale',
  'shade/compare',
  'shade/scale',
  'topics/run',
  'words/run',
  'insights/run',
  'vision/embed',
  'vision/concepts',
  'vision/codebook',
  'vision/rebuild',
  'vision/service',
  'cluster/run',
  'intake/run',
];

const asked = process.argv.slice(2);
const unknown = asked.find((start) => !BENCHMARKS.some((known) => known.startsWith(start)));
if (unknown) throw new Error(`There is no benchmark "${unknown}"; choose from ${BENCHMARKS.join(', ')}.`);

for (const name of BENCHMARKS.filter(
  (known) => asked.length === 0 || asked.some((start) => known.startsWith(start)),
)) {
  console.log(`\n${name}`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  if (spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
