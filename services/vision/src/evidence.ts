import { Evidence, type TermLists, WordSets } from '@forage/api';

/** Evidence that covers this share of a site's photos speaks for the site. */
export const ENOUGH_COVERAGE = 0.5;
/** Thinner evidence still beats none for topics, which leave out the photos that lack it. */
export const LEAST_COVERAGE = 0.05;

const NAMES: Record<Evidence, string> = {
  [Evidence.UNSPECIFIED]: 'nothing',
  [Evidence.FRAMES]: 'distinct frames',
  [Evidence.USER_TAGS]: 'user tags',
  [Evidence.MACHINE_TAGS]: 'machine tags',
  [Evidence.IMAGES]: 'images',
};

export function tagWords(evidence: Evidence, { vocabulary, offsets, terms }: TermLists): WordSets {
  return { evidence, vocabularySize: vocabulary.length, offsets, words: terms, labels: vocabulary };
}

export function noWords(photoCount: number): WordSets {
  return { ...WordSets.create(), offsets: Array.from({ length: photoCount + 1 }, () => 0) };
}

/** The share of photos that have a word. */
export function coverageOf({ offsets }: WordSets): number {
  let coveredCount = 0;
  for (let row = 1; row < offsets.length; row++) if (offsets[row] > offsets[row - 1]) coveredCount++;
  return coveredCount / (offsets.length - 1);
}

/** Of candidates given best first, the first that covers enough of the site. */
export function firstSufficient(candidates: WordSets[]): WordSets | undefined {
  return candidates.find((candidate) => coverageOf(candidate) >= ENOUGH_COVERAGE);
}

/** The candidate that covers most of the site, unless even that is next to nothing. */
export function widest(candidates: WordSets[]): WordSets | undefined {
  const best = candidates.reduce((kept, next) => (coverageOf(next) > coverageOf(kept) ? next : kept));
  return coverageOf(best) >= LEAST_COVERAGE ? best : undefined;
}

/** Such as "user tags (82% of photos)". */
export function describeEvidence(sets: WordSets): string {
  const name = NAMES[sets.evidence];
  if (sets.evidence === Evidence.UNSPECIFIED) return `${name} (too few images or tags)`;
  if (sets.evidence === Evidence.FRAMES) return `${sets.vocabularySize.toLocaleString('en')} ${name}`;
  return `${name} (${Math.floor(100 * coverageOf(sets) + 1e-9)}% of photos)`;
}
