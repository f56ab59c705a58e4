// What people photograph more at one site than at another.
import { type ConceptCounts, type ConceptDifference, GapKind, type SiteComparison } from '@forage/api';
import { MIN_CONTRIBUTORS } from '@forage/content';
import { gapsOf } from '../answers/gaps.ts';
import { conceptFinder, haveSameVocabulary, type SiteCharacter } from '../answers/site-character.ts';

/** In standard errors. Hundreds of concepts are tried, so the usual two would let chance through. */
const CLEAR_DIFFERENCE = 3;

export interface CountedSite {
  model: SiteCharacter;
  counts: ConceptCounts;
}

/** Only concepts that both sites have are compared. The others are mostly the names of their sights. */
export function conceptDifferences(
  here: CountedSite,
  there: CountedSite,
): Pick<SiteComparison, 'concepts' | 'gaps'> {
  const isComparable = here.model.concepts.length > 0 && haveSameVocabulary(here.model, there.model);
  const findThere = conceptFinder(there.model);
  const isSubject = ({ model, counts }: CountedSite, concept: number): boolean =>
    counts.photographers[concept] >= MIN_CONTRIBUTORS && !model.pasted.has(concept);
  const concepts = (isComparable ? here.model.concepts : [])
    .flatMap((label, ours) => {
      const theirs = findThere(here.model, ours);
      if (theirs === undefined || !isSubject(here, ours) || !isSubject(there, theirs)) return [];
      const difference: ConceptDifference = {
        label,
        share: here.counts.shares[ours],
        otherShare: there.counts.shares[theirs],
        photographerCount: here.counts.photographers[ours],
        otherPhotographerCount: there.counts.photographers[theirs],
      };
      const error = Math.hypot(here.counts.shareErrors[ours], there.counts.shareErrors[theirs]);
      return { difference, z: Math.abs(difference.share - difference.otherShare) / error };
    })
    .filter(({ z }) => z >= CLEAR_DIFFERENCE)
    .sort((first, second) => second.z - first.z)
    .map(({ difference }) => difference);
  const message = isComparable
    ? 'No concept that both sites have is clearly commoner at one.'
    : 'Concepts are compared only when both sites have them from the same kind of tags, or from the same image model.';
  return { concepts, gaps: gapsOf([[GapKind.NO_CONCEPTS, concepts.length === 0 && message]]) };
}
