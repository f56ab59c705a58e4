import { type ConceptCounts, type FeaturedPhoto, type Snapshot, type SpotModel, WordSets } from '@forage/api';
import type { InputsOf } from '@forage/catalog';
import {
  Contributors,
  engagementOf,
  hasWords,
  pastedWords,
  photoFeaturer,
  photoFitness,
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
  fitnessOf: (row: number) => number;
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
    fitnessOf: photoFitness(snapshot, words),
    feature: photoFeaturer(snapshot, spots, withoutWords(concepts, pasted)),
  };
}

export type ConceptColumns = Pick<Survey, 'contributors' | 'allConcepts' | 'concepts'>;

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
