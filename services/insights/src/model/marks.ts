// How strongly each concept marks a site by the default method, before other sites have their say.
import { Audience, type ConceptCounts, type Portrait } from '@forage/api';
import { MIN_CONTRIBUTORS } from '@forage/content';
import { countOf, MIN_AUDIENCE } from './audiences.ts';
import { contrasts, salience } from './measures.ts';

/** A pasted tag is mostly a region's name. It marks an audience only if the other all but never uses it. */
const PASTED_LOG_ODDS = Math.log(8);

export type Audiences = Pick<Portrait, 'audiences' | 'localCounts' | 'touristCounts'>;

export function countsOf({ localCounts, touristCounts }: Audiences, audience: Audience): ConceptCounts {
  return (audience === Audience.LOCALS ? localCounts : touristCounts)!;
}

/** Positive for the concepts that mark the site for an audience. */
export function audienceMarks(portrait: Audiences, audience: Audience, pasted: Set<number>): number[] {
  const other = audience === Audience.LOCALS ? Audience.TOURISTS : Audience.LOCALS;
  const [ours, theirs] = [countsOf(portrait, audience), countsOf(portrait, other)];
  if (countOf(portrait.audiences, other) < MIN_AUDIENCE || theirs.photoCount === 0)
    return plainMarks(ours, pasted);
  return contrasts(ours.photographers, theirs.photographers).map(({ logOdds, z }, concept) =>
    ours.photographers[concept] < MIN_CONTRIBUTORS || (pasted.has(concept) && logOdds < PASTED_LOG_ODDS)
      ? 0
      : Math.max(0, z),
  );
}

export function plainMarks(counts: ConceptCounts, pasted: Set<number>): number[] {
  return salience(counts).map((mark, concept) =>
    counts.photographers[concept] < MIN_CONTRIBUTORS || pasted.has(concept) ? 0 : mark,
  );
}
