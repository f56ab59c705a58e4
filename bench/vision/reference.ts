// Checks the ONNX graphs that Forage writes against timm, the publisher's implementation, on the same pixels.
// It also prints timm's numbers for the pattern of services/vision/test/network.test.ts.
//
//   PYTHON=path/to/python npx tsx bench/vision/reference.ts      (pip install timm)
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_MODELS } from '../../services/vision/src/network/models.ts';
import { squarePixels } from '../../services/vision/src/pixels/thumbnail.ts';
import { scratchFolder } from '../support/scratch.ts';
import { loadNetwork, realPhotos, runPeer } from './support.ts';

/** As a share of an output's largest number. */
const TOLERANCE = 1e-4;

const scratch = scratchFolder();
const photos = (await realPhotos()).filter((_, index) => index % 10 === 0);
for (const [name, { weights }] of Object.entries(BUILT_IN_MODELS)) {
  const network = await loadNetwork(name);
  for (const [index, photo] of photos.entries()) {
    const rgb = await squarePixels(photo, network.source.sidePixels);
    const { features, logits } = await network.run(rgb);
    for (const [kind, bytes] of Object.entries({ rgb, features: features.values, logits })) {
      writeFileSync(join(scratch, `${index}.${kind}`), bytes);
    }
  }
  const result = runPeer<{ largestDifference: number }>(
    'reference.py',
    weights.repository,
    network.source.path,
    scratch,
  );
  console.log(name, `on ${photos.length} photos:`, JSON.stringify(result));
  if (!(result.largestDifference < TOLERANCE)) process.exitCode = 1;
}
