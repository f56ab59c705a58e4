import type { FeaturedPhoto } from '@forage/api';
import { leadersInTurn, wordsOf } from '@forage/content';
import { distanceMeters, type Point } from '@forage/geo';
import type { SitePhotos } from './site-photos.ts';

export const LIST_LENGTH = 200;
export const PHOTOS_PER_PHOTOGRAPHER = 2;
/** One person's photos are near-duplicates when taken this close in time, or this close in place on one day. */
const SAME_SHOT_SECONDS = 60;
const SAME_SHOT_METERS = 30;
/** Anyone's are when they share this much of their visual words. */
const SAME_LOOK = 0.8;

/**
 * The best of some rows, at most two a photographer and without near-duplicates. A score of zero rules a row out.
 * @param repeatFactor Multiplies a score once for each better photo of the same spot.
 */
export function shortlist(
  sitePhotos: SitePhotos,
  rows: number[],
  scores: number[],
  repeatFactor = 1,
): FeaturedPhoto[] {
  const { snapshot, spots, feature } = sitePhotos;
  const chosen: { row: number; score: number }[] = [];
  const byContributor = new Map<number, number[]>();
  const spotCounts = new Map<number, number>();
  for (const index of leadersInTurn(scores)) {
    const row = rows[index];
    const own = byContributor.get(snapshot.photographers[row]) ?? [];
    if (own.length === PHOTOS_PER_PHOTOGRAPHER || own.some((other) => isSameShot(sitePhotos, row, other)))
      continue;
    if (looksLikeAny(sitePhotos, row, chosen)) continue;
    byContributor.set(snapshot.photographers[row], [...own, row]);
    const spot = spots.photoSpots[row];
    const repeats = spot < 0 ? 0 : (spotCounts.get(spot) ?? 0);
    spotCounts.set(spot, repeats + 1);
    if (chosen.push({ row, score: scores[index] * repeatFactor ** repeats }) === LIST_LENGTH) break;
  }
  return chosen
    .sort((first, second) => second.score - first.score)
    .map(({ row, score }) => feature(row, score));
}

function isSameShot({ snapshot }: SitePhotos, first: number, second: number): boolean {
  const { takenSeconds, takenDays, latitudes, longitudes } = snapshot;
  if (Math.abs(takenSeconds[first] - takenSeconds[second]) <= SAME_SHOT_SECONDS) return true;
  if (Math.abs(takenDays[first] - takenDays[second]) > 0) return false;
  const place = (row: number): Point => ({ latitude: latitudes[row], longitude: longitudes[row] });
  return distanceMeters(place(first), place(second)) <= SAME_SHOT_METERS;
}

function looksLikeAny({ looks }: SitePhotos, row: number, chosen: { row: number }[]): boolean {
  if (!looks) return false;
  const words = new Set(wordsOf(looks, row));
  return chosen.some((other) => {
    const others = wordsOf(looks, other.row);
    const sharedCount = others.filter((word) => words.has(word)).length;
    return sharedCount / (words.size + others.length - sharedCount) >= SAME_LOOK;
  });
}
