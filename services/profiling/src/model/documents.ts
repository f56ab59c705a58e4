import { Evidence, type WordSets } from '@forage/api';
import { type Ballot, wordsOf } from '@forage/content';
import { type Bag, bagOf } from '@forage/learn/lda';
import type { Columns } from '@forage/snapshot';

/**
 * Each spot as a document, in which a photographer says each word once. Tags are pasted over albums, so a
 * photographer's one vote for a tag is shared among all the spots where they used it.
 */
export function spotDocuments(sets: Columns<WordSets>, ballot: Ballot): Bag[] {
  if (sets.evidence === Evidence.USER_TAGS) return sharedVotes(sets, ballot).map(bagOf);
  return ballot.rowsBySpot.map(ballot.teller(sets));
}

function sharedVotes(
  sets: Columns<WordSets>,
  { rowsBySpot, rowsByVoter, photoSpots }: Ballot,
): Map<number, number>[] {
  const documents = rowsBySpot.map(() => new Map<number, number>());
  for (const rows of rowsByVoter) {
    const spotsByWord = new Map<number, Set<number>>();
    for (const row of rows.filter((each) => photoSpots[each] >= 0)) {
      for (const word of wordsOf(sets, row)) {
        spotsByWord.set(word, (spotsByWord.get(word) ?? new Set<number>()).add(photoSpots[row]));
      }
    }
    for (const [word, spots] of spotsByWord) {
      for (const spot of spots) documents[spot].set(word, (documents[spot].get(word) ?? 0) + 1 / spots.size);
    }
  }
  return documents;
}
