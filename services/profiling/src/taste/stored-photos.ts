import { ForageError, type MatchTasteRequest, type Site, type Viewer, withinReach } from '@forage/api';
import { type Catalog, type PhotoRecord, sourcesMeant } from '@forage/catalog';
import { groupBy } from '@forage/snapshot';

/** A taste is clear long before this many photos of one site. */
const MAX_PHOTOS_PER_SITE = 1000;

/** A user's photos at every site of their source. Each counts once, with the asked site if that holds it. */
export async function storedPhotosOf(
  catalog: Catalog,
  { userId, source, excludedPhotoIds }: MatchTasteRequest,
  home: Site,
  viewer: Viewer,
): Promise<PhotoRecord[]> {
  const meant = sourcesMeant(home, source);
  const keys = withinReach(await catalog.photos.keysOf(userId), viewer).filter((key) =>
    meant.includes(key.source),
  );
  const sources = new Set(keys.map((key) => `"${key.source}"`));
  if (sources.size > 1) {
    const message = `The sources ${[...sources].join(', ')} each hold this user id, perhaps for different people; give the source.`;
    throw new ForageError('FAILED_PRECONDITION', 'USER_ID_AMBIGUOUS', message, 'user_id');
  }
  const passedOver = new Set(excludedPhotoIds);
  const homeFirst = keys.toSorted(
    (a, b) => Number(b.siteId === home.siteId) - Number(a.siteId === home.siteId),
  );
  const sample = [...groupBy(homeFirst, ({ siteId }) => siteId).values()].flatMap((atSite) => {
    const fresh = atSite.filter(({ photoId }) => !passedOver.has(photoId));
    const stride = Math.ceil(fresh.length / MAX_PHOTOS_PER_SITE);
    const taken = fresh.filter((_, at) => at % stride === 0);
    for (const { photoId } of taken) passedOver.add(photoId);
    return taken;
  });
  return (await catalog.photos.getMany(sample)).filter((photo) => photo !== undefined);
}
