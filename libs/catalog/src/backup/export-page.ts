import type { BackupBatch } from '@forage/api';
import { type Fields, type Page, type Store, View } from '@forage/platform';
import { PHOTO_IMAGES } from '../tables/vision.ts';
import type { BackupTable } from './backup-tables.ts';
import { batchOf } from './batches.ts';

/** Each keeps a batch to a few megabytes. */
const PAGE_SIZES = { documents: 1000, blobs: 4, images: 40 };

/** A page of a table's share in a site. `where` names the site, and the version if the table has any. */
export async function exportPage(
  store: Store,
  part: BackupTable,
  where: { siteId: string; version?: number },
  pageToken: string,
): Promise<{ batch: BackupBatch | undefined; nextPageToken: string }> {
  const view = new View(store, part.table);
  const pageSize = part.table.blob ? PAGE_SIZES.blobs : PAGE_SIZES.documents;
  const ofImages = async (): Promise<Page<Fields>> => {
    const links = await new View(store, PHOTO_IMAGES).page(where, { pageSize: PAGE_SIZES.images, pageToken });
    const imageIds = new Set(links.items.flatMap(({ imageId }) => imageId || []));
    return {
      ...links,
      items: (await Promise.all(Array.from(imageIds, (imageId) => view.list({ imageId })))).flat(),
    };
  };
  const { items, nextPageToken } = await (part.isOfImages
    ? ofImages()
    : view.page(where, { pageSize, pageToken }));
  return { batch: items.length > 0 ? batchOf(part, items) : undefined, nextPageToken };
}
