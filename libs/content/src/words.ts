import { Evidence, type WordSets } from '@forage/api';

export function wordsOf({ offsets, words }: WordSets, row: number): number[] {
  return words.slice(offsets[row], offsets[row + 1]);
}

export function hasWords({ offsets }: WordSets, row: number): boolean {
  return offsets[row + 1] > offsets[row];
}

/** The sets with only these words, numbered in the order given. */
export function keepWords(sets: WordSets, kept: number[]): WordSets {
  const numbers = new Int32Array(sets.vocabularySize).fill(-1);
  kept.forEach((word, number) => (numbers[word] = number));
  const words: number[] = [];
  let at = 0;
  const offsets = sets.offsets.map((end) => {
    for (; at < end; at++) if (numbers[sets.words[at]] >= 0) words.push(numbers[sets.words[at]]);
    return words.length;
  });
  return {
    evidence: kept.length > 0 ? sets.evidence : Evidence.UNSPECIFIED,
    vocabularySize: kept.length,
    offsets,
    words,
    labels: kept.map((word) => sets.labels[word]),
  };
}

export function withoutWords(sets: WordSets, dropped: Set<number>): WordSets {
  return keepWords(
    sets,
    [...sets.labels.keys()].filter((word) => !dropped.has(word)),
  );
}

/** The indices of the highest positive scores, best first. Ties go to the lower index. */
export function leaders(scores: ArrayLike<number>, count = Infinity): number[] {
  const positive: number[] = [];
  for (let index = 0; index < scores.length; index++) if (scores[index] > 0) positive.push(index);
  return positive.sort((first, second) => scores[second] - scores[first]).slice(0, count);
}
