import { setImmediate } from 'node:timers/promises';
import { ListPhotosResponse, MAX_PAGE_SIZE, PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { toJson } from '@forage/api/json';
import { print } from '../../terminal/output.ts';

/** Prints each page while the next is on its way. */
export async function exportPhotos(forage: Connection, siteId: string): Promise<void> {
  const pageAt = (pageToken: string): Promise<ListPhotosResponse> =>
    forage.to(PhotoServiceDefinition).listPhotos({ siteId, pageSize: MAX_PAGE_SIZE, pageToken });
  let page = await pageAt('');
  while (page.nextPageToken) [page] = await Promise.all([pageAt(page.nextPageToken), printPage(page)]);
  await printPage(page);
}

async function printPage(page: ListPhotosResponse): Promise<void> {
  // Lets the request for the next page leave.
  await setImmediate();
  const { photos } = toJson(ListPhotosResponse, page) as { photos?: unknown[] };
  if (photos) await print(photos.map((photo) => JSON.stringify(photo)).join('\n'));
}
