import type { Random } from '@forage/random';
import { type Bag, dot, total } from './bag.ts';

/**
 * Picks documents that differ from each other, as k-means++ does under the Hellinger distance.
 * @returns For each pick, every document's likeness to it, from 0 to 1.
 */
export function seedTopics(
  documents: Bag[],
  wordCount: number,
  topicCount: number,
  random: Random,
): Float64Array[] {
  const lengths = documents.map(({ counts }) => total(counts));
  const roots = documents.map(({ counts }, document) => {
    const values = new Float64Array(counts.length);
    for (let at = 0; at < counts.length; at++) values[at] = Math.sqrt(counts[at] / lengths[document]);
    return values;
  });
  const nearest = new Float64Array(documents.length);
  const seed = new Float64Array(wordCount);
  const likenesses: Float64Array[] = [];
  while (likenesses.length < topicCount) {
    const weights = lengths.map((length, document) => length * Math.max(0, 1 - nearest[document]) ** 2);
    // Every document is the same as a pick, up to rounding.
    if (weights.every((weight) => weight < 1e-12)) break;
    const pick = random.weightedIndex(weights);
    seed.fill(0);
    documents[pick].words.forEach((word, at) => (seed[word] = roots[pick][at]));
    const likeness = Float64Array.from(documents, ({ words }, document) => dot(words, roots[document], seed));
    likeness.forEach((value, document) => (nearest[document] = Math.max(nearest[document], value)));
    likenesses.push(likeness);
  }
  return likenesses;
}
