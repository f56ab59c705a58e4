import { FeaturedPhoto, type Snapshot, type SpotModel, type WordSets } from '@forage/api';
import { type Catalog, photoKey } from '@forage/platform';
import type { Column, Columns } from '@forage/snapshot';
import { wordsOf } from './words.ts';

const MAX_CONCEPTS = 12;

/** Describes a row of the snapshot, so far without its credit. */
export function photoFeaturer(
  { siteId, photoIds, userIds, photographers }: Columns<Snapshot>,
  { spots, photoSpots }: Columns<SpotModel>,
  concepts: Columns<WordSets>,
): (row: number, score: number) => FeaturedPhoto {
  return (row, score) =>
    FeaturedPhoto.create({
      siteId,
      photoId: photoIds.at(row),
      userId: userIds[photographers[row]],
      score,
      spotId: spots[photoSpots[row]]?.spotId,
      concepts: wordsOf(concepts, row)
        .slice(0, MAX_CONCEPTS)
        .map((concept) => concepts.labels[concept]),
    });
}

/** The best of these rows, each by another contributor. */
export function bestByDistinctContributors(
  rows: number[],
  contributors: Column,
  scoreOf: (row: number, index: number) => number,
  count: number,
): { row: number; score: number }[] {
  const best = new Map<number, { row: number; score: number }>();
  rows.forEach((row, index) => {
    const score = scoreOf(row, index);
    if (score > (best.get(contributors[row])?.score ?? 0)) best.set(contributors[row], { row, score });
  });
  return [...best.values()].sort((first, second) => second.score - first.score).slice(0, count);
}

/** Each list with its credits, in one read. A photo that is no longer stored drops out. */
export async function withCredits(catalog: Catalog, lists: FeaturedPhoto[][]): Promise<FeaturedPhoto[][]> {
  const keyOf = ({ siteId, photoId }: FeaturedPhoto): string => photoKey(siteId, photoId);
  const keys = [...new Set(lists.flat().map(keyOf))];
  const [photos, images] = await Promise.all([
    catalog.photos.getMany(keys),
    catalog.photoImages.getMany(keys),
  ]);
  return lists.map((list) =>
    list.flatMap((featured) => {
      const photo = photos.get(keyOf(featured));
      if (!photo) return [];
      const { title, authorName, license, pageUrl, imageUrl } = photo;
      const imageId = images.get(keyOf(featured))?.imageId ?? '';
      return { ...featured, title, authorName, license, pageUrl, imageUrl, imageId };
    }),
  );
}
