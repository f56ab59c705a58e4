// Our k-means beside faiss, at the least effort that reaches our inertia, and scikit-learn's MiniBatchKMeans. Each
// has one thread, on the patches of crops of real photos. Our first run includes compiling, as in a build.
//
//   PYTHON=path/to/python npx tsx bench/vision/codebook.ts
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
  const { ourInertia, peers } = runPeer<{
    ourInertia: number;
    peers: (Time & { name: string; inertia: number })[];
  }>('codebook.py', pointsFile, centersFile, `${seed}`);
  table[`forage, seed ${seed}`] = line(ours, ourInertia);
  for (const peer of peers) table[`${peer.name}, seed ${seed}`] = line(peer, peer.inertia);
}
console.log(`${points.length / dimensions} patches, 1,000 words.`);
console.table(table);
