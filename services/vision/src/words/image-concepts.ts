import { Evidence, type Snapshot, WordSets } from '@forage/api';
import type { Columns } from '@forage/snapshot';
import type { ImageStore } from '../images/image-store.ts';

/** Below this the network is guessing. */
export const LEAST_CONCEPT_SCORE = 0.1;
const IMAGES_PER_READ = 500;

/** The stored embeddings of one model. */
export interface EmbeddingSource {
  images: Pick<ImageStore, 'conceptsOf' | 'patchesOf'>;
  modelId: string;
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

export async function readConcepts(
  { imageIds }: Columns<Snapshot>,
  { images, modelId }: EmbeddingSource,
): Promise<{ concepts: Columns<WordSets>; embeddedCount: number; failedCount: number }> {
  const concepts = WordSets.create({ evidence: Evidence.IMAGES, offsets: [0] });
  const numbers = new Map<string, number>();
  let [embeddedCount, failedCount] = [0, 0];
  for (const some of inReads(imageIds)) {
    for (const result of await images.conceptsOf(some, modelId)) {
      if (result?.failureReason) failedCount++;
      else if (result) embeddedCount++;
      for (const { label, score } of result?.concepts ?? []) {
        if (score < LEAST_CONCEPT_SCORE) break;
        if (!numbers.has(label)) numbers.set(label, numbers.size);
        concepts.words.push(numbers.get(label)!);
      }
      concepts.offsets.push(concepts.words.length);
    }
  }
  const labels = [...numbers.keys()];
  return { concepts: { ...concepts, labels, vocabularySize: labels.length }, embeddedCount, failedCount };
}
