import { pages, PhotoServiceDefinition, type PhotoTags } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { AutotagRecord } from '@forage/formats/photos';
import { Batches } from './batches.ts';
import type { Destination } from './destination.ts';
import type { Tally } from './tally.ts';

/** The second pass. Of the hundred million lines, only those of stored photos are sent. */
export async function importAutotags(
  forage: Connection,
  chunks: AsyncIterable<AutotagRecord[]>,
  destination: Destination,
  tally: Tally,
  dryRunIds: { has(photoId: string): boolean },
): Promise<void> {
  const { siteId, isDryRun } = destination;
  const { tagPhotos } = forage.to(PhotoServiceDefinition);
  const batches = new Batches<PhotoTags>(
    (photos, source) => tagPhotos({ siteId, source, photos, validateOnly: isDryRun }),
    tally,
  );
  await batches.fill(async () => {
    let storedIds: Set<string> | undefined;
    for await (const records of chunks) {
      storedIds ??= await idsOfStoredPhotos(forage, destination, tally);
      tally.recordCount += records.length;
      for (const record of records) {
        const { photoId } = record;
        if (photoId !== undefined && storedIds.has(photoId))
          batches.add({ photoId, machineTags: record.read() }, record);
        else {
          batches.skip(record);
          if (photoId === undefined) tally.reject(record, 'MALFORMED_RECORD');
          else tally.summary[dryRunIds.has(photoId) ? 'taggedCount' : 'unmatchedCount']++;
        }
        if (batches.isFull) await batches.flush();
      }
    }
  });
}

async function idsOfStoredPhotos(
  forage: Connection,
  { sites, newSite, isDryRun }: Destination,
  tally: Tally,
): Promise<Set<string>> {
  const ids = new Set<string>();
  if (newSite && (isDryRun || tally.keptCount === 0)) return ids;
  const { listPhotos } = forage.to(PhotoServiceDefinition);
  for (const { siteId } of sites) {
    for await (const { photos } of pages((paging) => listPhotos({ siteId, ...paging }))) {
      for (const { photoId } of photos) ids.add(photoId);
    }
  }
  return ids;
}
