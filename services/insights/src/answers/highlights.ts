// The paper's four sets of photos (figure 2).
import { Audience, type FeaturedPhoto, InsightMethod } from '@forage/api';
import { countsOf } from '../model/marks.ts';
import { PAPER_LIST_LENGTH } from '../model/portraits.ts';
import { LIST_LENGTH, PHOTOS_PER_PHOTOGRAPHER } from '../model/shortlist.ts';
import { rankConcepts } from './characteristics.ts';
import type { Elsewhere } from './elsewhere.ts';
import { portraitOf, type SiteCharacter } from './site-character.ts';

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
      .map(({ label }) => label),
  );
  // Without views or likes a site's scores are not popularity, and cannot be set against another's.
  const counted = [model, ...others].filter(({ hasViews, hasLikes }) => hasViews || hasLikes);
  const lists = (counted.length > 0 ? counted : [model]).map(
    (site) => portraitOf(site, method).popularPhotos,
  );
  const chosen: FeaturedPhoto[] = [];
  const photoCounts = new Map<string, number>();
  for (const photo of bestFirst(lists, ({ concepts }) => concepts.some((label) => marks.has(label)))) {
    const count = photoCounts.get(photo.userId) ?? 0;
    photoCounts.set(photo.userId, count + 1);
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
