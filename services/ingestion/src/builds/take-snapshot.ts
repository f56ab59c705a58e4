import {
  type Build,
  ForageError,
  type KnownSpot,
  type Site,
  type Snapshot,
  type TermLists,
} from '@forage/api';
import { type Catalog, photographerHash, type StageResult } from '@forage/catalog';
import { areaHolds } from '@forage/geo';
import { SnapshotBuilder } from '@forage/snapshot';

/** What one spot needs. */
const MIN_PHOTOS = 3;

/** Freezes everything that the rest of a build reads. The store returns the photos in order of id. */
export async function takeSnapshot(
  catalog: Catalog,
  { siteId, options }: Build,
): Promise<StageResult<Snapshot>> {
  const site = await catalog.requireSite(siteId);
  const excluded = new Set(options!.excludedUserIds);
  const imageIds = new Map<string, string>();
  for await (const images of catalog.photoImages.batches({ siteId })) {
    for (const { source, photoId, imageId } of images) imageIds.set(`${source} ${photoId}`, imageId);
  }
  const builder = new SnapshotBuilder(
    options!.personal ? { ...site, settings: { ...site.settings!, personal: true } } : site,
  );
  for await (const photos of catalog.photos.batches({ siteId })) {
    for (const photo of photos) {
      if (excluded.size > 0 && excluded.has(photographerHash(photo.userId))) continue;
      // The area may have shrunk since the photo was stored.
      if (areaHolds(site.area!, photo.location!))
        builder.add(photo, imageIds.size > 0 ? imageIds.get(`${photo.source} ${photo.photoId}`) : '');
    }
  }
  if (builder.photoCount < MIN_PHOTOS) {
    const message = `Site "${siteId}" has too few photos to build (${builder.photoCount}); import more.`;
    throw new ForageError('FAILED_PRECONDITION', 'TOO_FEW_PHOTOS', message);
  }
  const snapshot = { ...builder.finish(), knownSpots: await servingSpots(catalog, site) };
  const parameters = {
    revision: site.revision,
    describedShare: describedShare(snapshot),
    spellingOnly: site.settings!.spellingOnly ?? false,
  };
  return { artifact: snapshot, summary: summarize(snapshot), parameters };
}

/** The share of the photos that have tags or an image. */
function describedShare({ imageIds, tags, machineTags }: Snapshot): number {
  const has = ({ offsets }: TermLists, row: number): boolean => offsets[row + 1] > offsets[row];
  const isDescribed = (imageId: string, row: number): boolean =>
    imageId !== '' || has(tags!, row) || has(machineTags!, row);
  return imageIds.filter(isDescribed).length / imageIds.length;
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
