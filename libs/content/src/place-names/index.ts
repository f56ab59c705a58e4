// A term is a place's name when several people use it there and hardly elsewhere. That needs no list of words, and
// fails a filter's name, the city's and "sky" in any language.
import type { Snapshot } from '@forage/api';
import type { Columns, LocalMeters } from '@forage/snapshot';
import { MIN_CONTRIBUTORS } from '../contributors.ts';
import { noiseDetector } from '../labels.ts';
import { type Caption, countPhotographers, readCaptions, type Term } from './captions.ts';
import { type Concentration, concentrationFinder, WIDE_RADIUS_METERS } from './concentration.ts';
import { isReadable } from './phrases.ts';
import { spellingsOf } from './spelling.ts';

export type { Caption, Term };
export { countPhotographers, isReadable };

export interface PlaceName extends Concentration {
  term: Term;
  spelling: string;
}

export interface PlaceNames {
  /** Most used first. One place has many: in each language, and for its parts. */
  names: PlaceName[];
  /** Likewise, for what is too wide to be one place: a park or a campus. */
  wideNames: PlaceName[];
  captions: Caption[];
}

export function findPlaceNames(snapshot: Columns<Snapshot>, meters: LocalMeters): PlaceNames {
  const { captions, terms } = readCaptions(snapshot, meters);
  if (captions.length === 0) return { names: [], wideNames: [], captions };
  const isNoise = noiseDetector([]);
  const concentrationOf = concentrationFinder(captions, snapshot.settings!.personal);
  const found = [...terms.values()].flatMap((term) => {
    if (term.captions.length < MIN_CONTRIBUTORS || countPhotographers(term.captions) < MIN_CONTRIBUTORS)
      return [];
    const written = term.spellings[0].text;
    const concentration = isReadable(written) && !isNoise(written) && concentrationOf(term.captions);
    return concentration ? { ...concentration, term } : [];
  });
  found.sort((first, second) => second.photographerCount - first.photographerCount);
  const spellings = spellingsOf(
    found.map(({ term }) => term),
    terms,
  );
  const all = found.map((name, at) => ({ ...name, spelling: spellings[at] }));
  return {
    names: all.filter(({ radiusMeters }) => radiusMeters < WIDE_RADIUS_METERS),
    wideNames: all.filter(({ radiusMeters }) => radiusMeters === WIDE_RADIUS_METERS),
    captions,
  };
}
