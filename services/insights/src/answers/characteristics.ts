import { Audience, type Characteristic, InsightMethod } from '@forage/api';
import { MIN_CONTRIBUTORS } from '@forage/content';
import { countOf, MIN_AUDIENCE } from '../model/audiences.ts';
import { audienceMarks, countsOf, plainMarks, sharesOf } from '../model/marks.ts';
import { contrasts, entropyBits } from '../model/measures.ts';
import type { Elsewhere } from './elsewhere.ts';
import { portraitOf, type SiteCharacter } from './site-character.ts';

/** The concepts that mark a site for an audience, or for everyone, best first. */
export function rankConcepts(
  model: SiteCharacter,
  elsewhere: Elsewhere,
  method: InsightMethod,
  audience: Audience,
): Characteristic[] {
  const portrait = portraitOf(model, method);
  const counts = audience ? countsOf(portrait, audience) : model.counts!;
  const betweenSites =
    elsewhere.siteCount > 0
      ? contrasts(model.counts!.photographers, elsewhere.votes, elsewhere.totalVotes)
      : [];
  const [localShares, touristShares] = [Audience.LOCALS, Audience.TOURISTS].map((each) =>
    countOf(portrait.audiences, each) >= MIN_AUDIENCE &&
    !portrait.tooBrief &&
    countsOf(portrait, each).photoCount > 0
      ? sharesOf(countsOf(portrait, each))
      : [],
  );
  const characteristic = (concept: number, score?: number): Characteristic => {
    const entropy = entropyBits(counts.photos[concept], counts.photoCount, elsewhere.allPhotoCount);
    return {
      label: model.concepts[concept],
      score: score ?? entropy,
      entropyBits: entropy,
      photoCount: counts.photos[concept],
      photographerCount: counts.photographers[concept],
      siteLogOdds: betweenSites[concept]?.logOdds,
      localShare: localShares[concept],
      touristShare: touristShares[concept],
    };
  };
  const concepts = [...model.concepts.keys()];

  if (method === InsightMethod.PAPER) {
    return concepts
      .filter((concept) => counts.photographers[concept] >= MIN_CONTRIBUTORS && !model.pasted.has(concept))
      .map((concept) => characteristic(concept))
      .sort((first, second) => first.score - second.score);
  }
  const marks = audience ? audienceMarks(portrait, audience, model.pasted) : plainMarks(counts, model.pasted);
  return concepts
    .filter((concept) => marks[concept] > 0)
    .map((concept) => characteristic(concept, marks[concept] * rarityFactor(betweenSites[concept]?.logOdds)))
    .sort((first, second) => second.score - first.score);
}

/** From 0 for a concept that belongs elsewhere, through 1 for one as common there, to 2 for one found only here. */
function rarityFactor(siteLogOdds = 0): number {
  return 2 / (1 + Math.exp(-siteLogOdds));
}
