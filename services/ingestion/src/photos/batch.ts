import { invalidArgument, MAX_PHOTOS_PER_IMPORT } from '@forage/api';
import type { Catalog, SiteRecord } from '@forage/catalog';

export function checkBatchSize(photos: unknown[]): void {
  if (photos.length <= MAX_PHOTOS_PER_IMPORT) return;
  throw invalidArgument('photos', 'BATCH_TOO_LARGE', `Send at most ${MAX_PHOTOS_PER_IMPORT} photos a call.`);
}

/** A batch that names no site is for all of them. */
export async function sitesOfRequest(catalog: Catalog, siteId: string): Promise<SiteRecord[]> {
  return siteId ? [await catalog.requireSite(siteId)] : catalog.sites.list();
}
