import { Evidence, type WordSets } from '@forage/api';
import type { Columns } from '@forage/snapshot';

export function wordsOf({ offsets, words }: Columns<WordSets>, row: number): number[] {
  const found: number[] = [];
  for (let at = offsets[row]; at < offsets[row + 1]; at++) found.push(words[at]);
  return found;
}

export function hasWords({ offsets }: Columns<WordSets>, row: number): boolean {
  return offsets[row + 1] > offsets[row];
}

export function countWords(
  { offsets, words }: Columns<WordSets>,
  row: number,
  counts: (word: number) => boolean,
): number {
  let count = 0;
  for (let at = offsets[row]; at < offsets[row + 1]; at++) if (counts(words[at])) count++;
  return count;
}

/** The sets with only these words, numbered in the order given. */
export function keepWords(sets: Columns<WordSets>, kept: number[]): Columns<WordSets> {
  const numbers = new Int32Array(sets.vocabularySize).fill(-1);
  kept.forEach((word, number) => (numbers[word] = number));
  const words = new Uint32Array(sets.words.length);
  let [at, length] = [0, 0];
  const offsets = new Uint32Array(sets.offsets).map((end) => {
    for (; at < end; at++) if (numbers[sets.words[at]] >= 0) words[length++] = numbers[sets.words[at]];
    return length;
  });
  return {
    evidence: kept.length > 0 ? sets.evidence : Evidence.UNSPECIFIED,
    vocabularySize: kept.length,
    offsets,
    weights: sets.weights,
    words: words.subarray(0, length),
    labels: kept.map((word) => sets.labels[word]),
    synonyms: sets.synonyms.length > 0 ? kept.map((word) => sets.synonyms[word]) : [],
  };
}

export function withoutWords(sets: Columns<WordSets>, dropped: Set<number>): Columns<WordSets> {
  return keepWords(
    sets,
    [...sets.labels.keys()].filter((word) => !dropped.has(word)),
  );
}
