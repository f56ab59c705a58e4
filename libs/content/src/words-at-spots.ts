import type { WordSets } from '@forage/api';
import type { Columns } from '@forage/snapshot';
import type { Contributors } from './contributors.ts';
import { hasWords } from './words.ts';

export interface WordsAtSpots {
  /** For each spot, its contributors who have any word. */
  taggerCounts: number[];
  /** For each word, its users at each spot, summed. */
  totals: Float64Array;
  /** For each word, the chance that a second contributor uses it at a spot where one did. */
  agreements: Float64Array;
}

export function wordsAtSpots(sets: Columns<WordSets>, contributors: Contributors): WordsAtSpots {
  const agreeing = new Float64Array(sets.vocabularySize);
  const totals = new Float64Array(sets.vocabularySize);
  const countAt = contributors.wordCounter(sets);
  const taggerCounts = contributors.rowsBySpot.map((rows) => {
    const taggerCount = contributors.count(rows.filter((row) => hasWords(sets, row)));
    const { words, counts } = countAt(rows);
    words.forEach((word, at) => {
      const users = counts[at];
      totals[word] += users;
      if (users > 1) agreeing[word] += (users * (users - 1)) / (taggerCount - 1);
    });
    return taggerCount;
  });
  return { taggerCounts, totals, agreements: agreeing.map((sum, word) => sum && sum / totals[word]) };
}
