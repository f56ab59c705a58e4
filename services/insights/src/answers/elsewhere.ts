// The other sites, summed up at query time, so that publishing one site rebuilds no other.
import type { Site } from '@forage/api';
import { boxesOverlap } from '@forage/geo';
import { sum } from '@forage/snapshot';
import { largestFirst } from '../model/enclosing-site.ts';
import { entropyBits } from '../model/measures.ts';
import { conceptFinder, haveSameVocabulary, type SiteCharacter } from './site-character.ts';

/** The other sites, as one site sees them. */
export interface Elsewhere {
  siteCount: number;
  /** For each of the site's concepts, its photographers at the others. */
  votes: number[];
  /** The same, summed over all of the others' concepts. */
  totalVotes: number;
  /** Photos with concepts, at this site and the others: the denominator of p(l). */
  allPhotoCount: number;
  /** H(C|L). */
  conditionalEntropyBits: number;
}

/** Overlapping sites share photos, and a photo counts once: so the largest built sites that overlap no other. */
export function sitesApartFrom<Each extends Site>(site: Each, sites: Each[]): Each[] {
  const apart = [site];
  for (const other of largestFirst(sites)) {
    const isApart = (chosen: Site): boolean =>
      chosen.siteId !== other.siteId && !boxesOverlap(chosen.area!.bounds!, other.area!.bounds!);
    if (other.servingVersion > 0 && apart.every(isApart)) apart.push(other);
  }
  return apart.slice(1);
}

export function elsewhereOf(model: SiteCharacter, allOthers: SiteCharacter[]): Elsewhere {
  const others = allOthers.filter((other) => haveSameVocabulary(model, other) && other.concepts.length > 0);
  const findHere = conceptFinder(model);
  const votes = model.concepts.map(() => 0);
  for (const other of others) {
    other.counts!.photographers.forEach((count, theirs) => {
      const ours = findHere(other, theirs);
      if (ours !== undefined) votes[ours] += count;
    });
  }
  const places = [model, ...others].map(({ counts }) => counts!);
  const allPhotoCount = sum(places.map(({ photoCount }) => photoCount));
  return {
    siteCount: others.length,
    votes,
    totalVotes: sum(others.map(({ counts }) => sum(counts!.photographers))),
    allPhotoCount,
    conditionalEntropyBits: sum(
      places.map(({ photos, photoCount }) =>
        sum(photos.map((count) => entropyBits(count, photoCount, allPhotoCount))),
      ),
    ),
  };
}
