import { Evidence, type TermLists, WordSets } from '@forage/api';
import type { Columns } from '@forage/snapshot';

/** Evidence that covers this share of a site's photos speaks for the site. */
export const ENOUGH_COVERAGE = 0.5;
/** Thinner evidence still beats none for topics, which leave out the photos that lack it. */
export const LEAST_COVERAGE = 0.05;

/** For each kind of evidence, the share of photos that have it. */
export type Coverage = Record<Evidence, number>;

const NAMES: Record<Evidence, string> = {
  [Evidence.UNSPECIFIED]: 'nothing',
  [Evidence.FRAMES]: 'distinct frames',
  [Evidence.USER_TAGS]: 'user tags',
  [Evidence.MACHINE_TAGS]: 'machine tags',
  [Evidence.IMAGES]: 'images',
};

/** Best first. User tags are pasted over whole albums, so they say nothing of gain. */
const FOR_GAIN = [Evidence.IMAGES, Evidence.MACHINE_TAGS];
const FOR_TOPICS = [...FOR_GAIN, Evidence.USER_TAGS];

export function chooseEvidence(coverage: Coverage): { forGain: Evidence; forTopics: Evidence } {
  const isEnough = (evidence: Evidence): boolean => coverage[evidence] >= ENOUGH_COVERAGE;
  const widest = FOR_TOPICS.reduce((kept, next) => (coverage[next] > coverage[kept] ? next : kept));
  return {
    forGain: FOR_GAIN.find(isEnough) ?? Evidence.FRAMES,
    forTopics:
      FOR_TOPICS.find(isEnough) ?? (coverage[widest] >= LEAST_COVERAGE ? widest : Evidence.UNSPECIFIED),
  };
}

export function tagWords(
  evidence: Evidence,
  { vocabulary, offsets, terms }: Columns<TermLists>,
): Columns<WordSets> {
  return {
    evidence,
    vocabularySize: vocabulary.length,
    offsets,
    words: terms,
    labels: vocabulary,
    synonyms: [],
    weights: [],
  };
}

export function noWords(photoCount: number): Columns<WordSets> {
  return { ...WordSets.create(), offsets: new Uint32Array(photoCount + 1) };
}

export function tagCoverage({ offsets }: Columns<TermLists>): number {
  let coveredCount = 0;
  for (let row = 1; row < offsets.length; row++) if (offsets[row] > offsets[row - 1]) coveredCount++;
  return coveredCount / (offsets.length - 1);
}

/** Such as "user tags (82% of photos)". */
export function describeEvidence(
  { evidence, vocabularySize }: Columns<WordSets>,
  coverage: Coverage,
): string {
  const name = NAMES[evidence];
  if (evidence === Evidence.UNSPECIFIED) return `${name} (too few images or tags)`;
  if (evidence === Evidence.FRAMES) return `${vocabularySize.toLocaleString('en')} ${name}`;
  return `${name} (${Math.floor(100 * coverage[evidence] + 1e-9)}% of photos)`;
}
