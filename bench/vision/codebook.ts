// Our k-means beside scikit-learn's MiniBatchKMeans, each with its defaults and one thread, on the patches of
// crops of real photos. NumPy measures both inertias.
//
//   PYTHON=path/to/python npx tsx bench/vision/codebook.ts      (pip install scikit-learn)
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fitKMeans } from '@forage/learn/k-means';
import { PATCH_DIMENSIONS as dimensions } from '../../services/vision/src/pixels/patches.ts';
import { rounded, type Time, timed } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { joined, patchesOfCrops, runPeer } from './support.ts';

const scratch = scratchFolder();
const points = joined(await patchesOfCrops(1900));
const [pointsFile, centersFile] = [join(scratch, 'points'), join(scratch, 'centers')];
writeFileSync(pointsFile, points);

const table: Record<string, object> = {};
const line = ({ seconds, cpuSeconds }: Time, inertia: number): object => ({
  seconds: rounded(seconds),
  cpuSeconds: rounded(cpuSeconds),
  'inertia a point': rounded(inertia, 5),
});
for (const seed of [1, 2, 3]) {
  const ours = await timed(() =>
    writeFileSync(centersFile, fitKMeans(points, { dimensions, centerCount: 1000, seed })),
  );
  const peer = runPeer<Time & { inertia: number; ourInertia: number }>(
    'codebook.py',
    pointsFile,
    centersFile,
    `${seed}`,
  );
  table[`forage, seed ${seed}`] = line(ours, peer.ourInertia);
  table[`scikit-learn, seed ${seed}`] = line(peer, peer.inertia);
}
console.log(`${points.length / dimensions} patches, 1,000 words.`);
console.table(table);
