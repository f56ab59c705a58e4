// How strongly each concept marks a site by the default method, before other sites have their say.
import { Audience, type ConceptCounts, type Portrait, type WordSets } from '@forage/api';
import { MIN_CONTRIBUTORS } from '@forage/content';
import type { Columns } from '@forage/snapshot';
import { countOf, MIN_AUDIENCE } from './audiences.ts';
import { contrasts, salience } from './measures.ts';

/** A pasted tag is mostly a region's name. It marks an audience only if the other all but never uses it. */
const PASTED_LOG_ODDS = Math.log(8);
/** In standard errors: one-sided, at 5%. */
const CLEAR_LEAD = 1.645;

export type Audiences = Pick<Portrait, 'audiences' | 'localCounts' | 'touristCounts'>;

export function countsOf({ localCounts, touristCounts }: Audiences, audience: Audience): ConceptCounts {
  return (audience === Audience.LOCALS ? localCounts : touristCounts)!;
}

/**
 * For each concept, how much of an audience's photography shows it. The share of its people who ever did would not
 * compare: a local, with years of photos, has photographed nearly everything. A version without shares gives that
 * of all the audience's photos.
 */
export function sharesOf({ shares, photos, photoCount }: ConceptCounts): number[] {
  return shares.length > 0 ? shares : photos.map((count) => count && count / photoCount);
}

/** Positive for the concepts that mark the site for an audience. */
export function audienceMarks(portrait: Audiences, audience: Audience, pasted: Set<number>): number[] {
  const other = audience === Audience.LOCALS ? Audience.TOURISTS : Audience.LOCALS;
  const [ours, theirs] = [countsOf(portrait, audience), countsOf(portrait, other)];
  if (countOf(portrait.audiences, other) < MIN_AUDIENCE || theirs.photoCount === 0)
    return plainMarks(ours, pasted);
  const [ourShares, theirShares] = [ours, theirs].map(sharesOf);
  const [ourSize, theirSize] = [audience, other].map((each) => countOf(portrait.audiences, each));
  /** The log-odds are among an audience's words, so alone they would favor the audience that uses fewer. */
  const isOurs = (concept: number): boolean => {
    const isUsedByMore = ours.photographers[concept] / ourSize > theirs.photographers[concept] / theirSize;
    const error = Math.hypot(ours.shareErrors[concept] ?? 0, theirs.shareErrors[concept] ?? 0);
    return ourShares[concept] - theirShares[concept] > (isUsedByMore ? 0 : CLEAR_LEAD * error);
  };
  return contrasts(ours.photographers, theirs.photographers).map(({ logOdds, z }, concept) =>
    ours.photographers[concept] < MIN_CONTRIBUTORS ||
    !isOurs(concept) ||
    (pasted.has(concept) && logOdds < PASTED_LOG_ODDS)
      ? 0
      : Math.max(0, z),
  );
}

export function plainMarks(counts: ConceptCounts, pasted: Set<number>): number[] {
  return salience(counts).map((mark, concept) =>
    counts.photographers[concept] < MIN_CONTRIBUTORS || pasted.has(concept) ? 0 : mark,
  );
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
