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

/** The sets with each group as one word, which has the label of the group's first. */
export function mergeWords(sets: Columns<WordSets>, groups: number[][]): Columns<WordSets> {
  if (groups.length === 0) return sets;
  const firsts = Uint32Array.from(sets.labels.keys());
  const synonyms = sets.labels.map(() => ({ tags: [] as string[] }));
  for (const [first, ...others] of groups) {
    synonyms[first].tags = others.map((word) => sets.labels[word]);
    for (const word of others) firsts[word] = first;
  }
  const words = new Uint32Array(sets.words.length);
  const lastRows = new Int32Array(sets.vocabularySize).fill(-1);
  let [at, length] = [0, 0];
  const offsets = new Uint32Array(sets.offsets).map((end, row) => {
    for (; at < end; at++) {
      const word = firsts[sets.words[at]];
      if (lastRows[word] !== row) words[length++] = word;
      lastRows[word] = row;
    }
    return length;
  });
  return withoutWords(
    { ...sets, offsets, words: words.subarray(0, length), synonyms },
    new Set(groups.flatMap((group) => group.slice(1))),
  );
}

/** For each of some words, the rows that have it. */
export function rowsByWord(
  { vocabularySize, offsets, words }: Columns<WordSets>,
  wanted: number[],
): number[][] {
  const rows = Array<number[] | undefined>(vocabularySize);
  for (const word of wanted) rows[word] = [];
  for (let row = 0; row < offsets.length - 1; row++)
    for (let at = offsets[row]; at < offsets[row + 1]; at++) rows[words[at]]?.push(row);
  return wanted.map((word) => rows[word]!);
}

/** A word's label, and then its synonyms. */
export function spellingsOfWord({ labels, synonyms }: Columns<WordSets>, word: number): string[] {
  return [labels[word], ...(synonyms[word]?.tags ?? [])];
}
