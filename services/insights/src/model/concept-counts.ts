import type { ConceptCounts } from '@forage/api';
import { hasWords } from '@forage/content';
import { groupBy } from '@forage/snapshot';
import type { SitePhotos } from './site-photos.ts';

export type ConceptColumns = Pick<SitePhotos, 'contributors' | 'allConcepts' | 'concepts'>;

/** Where concepts come from a sample, photos and shares are estimates for all rows (Horvitz and Thompson, 1952). */
export function countConcepts(
  { contributors, allConcepts, concepts }: ConceptColumns,
  rows: number[],
): ConceptCounts {
  const [photos, sums, squares, ownPhotos] = [0, 1, 2, 3].map(() => concepts.labels.map(() => 0));
  const { weights } = allConcepts;
  const weightOf = (row: number): number => (weights.length > 0 ? weights[row] : 1);
  const drawable = rows.filter((row) => !Number.isNaN(weightOf(row)));
  let [photoCount, people, squaredPeople] = [0, 0, 0];
  for (const own of groupBy(drawable, (row) => contributors.ofRow[row]).values()) {
    const shown: number[] = [];
    let [drawn, described] = [0, 0];
    for (const row of own) {
      const weight = weightOf(row);
      drawn += weight;
      if (hasWords(allConcepts, row)) described += weight;
      for (let at = concepts.offsets[row]; at < concepts.offsets[row + 1]; at++) {
        if (ownPhotos[concepts.words[at]] === 0) shown.push(concepts.words[at]);
        ownPhotos[concepts.words[at]] += weight;
      }
    }
    if (described === 0) continue;
    // In a sample, a person also stands for those of whom nothing was drawn.
    const person = drawn / own.length;
    photoCount += described;
    people += person;
    squaredPeople += person ** 2;
    for (const concept of shown) {
      const share = ownPhotos[concept] / described;
      photos[concept] += ownPhotos[concept];
      sums[concept] += person * share;
      squares[concept] += person * share ** 2;
      ownPhotos[concept] = 0;
    }
  }
  const shares = sums.map((sum) => sum && sum / people);
  // Kish's effective size of a weighted sample.
  const effectivePeople = people ** 2 / squaredPeople;
  return {
    photoCount: Math.round(photoCount),
    photos: photos.map(Math.round),
    photographers: [...contributors.countByWord(concepts, rows)],
    shares,
    shareErrors: shares.map(
      (share, concept) =>
        share && Math.sqrt(Math.max(0, squares[concept] / people - share ** 2) / effectivePeople),
    ),
  };
}
