import {
  ForageError,
  ImportSummary,
  type Photo,
  PhotoServiceDefinition,
  SiteServiceDefinition,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { PhotoRecord } from '@forage/formats/photos';
import type { Box } from '@forage/geo';
import { allSites, changeSite } from '../sites.ts';
import { densestPlace } from './densest-place.ts';

const BATCH_PHOTOS = 2000;
const BATCHES_IN_FLIGHT = 3;

export interface Destination {
  site: string;
  bbox?: Box;
  personal?: boolean;
}

/** Stores photos that are made in this process, and creates their site if it is new. */
export function importPhotos(
  forage: Connection,
  photos: Iterable<Photo>,
  destination: Destination,
): Promise<ImportSummary> {
  function* records(): Generator<PhotoRecord[]> {
    for (const photo of photos) yield [{ photo }];
  }
  return importRecords(forage, records(), destination);
}

export async function importRecords(
  forage: Connection,
  records: AsyncIterable<PhotoRecord[]> | Iterable<PhotoRecord[]>,
  destination: Destination,
): Promise<ImportSummary> {
  const total = ImportSummary.create();
  const inFlight: Promise<ImportSummary>[] = [];
  let hasSite = false;
  let photos: Photo[] = [];
  const send = async (room: number): Promise<void> => {
    if (!hasSite) await ensureSite(forage, destination, photos);
    hasSite = true;
    const sent = forage.to(PhotoServiceDefinition).importPhotos({ siteId: destination.site, photos });
    sent.catch(() => {});
    inFlight.push(sent);
    photos = [];
    while (inFlight.length > room) addTo(total, await inFlight.shift()!);
  };
  for await (const some of records) {
    for (const { photo } of some) photos.push(photo);
    if (photos.length >= BATCH_PHOTOS) await send(BATCHES_IN_FLIGHT - 1);
  }
  await send(0);
  return total;
}

async function ensureSite(
  forage: Connection,
  { site, bbox, personal }: Destination,
  photos: Photo[],
): Promise<void> {
  if ((await allSites(forage)).some(({ siteId }) => siteId === site)) {
    await changeSite(forage, { site, bbox, personal });
    return;
  }
  const anchor = bbox ? undefined : densestPlace(photos.flatMap(({ location }) => location ?? []));
  if (!bbox && !anchor)
    throw new ForageError('INVALID_ARGUMENT', 'NOTHING_STORED', 'No photo has a location; check the file.');
  await forage
    .to(SiteServiceDefinition)
    .createSite({ site: { siteId: site, area: { bounds: bbox, anchor }, settings: { personal } } });
}

function addTo(total: ImportSummary, part: ImportSummary): void {
  for (const count of ['storedCount', 'duplicateCount', 'updatedCount', 'outsideCount'] as const)
    total[count] += part[count];
  for (const reasons of ['rejections', 'droppedFields'] as const) {
    for (const [reason, count] of Object.entries(part[reasons]))
      total[reasons][reason] = (total[reasons][reason] ?? 0) + count;
  }
}
