import type { WordSets } from '@forage/api';
import type { Columns } from '@forage/snapshot';
import type { Ballot } from './ballot.ts';
import { hasWords } from './words.ts';

export interface SpotPoll {
  /** For each spot, its voters who have any word. */
  turnouts: number[];
  /** For each word, its votes over all spots. */
  totals: Float64Array;
  /** For each word, the chance that a second voter uses it at a spot where one did. */
  agreements: Float64Array;
}

export function pollSpots(sets: Columns<WordSets>, ballot: Ballot): SpotPoll {
  const agreeing = new Float64Array(sets.vocabularySize);
  const totals = new Float64Array(sets.vocabularySize);
  const tell = ballot.teller(sets);
  const turnouts = ballot.rowsBySpot.map((rows) => {
    const turnout = ballot.turnout(rows.filter((row) => hasWords(sets, row)));
    const { words, counts } = tell(rows);
    words.forEach((word, at) => {
      const votes = counts[at];
      totals[word] += votes;
      if (votes > 1) agreeing[word] += (votes * (votes - 1)) / (turnout - 1);
    });
    return turnout;
  });
  return { turnouts, totals, agreements: agreeing.map((sum, word) => sum && sum / totals[word]) };
}
