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
  const photoCounts = new Map<string, number>();
  return (counted.length > 0 ? counted : [model])
    .flatMap((site) => portraitOf(site, method).popularPhotos)
    .filter(({ concepts }) => concepts.some((label) => marks.has(label)))
    .sort((first, second) => second.score - first.score)
    .filter(({ userId }) => {
      photoCounts.set(userId, (photoCounts.get(userId) ?? 0) + 1);
      return photoCounts.get(userId)! <= PHOTOS_PER_PHOTOGRAPHER;
    })
    .slice(0, LIST_LENGTH);
}
