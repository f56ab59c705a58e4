import type { Concept } from '@forage/api';

const CONCEPT_COUNT = 5;

/** The likeliest labels by softmax. Classes that share a name, as two of ImageNet's do, are one concept. */
export function likeliestConcepts(logits: Float32Array, labels: string[]): Concept[] {
  const highest = logits.reduce((most, logit) => Math.max(most, logit));
  const odds = new Map<string, number>();
  let total = 0;
  logits.forEach((logit, index) => {
    const share = Math.exp(logit - highest);
    odds.set(labels[index], (odds.get(labels[index]) ?? 0) + share);
    total += share;
  });
  const least = Float64Array.from(odds.values()).sort().at(-CONCEPT_COUNT) ?? 0;
  return [...odds]
    .filter(([, share]) => share >= least)
    .sort(([, first], [, second]) => second - first)
    .slice(0, CONCEPT_COUNT)
    .map(([label, share]) => ({ label, score: Math.fround(share / total) }));
}
