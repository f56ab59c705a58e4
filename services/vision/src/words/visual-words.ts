import { type Codebook, Evidence, type Snapshot, WordSets } from '@forage/api';
import { fitKMeans, NearestCenters } from '@forage/learn/k-means';
import { Random } from '@forage/random';
import type { Columns } from '@forage/snapshot';
import { PATCH_DIMENSIONS } from '../pixels/patches.ts';
import { type EmbeddingSource, inReads } from './image-concepts.ts';

const WORD_COUNT = 1000;
/** A small site gets fewer words, or no two of its patches would share one. */
const LEAST_PATCHES_PER_WORD = 8;
const SAMPLE_PATCHES = 120_000;
/** A few patches from each of many images show more of a site than all the patches of a few. */
const SAMPLE_IMAGES = 10_000;
/** About the share of a large site's time that goes into the codebook. */
const CODEBOOK_PROGRESS = 0.1;

/** Learns a codebook from a sample of the site's patches, then reads them all once to give each photo its words. */
export async function learnVisualWords(
  snapshot: Columns<Snapshot>,
  source: EmbeddingSource,
  reportProgress: (fraction: number) => void = () => {},
): Promise<{ codebook: Codebook; words: Columns<WordSets> }> {
  const { imageIds, seed } = snapshot;
  const sample = await samplePatches(snapshot, source);
  const centers = fitKMeans(sample, {
    dimensions: PATCH_DIMENSIONS,
    centerCount: Math.min(WORD_COUNT, Math.ceil(sample.length / PATCH_DIMENSIONS / LEAST_PATCHES_PER_WORD)),
    seed,
    onProgress: (fraction) => reportProgress(CODEBOOK_PROGRESS * fraction),
  });
  const codebook = { modelId: source.modelId, dimensions: PATCH_DIMENSIONS, centers: [...centers] };

  const wordsOf = wordFinder(codebook);
  const vocabularySize = centers.length / PATCH_DIMENSIONS;
  const words = WordSets.create({ evidence: Evidence.IMAGES, vocabularySize, offsets: [0] });
  for (const some of inReads(imageIds)) {
    for (const patches of await source.images.patchesOf(some, source.modelId)) {
      words.offsets.push(words.words.push(...wordsOf(patches)));
    }
    reportProgress(
      CODEBOOK_PROGRESS + ((1 - CODEBOOK_PROGRESS) * (words.offsets.length - 1)) / imageIds.length,
    );
  }
  return { codebook, words };
}

/** Gives the distinct words of an image's patches, in rising order. */
export function wordFinder({ centers, dimensions }: Codebook): (patches: Int8Array) => number[] {
  const nearest = NearestCenters.of(centers, dimensions);
  return (patches) => [...new Set(nearest.assign(patches).sort())];
}

async function samplePatches(
  { imageIds, seed }: Columns<Snapshot>,
  { images, modelId }: EmbeddingSource,
): Promise<Int8Array> {
  // An id is a hash, so the lowest ones are a fair sample.
  const chosen = [...new Set(imageIds)].filter(Boolean).sort().slice(0, SAMPLE_IMAGES);
  const patchesPerImage = Math.floor(SAMPLE_PATCHES / chosen.length);
  const random = new Random(seed);
  const sample = new Int8Array(SAMPLE_PATCHES * PATCH_DIMENSIONS);
  let length = 0;
  for (const some of inReads(chosen)) {
    for (const patches of await images.patchesOf(some, modelId)) {
      const starts = new Uint32Array(patches.length / PATCH_DIMENSIONS).map(
        (_, patch) => patch * PATCH_DIMENSIONS,
      );
      random.shuffle(starts);
      for (const start of starts.subarray(0, patchesPerImage)) {
        sample.set(patches.subarray(start, start + PATCH_DIMENSIONS), length);
        length += PATCH_DIMENSIONS;
      }
    }
  }
  return sample.subarray(0, length);
}
