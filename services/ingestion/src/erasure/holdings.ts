import type { PhotoKey } from '@forage/catalog';
import { groupBy } from '@forage/snapshot';
import type { Records } from '../records.ts';

/** What one site holds of an id in one source. With no photos, its model versions may still hold them. */
export interface Holding {
  siteId: string;
  source: string;
  photographerHash: string;
  photos: PhotoKey[];
}

/** By site. Without a user id, only those whose photos are gone. */
export async function holdingsOf(
  records: Records,
  { userId, photographerHash }: { userId: string; photographerHash: string },
): Promise<Holding[]> {
  const photos = userId ? await records.storedPhotos.keys({ userId }) : [];
  const former = await records.formerPhotographers.list({ photographerHash });
  const places = groupBy([...photos, ...former], ({ siteId, source }) => `${siteId} ${source}`);
  return [...places.keys()].sort().map((place) => {
    const found = places.get(place)!;
    const { siteId, source } = found[0];
    return { siteId, source, photographerHash, photos: found.filter((each) => 'photoId' in each) };
  });
}
