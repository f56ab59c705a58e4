import { type Build, ForageError, type KnownSpot, type Site, type Snapshot } from '@forage/api';
import { areaHolds } from '@forage/geo';
import { type Catalog, photographerHash, sitePrefix, type StageResult } from '@forage/platform';
import { SnapshotBuilder } from '@forage/snapshot';

/** What one spot needs. */
const MIN_PHOTOS = 3;

/** Freezes everything that the rest of a build reads. The store returns the photos in order of id. */
export async function takeSnapshot(
  catalog: Catalog,
  { siteId, options }: Build,
): Promise<StageResult<Snapshot>> {
  const site = await catalog.requireSite(siteId);
  await catalog.tombstones.refresh();
  const excluded = new Set(options!.excludedUserIds);
  const isAdmitted = (userId: string): boolean =>
    !excluded.has(photographerHash(userId)) && !catalog.tombstones.has(userId);
  const admitted = new Map<string, boolean>();
  const imageIds = new Map<string, string>();
  for await (const images of catalog.photoImages.batches(sitePrefix(siteId))) {
    for (const { photoId, imageId } of images) imageIds.set(photoId, imageId);
  }
  const builder = new SnapshotBuilder(site);
  let storedCount = 0;
  for await (const photos of catalog.photos.batches(sitePrefix(siteId))) {
    storedCount += photos.length;
    for (const photo of photos) {
      if (!admitted.has(photo.userId)) admitted.set(photo.userId, isAdmitted(photo.userId));
      // The area may have shrunk since the photo was stored.
      if (admitted.get(photo.userId) && areaHolds(site.area!, photo.location!))
        builder.add(photo, imageIds.get(photo.photoId));
    }
  }
  if (builder.photoCount < MIN_PHOTOS) {
    const message = `Site "${siteId}" has too few photos to build (${builder.photoCount}); add more with "forage import FILE --site ${siteId}".`;
    throw new ForageError('FAILED_PRECONDITION', 'TOO_FEW_PHOTOS', message);
  }
  const snapshot = { ...builder.finish(), knownSpots: await servingSpots(catalog, site) };
  const parameters = { revision: site.revision, leftOutCount: storedCount - builder.photoCount };
  return { artifact: snapshot, summary: summarize(snapshot), parameters };
}

async function servingSpots(catalog: Catalog, { siteId, servingVersion }: Site): Promise<KnownSpot[]> {
  if (servingVersion === 0) return [];
  try {
    const { spots } = await catalog.artifacts.load({ siteId, version: servingVersion }, 'spots', ['spots']);
    return spots.map(({ spotId, location }) => ({ spotId, location }));
  } catch (error) {
    // Building again is the remedy for a damaged version, so that must not depend on reading it.
    if (error instanceof ForageError && error.code === 'DATA_LOSS') return [];
    throw error;
  }
}

function summarize({ photoIds, userIds, takenSeconds }: Snapshot): string {
  const timedCount = takenSeconds.reduce((count, seconds) => count + Number(!Number.isNaN(seconds)), 0);
  const [photos, people, timed] = [photoIds.length, userIds.length, timedCount].map((n) =>
    n.toLocaleString('en'),
  );
  return `${photos} photos by ${people} ${userIds.length === 1 ? 'photographer' : 'photographers'}, ${timed} with a time of day`;
}
