import { Audience, type CharacterModel } from '@forage/api';
import type { InputsOf, StageResult } from '@forage/catalog';
import { MIN_CONTRIBUTORS } from '@forage/content';
import {
  audiencesByMonths,
  audiencesBySpan,
  countOf,
  type Dates,
  isTooBrief,
  LOCAL_MONTHS,
  LOCAL_SPAN_DAYS,
} from './audiences.ts';
import { countConcepts } from './concept-counts.ts';
import { contrastPortrait, paperPortrait } from './portraits.ts';
import { sitePhotosOf } from './site-photos.ts';
import { PRIOR_PHOTOGRAPHERS, spotCharacters } from './spot-characters.ts';

/** What the stage reads beside its inputs. */
export interface Surroundings {
  displayName?: string;
  enclosing?: { version: number; snapshot: Dates & { siteId: string } };
}

/** The `character` stage. Photos get their credits when they are shown, so that a deleted one leaves none behind. */
export function buildCharacterModel(
  inputs: InputsOf<'character'>,
  { displayName = '', enclosing }: Surroundings = {},
): StageResult<CharacterModel> {
  const sitePhotos = sitePhotosOf(inputs, displayName);
  const { snapshot, contributors, concepts } = sitePhotos;
  const tooBrief = isTooBrief(enclosing ? [snapshot, enclosing.snapshot] : [snapshot], LOCAL_MONTHS);
  const audiences = tooBrief
    ? snapshot.userIds.map(() => Audience.UNSPECIFIED)
    : audiencesByMonths(snapshot, enclosing?.snapshot);
  const counts = countConcepts(sitePhotos, contributors.rows);
  const spots = spotCharacters(sitePhotos, audiences);
  const [locals, tourists] = [Audience.LOCALS, Audience.TOURISTS].map((each) => countOf(audiences, each));
  return {
    artifact: {
      spots,
      evidence: concepts.evidence,
      concepts: concepts.labels,
      synonyms: concepts.synonyms,
      pastedConcepts: [...sitePhotos.pasted],
      counts,
      userIds: snapshot.userIds,
      userSources: snapshot.userSources,
      contrast: { ...contrastPortrait(sitePhotos, audiences, counts, spots), tooBrief },
      paper: { ...paperPortrait(sitePhotos, audiencesBySpan(snapshot)), tooBrief: isTooBrief([snapshot]) },
      enclosingSiteId: enclosing?.snapshot.siteId ?? '',
      hasViews: snapshot.viewCounts.some(Boolean),
      hasLikes: snapshot.likeCounts.some(Boolean),
    },
    summary: `locals ${locals}, tourists ${tourists}, concepts ${concepts.vocabularySize}`,
    parameters: {
      localSpanDays: LOCAL_SPAN_DAYS,
      localMonths: LOCAL_MONTHS,
      minContributors: MIN_CONTRIBUTORS,
      priorPhotographers: PRIOR_PHOTOGRAPHERS,
      displayName,
      ...(enclosing && { enclosingSite: enclosing.snapshot.siteId, enclosingVersion: enclosing.version }),
    },
  };
}
