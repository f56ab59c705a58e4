// Our mixture beside scikit-learn's on the same points: unweighted, the same floor, time not periodic.
//
//   PYTHON=path/to/python npx tsx bench/mixture/compare.ts [K...]
import { fitMixture } from '@forage/learn/mixture';
import { timed } from '../support/measure.ts';
import { isPresent, PISA_FILE } from '../support/shared-data.ts';
import { piazzaPoints } from './piazza.ts';
import { scikitSweep, VARIANCE_FLOOR } from './scikit.ts';

if (!isPresent(PISA_FILE)) process.exit();

const points = piazzaPoints();
const [x, y, z] = [0, 1, 2].map((axis) => Float64Array.from(points, (point) => point[axis]));
const varianceFloors = [VARIANCE_FLOOR, VARIANCE_FLOOR, VARIANCE_FLOOR] as const;
const { result: ours, ...time } = await timed(() =>
  fitMixture({ x, y, z, weights: x.map(() => 1) }, { varianceFloors, seed: 1 }),
);
const givenCounts = process.argv.slice(2).map(Number);
const { version, best, seconds, cpuSeconds } = scikitSweep(
  points,
  givenCounts.length > 0 ? givenCounts : undefined,
);

const line = (components: number, bic: number, spent: typeof time): object => ({
  components,
  bic: Math.round(bic),
  seconds: +spent.seconds.toFixed(2),
  cpuSeconds: +spent.cpuSeconds.toFixed(2),
});
console.log(`${points.length} photos of the piazza; a lower BIC is better.`);
console.table({
  forage: line(ours.components.length, ours.bic, time),
  [`scikit-learn ${version}`]: line(best.componentCount, best.bic, { seconds, cpuSeconds }),
});
process.exitCode = ours.bic <= best.bic ? 0 : 1;
