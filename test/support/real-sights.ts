// The sights of the real photos in ../shared/data, without a server.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Photo, SiteMap, Snapshot, SpotModel } from '@forage/api';
import { readPaths } from '@forage/formats/photos';
import { type Box, boxContains } from '@forage/geo';
import { readMap } from '@forage/map/read';
import { snapshotOf } from '@forage/snapshot';
import { buildSpotModel } from '../../services/clustering/src/spot-model.ts';

export { findSights } from '../../services/places/src/sights/index.ts';

export interface Built {
  snapshot: Snapshot;
  spotModel: SpotModel;
}

export async function readPhotos(file: string, bounds?: Box): Promise<Photo[]> {
  const photos: Photo[] = [];
  for await (const records of readPaths([file]).photos) {
    for (const record of records) {
      if (
        record.rejection === undefined &&
        record.location &&
        (!bounds || boxContains(bounds, record.location))
      )
        photos.push(record.read().photo);
    }
  }
  return photos;
}

export async function buildSpots(file: string, bounds?: Box): Promise<Built> {
  const photos = await readPhotos(file, bounds);
  const snapshot = snapshotOf({ siteId: basename(file, '.csv'), timeZone: 'UTC' }, photos);
  return { snapshot, spotModel: buildSpotModel(snapshot) };
}

export function mapIn(folder: string): Promise<SiteMap> {
  return readMap(readdirSync(folder).flatMap((name) => (name.endsWith('.gz') ? `${folder}/${name}` : [])));
}

export function withoutCaptions({ snapshot, spotModel }: Built): Built {
  const tags = { vocabulary: [], terms: [], offsets: [0, ...snapshot.photoIds.map(() => 0)] };
  return { snapshot: { ...snapshot, tags, titles: [] }, spotModel };
}
