/** A document: its distinct words, and how often each occurs. Counts are positive, and need not be whole. */
export interface Bag {
  words: Int32Array;
  counts: Float64Array;
}

export function bagOf(counts: Map<number, number>): Bag {
  const words = Int32Array.from(counts.keys()).sort();
  return { words, counts: Float64Array.from(words, (word) => counts.get(word)!) };
}

export function total(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}

/** Expected counts as probabilities, under a symmetric Dirichlet prior. */
export function smoothed(
  counts: Float64Array,
  prior: number,
  into = new Float64Array(counts.length),
): Float64Array {
  const scale = 1 / (total(counts) + prior * counts.length);
  for (let index = 0; index < counts.length; index++) into[index] = (counts[index] + prior) * scale;
  return into;
}

/** The sum over a document's words of its weight times a topic's value for it. */
export function dot(words: Int32Array, weights: Float64Array, topic: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum += weights[at] * topic[words[at]];
  return sum;
}
