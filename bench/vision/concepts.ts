// The concept model: how often its first label fits, how near and how fast it is beside the publisher's
// implementation on one core, and what it adds to a first build. It also prints the publisher's numbers for the
// pattern of test/concepts.test.ts.
//
//   PYTHON=path/to/python npx tsx bench/vision/concepts.ts      (pip install torch transformers sentencepiece protobuf)
import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CENTRAL_PARK_SIZED_SITE, simulateSite } from '@forage/simulator';
import { snapshotOf } from '@forage/snapshot';
import { isBlurred } from '../../services/vision/src/concepts/blur.ts';
import { DIMENSIONS, TOKENIZER, WEIGHTS } from '../../services/vision/src/concepts/concept-model.ts';
import { Labeller } from '../../services/vision/src/concepts/labeller.ts';
import { sampleWeights } from '../../services/vision/src/concepts/sample.ts';
import { imageGraph, SIDE_PIXELS } from '../../services/vision/src/concepts/siglip.ts';
import { embedPhrases, embedPixels, openImageTower } from '../../services/vision/src/concepts/towers.ts';
import { vocabularyWith } from '../../services/vision/src/concepts/vocabulary.ts';
import { obtainFile } from '../../services/vision/src/network/hub-file.ts';
import { openSession } from '../../services/vision/src/network/session.ts';
import { embedImage } from '../../services/vision/src/pixels/embed-image.ts';
import { makeThumbnail, squarePixels } from '../../services/vision/src/pixels/thumbnail.ts';
import { readVisionSettings } from '../../services/vision/src/settings.ts';
import { mean, rounded, timed } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { isPresent, sharedPath } from '../support/shared-data.ts';
import { FITTING_LABELS } from './fitting-labels.ts';
import { loadNetwork, runPeer } from './support.ts';

if (!isPresent(sharedPath('images'))) process.exit();
const names = Object.keys(FITTING_LABELS);
const thumbnails = await Promise.all(
  names.map((name) => makeThumbnail(readFileSync(sharedPath(`images/${name}.jpg`)))),
);
const pixels = await Promise.all(thumbnails.map((thumbnail) => squarePixels(thumbnail, SIDE_PIXELS)));

/** The results for each photo, and the CPU milliseconds of one. */
async function each<Result>(work: (index: number) => Promise<Result>): Promise<[Result[], number]> {
  await work(0);
  const { result, cpuSeconds } = await timed(async () => {
    const results: Result[] = [];
    for (const index of names.keys()) results.push(await work(index));
    return results;
  });
  return [result, (1000 * cpuSeconds) / names.length];
}

const settings = readVisionSettings();
const [weightsPath, tokenizerPath] = [
  await obtainFile(WEIGHTS, settings),
  await obtainFile(TOKENIZER, settings),
];
const source = { weightsPath, tokenizerPath, provider: 'cpu' };
const vocabulary = vocabularyWith('');
const phrases = vocabulary.map(({ text }) => text);
const prepared = await timed(() => embedPhrases(source, phrases));
const labeller = new Labeller(vocabulary, prepared.result);
const [inBytes, inFloats] = [
  await openImageTower(source),
  await openSession(imageGraph(weightsPath, 'floats'), 'cpu'),
];
const [bytes, byteMs] = await each((index) => embedPixels(inBytes, pixels[index]));
const [floats, floatMs] = await each((index) => embedPixels(inFloats, pixels[index]));

const scratch = scratchFolder();
const checked = [...phrases.keys()].filter((index) => index % 8 === 0);
writeFileSync(join(scratch, 'pixels'), Buffer.concat(pixels));
writeFileSync(join(scratch, 'phrases.txt'), checked.map((index) => phrases[index]).join('\n'));
const peer = runPeer<{ milliseconds: number }>('siglip.py', WEIGHTS.repository, weightsPath, scratch);

function leastCosine(ours: (Int8Array | Float32Array)[], file: string): number {
  const theirs = new Float32Array(new Uint8Array(readFileSync(join(scratch, file))).buffer);
  const cosines = ours.map((vector, index) => {
    const other = theirs.subarray(index * DIMENSIONS, (index + 1) * DIMENSIONS);
    return (
      other.reduce((sum, value, at) => sum + value * vector[at], 0) /
      Math.hypot(...other) /
      Math.hypot(...vector)
    );
  });
  return rounded(Math.min(...cosines), 4);
}

const row = (embeddings: Int8Array[], milliseconds: number): object => ({
  [`first label fits, of ${names.length}`]: embeddings.filter((embedding, index) =>
    FITTING_LABELS[names[index]].includes(labeller.label(embedding, false).concepts[0]?.label),
  ).length,
  'least cosine': leastCosine(embeddings, 'images'),
  'CPU ms': rounded(milliseconds),
  "times the publisher's speed": rounded(peer.milliseconds / milliseconds),
});
console.table({ 'eight bits': row(bytes, byteMs), floats: row(floats, floatMs) });
const ourPhrases = checked.map((index) =>
  prepared.result.subarray(index * DIMENSIONS, (index + 1) * DIMENSIONS),
);
console.log(
  `${phrases.length} phrases: ${rounded(prepared.cpuSeconds)} CPU s once, least cosine ${leastCosine(ourPhrases, 'phrases')}.`,
);
console.log('The publisher:', JSON.stringify(peer));

const network = await loadNetwork();
const [, wordsMs] = await each((index) => embedImage(network, thumbnails[index]));
const [, conceptsMs] = await each(async (index) => {
  const rgb = await squarePixels(thumbnails[index], SIDE_PIXELS);
  return labeller.label(await embedPixels(inBytes, rgb), isBlurred(rgb, SIDE_PIXELS));
});
const site = snapshotOf({ siteId: 'park', timeZone: 'UTC' }, [
  ...simulateSite(CENTRAL_PARK_SIZED_SITE).photos(),
]);
const imageIds = Array.from(site.photoIds, (photoId) => hash('sha256', photoId));
const weights = sampleWeights({ ...site, imageIds }, settings.conceptSample);
const drawnShare = mean(Array.from(weights, (weight) => Number(weight > 0)));
const addedMs = drawnShare * conceptsMs + (1000 * prepared.cpuSeconds) / imageIds.length;
console.log(
  `Of ${imageIds.length} simulated photos, each costs ${rounded(wordsMs)} CPU ms for visual words, and ` +
    `${Math.round(drawnShare * imageIds.length)} cost ${rounded(conceptsMs)} for concepts: ` +
    `${rounded(1 + addedMs / wordsMs)} times the work on images.`,
);
