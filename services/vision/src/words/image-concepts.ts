import { Evidence, type Snapshot, WordSets } from '@forage/api';
import type { Columns } from '@forage/snapshot';
import type { ConceptModel } from '../concepts/concept-model.ts';
import { drawnImageIds, sampleWeights } from '../concepts/sample.ts';
import type { ImageStore } from '../images/image-store.ts';

/** Below this the network is guessing. */
export const LEAST_CONCEPT_SCORE = 0.1;
const IMAGES_PER_READ = 500;
/** Without the concept model, what it saw for earlier builds serves while it is this much of the sample. */
const LEAST_SEEN_SHARE = 0.9;

/** The stored embeddings of one model. */
export interface EmbeddingSource {
  images: Pick<ImageStore, 'conceptsOf' | 'patchesOf' | 'thumbnailOf'>;
  modelId: string;
  conceptModel?: ConceptModel;
}

/** What one model saw in the rows' images. */
export interface Sightings {
  concepts: Columns<WordSets>;
  seenRows: number[];
  flawedRows: number[];
  failedCount: number;
  /** Rows whose images wait for a model that could not be fetched. */
  unseenRows: number[];
}

export function* inReads(imageIds: Iterable<string>): Generator<string[]> {
  let some: string[] = [];
  for (const imageId of imageIds) {
    if (some.push(imageId) < IMAGES_PER_READ) continue;
    yield some;
    some = [];
  }
  if (some.length > 0) yield some;
}

/** @param imageIds One for each row, which is empty where there is nothing to read. */
export async function readConcepts(
  imageIds: Iterable<string>,
  { images, modelId }: EmbeddingSource,
): Promise<Sightings> {
  const concepts = WordSets.create({ evidence: Evidence.IMAGES, offsets: [0] });
  const found: Sightings = { concepts, seenRows: [], flawedRows: [], failedCount: 0, unseenRows: [] };
  const numbers = new Map<string, number>();
  for (const some of inReads(imageIds)) {
    const wanted = some.filter(Boolean);
    const results = new Map((await images.conceptsOf(wanted, modelId)).map((each, at) => [wanted[at], each]));
    for (const imageId of some) {
      const [row, result] = [concepts.offsets.length - 1, results.get(imageId)];
      if (result?.failureReason) found.failedCount++;
      else if (result) found.seenRows.push(row);
      // An image that was deleted during the build is no sign of a missing model.
      else if (imageId && (found.unseenRows.length > 0 || (await images.thumbnailOf(imageId))))
        found.unseenRows.push(row);
      if (result?.flaw) found.flawedRows.push(row);
      for (const { label, score } of result?.concepts ?? []) {
        if (score < LEAST_CONCEPT_SCORE) break;
        if (!numbers.has(label)) numbers.set(label, numbers.size);
        concepts.words.push(numbers.get(label)!);
      }
      concepts.offsets.push(concepts.words.length);
    }
  }
  return { ...found, concepts: { ...concepts, labels: [...numbers.keys()], vocabularySize: numbers.size } };
}

/** What the concept model saw in its sample. Undefined when it is off, or has seen too little of that. */
export async function readSample(
  snapshot: Columns<Snapshot>,
  source: EmbeddingSource,
): Promise<Sightings | undefined> {
  if (!source.conceptModel) return undefined;
  const { modelId, sampleSize } = source.conceptModel;
  const weights = sampleWeights(snapshot, sampleSize);
  const sample = await readConcepts(drawnImageIds(snapshot, weights), { ...source, modelId });
  const { seenRows, unseenRows } = sample;
  if (seenRows.length < LEAST_SEEN_SHARE * (seenRows.length + unseenRows.length)) return undefined;
  for (const row of unseenRows) weights[row] = NaN;
  return weights.includes(0) ? { ...sample, concepts: { ...sample.concepts, weights } } : sample;
}
