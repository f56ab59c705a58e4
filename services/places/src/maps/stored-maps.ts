// Reads what a guide names. It is slow for a large map, so only workers call it.
import {
  Elevation,
  type Guide,
  type Landmark,
  type MapFeature,
  SetLandmarksRequest,
  Shape,
  SiteMap,
  type Way,
  Ways,
} from '@forage/api';
import { guideChanged, uploadedFile } from '@forage/catalog';
import { featureOf, type Tags } from '@forage/map';
import type { FileStore } from '../file-store.ts';

/** Shared by all ways of a kind. */
const WAY_TAGS = ['footway', 'steps'].flatMap((highway): Tags[] => [{ highway }, { highway, tunnel: 'yes' }]);

export type MapOfGuide = Pick<Guide, 'siteId' | 'map' | 'ways'>;

export async function loadMap(
  files: FileStore,
  { siteId, map, ways }: MapOfGuide,
): Promise<SiteMap | undefined> {
  if (!map) return undefined;
  const file = uploadedFile(siteId, map.mapId);
  const bytes = await files.load(file);
  if (bytes) return SiteMap.decode(bytes);
  const releasedWays = ways && (await files.siteBlobs.load(file, ways.sizeBytes));
  if (!releasedWays) throw guideChanged(siteId);
  return { features: Ways.decode(releasedWays).ways.map(featureOfWay) };
}

export async function loadElevation(
  files: FileStore,
  { siteId, elevation }: Guide,
): Promise<Elevation | undefined> {
  return elevation && Elevation.decode(await loadUpload(files, siteId, elevation.elevationId));
}

export async function loadLandmarks(files: FileStore, { siteId, landmarks }: Guide): Promise<Landmark[]> {
  return landmarks
    ? SetLandmarksRequest.decode(await loadUpload(files, siteId, landmarks.landmarksId)).landmarks
    : [];
}

export function featureOfWay({ points, steps, tunnel }: Way): MapFeature {
  return featureOf(Shape.LINE, [points], WAY_TAGS[2 * Number(steps) + Number(tunnel)]);
}

async function loadUpload(files: FileStore, siteId: string, uploadId: string): Promise<Uint8Array> {
  const bytes = await files.load(uploadedFile(siteId, uploadId));
  if (!bytes) throw guideChanged(siteId);
  return bytes;
}
