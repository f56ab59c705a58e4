import { type FeaturedPhoto, type Snapshot, type SpotModel, WordSets } from '@forage/api';
import type { InputsOf } from '@forage/catalog';
import {
  Contributors,
  engagementOf,
  pastedWords,
  photoFeaturer,
  photoFitness,
  sharedWords,
  withoutWords,
} from '@forage/content';
import type { Columns } from '@forage/snapshot';

/** What every part of the stage needs to know of a site's photos. */
export interface SitePhotos {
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

export function sitePhotosOf(
  { snapshot, spots, words }: InputsOf<'character'>,
  displayName: string,
): SitePhotos {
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
