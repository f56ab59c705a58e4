import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { type ListPhotosResponse, MAX_PAGE_SIZE, PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { print } from '../../terminal/output.ts';
import { photoJson } from './photo-json.ts';

/** Prints each page while the next is on its way. */
export async function exportPhotos(forage: Connection, siteId: string): Promise<void> {
  // A page outlives a few collections, from which V8 would conclude that all photos live long.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const pageAt = (pageToken: string): Promise<ListPhotosResponse> =>
    forage.to(PhotoServiceDefinition).listPhotos({ siteId, pageSize: MAX_PAGE_SIZE, pageToken });
  let page = await pageAt('');
  while (page.nextPageToken) [page] = await Promise.all([pageAt(page.nextPageToken), printPage(page)]);
  await printPage(page);
}

async function printPage({ photos }: ListPhotosResponse): Promise<void> {
  // Lets the request for the next page leave.
  await setImmediate();
  if (photos.length > 0) await print(photos.map(photoJson).join('\n'));
}
