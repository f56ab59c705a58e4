import type { Photo } from '@forage/api';
import { type Catalog, photoKey } from '@forage/platform';

/** In the order given. Undefined for a photo that is deleted, or whose photographer is erased. */
export async function livingPhotos(
  catalog: Catalog,
  ids: { siteId: string; photoId: string }[],
): Promise<(Photo | undefined)[]> {
  const keys = ids.map(({ siteId, photoId }) => photoKey(siteId, photoId));
  const photos = await catalog.photos.getMany([...new Set(keys)]);
  return keys.map((key) => {
    const photo = photos.get(key);
    return photo && !catalog.tombstones.has(photo.userId) ? photo : undefined;
  });
}
