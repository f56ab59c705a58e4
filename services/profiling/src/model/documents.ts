import { Evidence, type WordSets } from '@forage/api';
import { type Contributors, wordsOf } from '@forage/content';
import { type Bag, bagOf } from '@forage/learn/lda';
import type { Columns } from '@forage/snapshot';

/**
 * Each spot as a document, in which a photographer says each word once. Tags are pasted over albums, so a
 * photographer's one vote for a tag is shared among all the spots where they used it.
 */
export function spotDocuments(sets: Columns<WordSets>, contributors: Contributors): Bag[] {
  if (sets.evidence === Evidence.USER_TAGS) return sharedVotes(sets, contributors).map(bagOf);
  return contributors.rowsBySpot.map(contributors.wordCounter(sets));
}

function sharedVotes(
  sets: Columns<WordSets>,
  { rowsBySpot, rowsByContributor, photoSpots }: Contributors,
): Map<number, number>[] {
  const documents = rowsBySpot.map(() => new Map<number, number>());
  for (const rows of rowsByContributor) {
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
