import { Audience, type ConceptCounts, InsightMethod } from '@forage/api';
import { hasWords } from '@forage/content';
import { portraitOf, type SiteCharacter } from '../answers/site-character.ts';
import { countConcepts } from '../model/concept-counts.ts';
import { roundConcepts } from './disclosure.ts';
import { disclosedAudiences, mayDescribe, peopleOf, type Selection } from './selection.ts';

/** The concepts of the selected photos, or of some of them. None where the viewer may not know them. */
export function conceptsWithin(
  selection: Selection,
  counts: (row: number) => boolean = () => true,
): ConceptCounts {
  const { photos, rows, isRounded } = selection;
  const isKnown = mayDescribe(selection, (row) => counts(row) && hasWords(photos.allConcepts, row));
  const found = countConcepts(photos, isKnown ? rows.filter(counts) : []);
  return isRounded ? roundConcepts(found) : found;
}

/** For ranking concepts alone: its audiences no longer match `userIds`, and its photos are those of all time. */
export function characterWithin(
  model: SiteCharacter,
  selection: Selection,
  method: InsightMethod,
): SiteCharacter {
  const portrait = portraitOf(model, method);
  const countsOf = (audience: Audience): ConceptCounts =>
    conceptsWithin(selection, (row) => portrait.audiences[selection.photos.photographers[row]] === audience);
  const present = Array.from(peopleOf(selection), (person) => portrait.audiences[person]);
  return {
    ...model,
    counts: conceptsWithin(selection),
    [method === InsightMethod.PAPER ? 'paper' : 'contrast']: {
      ...portrait,
      audiences: disclosedAudiences(selection, present),
      localCounts: countsOf(Audience.LOCALS),
      touristCounts: countsOf(Audience.TOURISTS),
    },
  };
}
