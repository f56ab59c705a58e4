// How well each built-in model's words tell a second shot of a scene from another photo. The second shots are
// simulated: crops of real photos.
//
//   npx tsx bench/vision/models.ts
import { fitKMeans } from '@forage/learn/k-means';
import { Random } from '@forage/random';
import { BUILT_IN_MODELS } from '../../services/vision/src/network/models.ts';
import { PATCH_DIMENSIONS as dimensions } from '../../services/vision/src/pixels/patches.ts';
import { wordFinder } from '../../services/vision/src/words/visual-words.ts';
import { mean, rounded, timed } from '../support/measure.ts';
import { joined, loadNetwork, patchesOf, realPhotos, reframed } from './support.ts';

const photos = await realPhotos();
const random = new Random(1);
const repeats: Buffer[] = [];
for (const photo of photos) repeats.push(await reframed(photo, random, 0.7));

const table: Record<string, object> = {};
for (const name of Object.keys(BUILT_IN_MODELS)) {
  const network = await loadNetwork(name);
  const patches: Int8Array[] = [];
  const { cpuSeconds } = await timed(async () => {
    for (const photo of [...photos, ...repeats]) patches.push(await patchesOf(network, photo));
  });
  const centers = fitKMeans(joined(patches.slice(0, photos.length)), {
    dimensions,
    centerCount: 1000,
    seed: 1,
  });
  const words = patches.map(wordFinder({ modelId: name, dimensions, centers: [...centers] }));
  // For each second shot, the share of its words that each first shot had already.
  const shares = words
    .slice(photos.length)
    .map((second) =>
      words.slice(0, photos.length).map((first) => mean(second.map((word) => Number(first.includes(word))))),
    );
  table[name] = {
    'words a photo': rounded(mean(words.map(({ length }) => length))),
    'shared with its first shot': rounded(mean(shares.map((row, photo) => row[photo]))),
    'with another photo': rounded(mean(shares.map((row, photo) => mean(row.toSpliced(photo, 1))))),
    'first shot is nearest': rounded(
      mean(shares.map((row, photo) => Number(row[photo] === Math.max(...row)))),
    ),
    'CPU ms a photo': rounded((1000 * cpuSeconds) / patches.length),
  };
}
console.table(table);
