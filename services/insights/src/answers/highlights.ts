// The paper's four sets of photos (figure 2).
import { Audience, type FeaturedPhoto, InsightMethod } from '@forage/api';
import { recordedSource } from '@forage/catalog';
import { countOf, MIN_AUDIENCE } from '../model/audiences.ts';
import { audienceMarks, countsOf, relative } from '../model/marks.ts';
import { highlightScore, PAPER_LIST_LENGTH, REPEAT_FACTOR } from '../model/portraits.ts';
import { LIST_LENGTH, PHOTOS_PER_PHOTOGRAPHER } from '../model/shortlist.ts';
import { rankConcepts } from './characteristics.ts';
import type { Elsewhere } from './elsewhere.ts';
import { namesOf, portraitOf, type SiteCharacter } from './site-character.ts';

/** An audience's best photos, or everyone's most popular. */
export function highlightsHere(
  model: SiteCharacter,
  { allPhotoCount }: Elsewhere,
  method: InsightMethod,
  audience: Audience,
): FeaturedPhoto[] {
  const portrait = portraitOf(model, method);
  if (!audience) return portrait.popularPhotos;
  const photos = audience === Audience.LOCALS ? portrait.localPhotos : portrait.touristPhotos;
  if (method !== InsightMethod.PAPER || model.concepts.length === 0) return photos;
  // Every h(c|l) in equation 2 shrinks as the photos of all sites grow, which changes no photo's rank.
  const scale = allPhotoCount / countsOf(portrait, audience).photoCount;
  return photos.map((photo) => ({ ...photo, score: photo.score * scale }));
}

/** The site's most popular photos, ranked by how they suit an audience. Who took one plays no part. */
export function highlightsByAnyone(
  model: SiteCharacter,
  method: InsightMethod,
  audience: Audience,
): FeaturedPhoto[] {
  const portrait = portraitOf(model, method);
  if (countOf(portrait.audiences, audience) < MIN_AUDIENCE) return [];
  const marks = relative(audienceMarks(portrait, audience, model.pasted));
  const marksByLabel = new Map(model.concepts.map((label, concept) => [label, marks[concept]]));
  const scoreOf = ({ score, concepts, spotId }: FeaturedPhoto): number =>
    highlightScore(
      score,
      Math.max(0, ...concepts.map((label) => marksByLabel.get(label) ?? 0)),
      model.spotPopularities.get(spotId)?.[audience],
    );
  const byScore = (first: FeaturedPhoto, second: FeaturedPhoto): number => second.score - first.score;
  const spotCounts = new Map<string, number>();
  return portrait.popularPhotos
    .map((photo) => ({ ...photo, score: scoreOf(photo) }))
    .sort(byScore)
    .map((photo) => {
      const repeats = spotCounts.get(photo.spotId) ?? 0;
      spotCounts.set(photo.spotId, repeats + 1);
      return { ...photo, score: photo.score * REPEAT_FACTOR ** repeats };
    })
    .sort(byScore);
}

/** The most popular photos of all sites that show something which marks this one. */
export function highlightsAnywhere(
  model: SiteCharacter,
  elsewhere: Elsewhere,
  others: SiteCharacter[],
  method: InsightMethod,
): FeaturedPhoto[] {
  if (model.concepts.length === 0) return portraitOf(model, method).popularPhotos;
  const marks = new Set(
    [Audience.UNSPECIFIED, Audience.LOCALS, Audience.TOURISTS]
      .flatMap((audience) => rankConcepts(model, elsewhere, method, audience).slice(0, PAPER_LIST_LENGTH))
      .flatMap(({ label }) => namesOf(model, model.concepts.indexOf(label))),
  );
  // Without views or likes a site's scores are not popularity, and cannot be set against another's.
  const counted = [model, ...others].filter(({ hasViews, hasLikes }) => hasViews || hasLikes);
  const lists = (counted.length > 0 ? counted : [model]).map(
    (site) => portraitOf(site, method).popularPhotos,
  );
  const chosen: FeaturedPhoto[] = [];
  const photoCounts = new Map<string, number>();
  for (const photo of bestFirst(lists, ({ concepts }) => concepts.some((label) => marks.has(label)))) {
    const photographer = `${recordedSource(photo.source)} ${photo.userId}`;
    const count = photoCounts.get(photographer) ?? 0;
    photoCounts.set(photographer, count + 1);
    if (count < PHOTOS_PER_PHOTOGRAPHER && chosen.push(photo) === LIST_LENGTH) break;
  }
  return chosen;
}

/** Merges ranked lists, and looks no further into any than it has to. */
function* bestFirst(
  lists: FeaturedPhoto[][],
  isWanted: (photo: FeaturedPhoto) => boolean,
): Generator<FeaturedPhoto> {
  const nextIn = (list: FeaturedPhoto[], at: number): number => {
    while (at < list.length && !isWanted(list[at])) at++;
    return at;
  };
  const cursors = lists.map((list) => nextIn(list, 0));
  const scoreAt = (index: number): number => lists[index][cursors[index]]?.score ?? 0;
  for (;;) {
    const best = lists.reduce((leader, _, index) => (scoreAt(index) > scoreAt(leader) ? index : leader), 0);
    if (scoreAt(best) === 0) return;
    yield lists[best][cursors[best]];
    cursors[best] = nextIn(lists[best], cursors[best] + 1);
  }
}
