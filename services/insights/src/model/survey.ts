import { type ConceptCounts, type FeaturedPhoto, type Snapshot, type SpotModel, WordSets } from '@forage/api';
import type { InputsOf } from '@forage/catalog';
import {
  Contributors,
  engagementOf,
  hasWords,
  pastedWords,
  photoFeaturer,
  portraitDetector,
  sharedWords,
  withoutWords,
} from '@forage/content';
import { type Columns, groupBy } from '@forage/snapshot';

/** What every part of the stage needs to know of a site's photos. */
export interface Survey {
  snapshot: Columns<Snapshot>;
  spots: Columns<SpotModel>;
  contributors: Contributors;
  /** Every concept and tag, however rare. */
  allConcepts: Columns<WordSets>;
  concepts: Columns<WordSets>;
  pasted: Set<number>;
  /** The photos' visual words, if they have any. */
  looks: Columns<WordSets> | undefined;
  engagement: Float64Array;
  isPortrait: (row: number) => boolean;
  feature: (row: number, score: number) => FeaturedPhoto;
}

export function surveyOf({ snapshot, spots, words }: InputsOf<'character'>, displayName: string): Survey {
  const contributors = new Contributors(snapshot, spots);
  const allConcepts = words.concepts ?? WordSets.create();
  const concepts = sharedWords(allConcepts, contributors, [snapshot.siteId, displayName]);
  const pasted = pastedWords(concepts, contributors);
  return {
    snapshot,
    spots,
    contributors,
    allConcepts,
    concepts,
    pasted,
    looks: words.topicWords?.labels.length === 0 ? words.topicWords : undefined,
    engagement: engagementOf(snapshot),
    isPortrait: portraitDetector(snapshot),
    feature: photoFeaturer(snapshot, spots, withoutWords(concepts, pasted)),
  };
}

export type ConceptColumns = Pick<Survey, 'contributors' | 'allConcepts' | 'concepts'>;

export function countConcepts(
  { contributors, allConcepts, concepts }: ConceptColumns,
  rows: number[],
): ConceptCounts {
  const [photos, shares, meanSquares, ownPhotos] = [0, 1, 2, 3].map(() => concepts.labels.map(() => 0));
  const described = rows.filter((row) => hasWords(allConcepts, row));
  const people = [...groupBy(described, (row) => contributors.ofRow[row]).values()];
  for (const own of people) {
    const shown: number[] = [];
    for (const row of own) {
      for (let at = concepts.offsets[row]; at < concepts.offsets[row + 1]; at++)
        if (ownPhotos[concepts.words[at]]++ === 0) shown.push(concepts.words[at]);
    }
    for (const concept of shown) {
      const share = ownPhotos[concept] / own.length;
      photos[concept] += ownPhotos[concept];
      shares[concept] += share / people.length;
      meanSquares[concept] += share ** 2 / people.length;
      ownPhotos[concept] = 0;
    }
  }
  return {
    photoCount: described.length,
    photos,
    photographers: [...contributors.countByWord(concepts, rows)],
    shares,
    shareErrors: shares.map(
      (share, concept) => share && Math.sqrt(Math.max(0, meanSquares[concept] - share ** 2) / people.length),
    ),
  };
}

/** Between the best of a photo's concepts' marks and their mean, so that thirty tags are no advantage. */
export function photoMark(
  { offsets, words }: Columns<WordSets>,
  row: number,
  markOf: (concept: number) => number,
): number {
  let [best, total] = [0, 0];
  for (let at = offsets[row]; at < offsets[row + 1]; at++) {
    const mark = markOf(words[at]);
    best = Math.max(best, mark);
    total += mark;
  }
  return best && Math.sqrt((best * total) / (offsets[row + 1] - offsets[row]));
}

/** Scaled so that the highest is 1. */
export function relative(values: number[]): number[] {
  const highest = values.reduce((most, value) => Math.max(most, value), 0);
  return values.map((value) => highest && value / highest);
}
