import { FeaturedPhoto, type Snapshot, type SpotModel, type WordSets } from '@forage/api';
import { type Catalog, recordedSource } from '@forage/catalog';
import type { Column, Columns } from '@forage/snapshot';
import { wordsOf } from './words.ts';

const MAX_CONCEPTS = 12;

/** Describes a row of the snapshot, so far without its credit. */
export function photoFeaturer(
  { siteId, photoIds, userIds, userSources, photographers }: Columns<Snapshot>,
  { spots, photoSpots }: Columns<SpotModel>,
  concepts: Columns<WordSets>,
): (row: number, score: number) => FeaturedPhoto {
  return (row, score) =>
    FeaturedPhoto.create({
      siteId,
      photoId: photoIds.at(row),
      userId: userIds[photographers[row]],
      source: userSources[photographers[row]],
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
  const best: { row: number; score: number }[] = [];
  rows.forEach((row, index) => {
    const score = scoreOf(row, index);
    if (!(score > (best[count - 1]?.score ?? 0))) return;
    const own = best.find((other) => contributors[other.row] === contributors[row]);
    if (!own) best.push({ row, score });
    else if (score > own.score) Object.assign(own, { row, score });
    best.sort((first, second) => second.score - first.score).splice(count);
  });
  return best;
}

/** Each list with its credits, in one read. A photo that is deleted or excluded, or whose photographer is erased, drops out. */
export async function withCredits(catalog: Catalog, lists: FeaturedPhoto[][]): Promise<FeaturedPhoto[][]> {
  const keys = lists
    .flat()
    .map(({ siteId, photoId, source }) => ({ siteId, photoId, source: recordedSource(source) }));
  const siteIds = [...new Set(keys.map(({ siteId }) => siteId))];
  const [photos, images, ...guides] = await Promise.all([
    catalog.photos.getMany(keys),
    catalog.photoImages.getMany(keys),
    ...siteIds.map((siteId) => catalog.guides.get(siteId)),
  ]);
  const excluded = new Map(guides.map(({ siteId, excludedPhotoIds }) => [siteId, new Set(excludedPhotoIds)]));
  let index = -1;
  return lists.map((list) =>
    list.flatMap((featured) => {
      const photo = photos[++index];
      // A deleted photo's id may have gone to another person's.
      if (photo?.userId !== featured.userId || excluded.get(featured.siteId)!.has(featured.photoId))
        return [];
      const { source, title, authorName, license, pageUrl, imageUrl } = photo;
      const imageId = images[index]?.imageId ?? '';
      return { ...featured, source, title, authorName, license, pageUrl, imageUrl, imageId };
    }),
  );
}
