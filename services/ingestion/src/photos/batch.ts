import { invalidArgument, MAX_PHOTOS_PER_IMPORT, type Viewer, withinReach } from '@forage/api';
import type { Catalog, SiteRecord } from '@forage/catalog';

export function checkBatchSize(photos: unknown[]): void {
  if (photos.length <= MAX_PHOTOS_PER_IMPORT) return;
  throw invalidArgument('photos', 'BATCH_TOO_LARGE', `Send at most ${MAX_PHOTOS_PER_IMPORT} photos a call.`);
}

/** A batch that names no site is for all within the caller's reach. */
export async function sitesOfRequest(
  catalog: Catalog,
  siteId: string,
  viewer: Viewer,
): Promise<SiteRecord[]> {
  return siteId ? [await catalog.requireSite(siteId)] : withinReach(await catalog.sites.list(), viewer);
}
