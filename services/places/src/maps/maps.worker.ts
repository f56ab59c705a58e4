// Checks and stores what a change brings. Nothing uses it until a guide names it.
import { hash, randomUUID } from 'node:crypto';
import { encode, type Guide, invalidArgument, type Site, SiteMap, type Upload } from '@forage/api';
import { OPENSTREETMAP_CREDIT, uploadedFile } from '@forage/catalog';
import { isBuilding } from '@forage/map';
import { isWalkableWay, isWay } from '@forage/routing/build';
import { type WorkerContext, workerOf } from '../worker-tasks.ts';
import { checkMapSize, decodeElevation, decodeMap } from './check-map.ts';
import { loadMap } from './stored-maps.ts';
import { Uploads } from './uploads.ts';
import { checkWaysAreNear, decodeWaysRequest } from './ways-request.ts';

/** A guide's fields under a new map. */
export interface MapChange {
  siteId: string;
  fields: Pick<Guide, 'map' | 'ways'>;
  /** Set when a part of the site's map was kept: that map's id, or none. */
  basedOn?: { mapId: string | undefined };
}

const TASKS = {
  async storeMap(
    context: WorkerContext,
    site: Site,
    upload: Upload | undefined,
    waysOnly: boolean,
  ): Promise<MapChange> {
    const map = upload && decodeMap(await new Uploads(context.store).joined(site.siteId, upload), site);
    if (!waysOnly) return { siteId: site.siteId, fields: await save(context, site.siteId, map) };
    if (map && !map.features.some(isWalkableWay))
      throw invalidArgument(
        'upload',
        'INVALID_WAYS_FILE',
        'There is no walkable way; give lines with a "highway" tag such as "footway".',
      );
    return replaceWays(context, site.siteId, map);
  },

  async storeWays(context: WorkerContext, request: Uint8Array): Promise<MapChange> {
    const { siteId, features } = await decodeWaysRequest(request);
    const site = await context.catalog.requireSite(siteId);
    if (features) checkWaysAreNear(features, site);
    return replaceWays(context, siteId, features && { features });
  },

  async storeElevation(
    { store, files }: WorkerContext,
    site: Site,
    upload: Upload,
  ): Promise<Guide['elevation']> {
    const bytes = await new Uploads(store).joined(site.siteId, upload);
    const known = decodeElevation(bytes, site).heightsMeters.filter((height) => !Number.isNaN(height));
    const elevationId = randomUUID();
    await files.save(uploadedFile(site.siteId, elevationId), bytes);
    return {
      elevationId,
      checksum: hash('sha256', bytes),
      lowestMeters: known.reduce((lowest, height) => Math.min(lowest, height)),
      highestMeters: known.reduce((highest, height) => Math.max(highest, height)),
    };
  },

  dropUnused: ({ files }: WorkerContext, former: Guide, present: Guide): Promise<void> =>
    files.dropUnused(former, present),
};

export type MapTasks = typeof TASKS;
export default workerOf(TASKS);

async function replaceWays(
  context: WorkerContext,
  siteId: string,
  source: SiteMap | undefined,
): Promise<MapChange> {
  const guide = await context.catalog.guides.get(siteId);
  const present = await loadMap(context.files, guide);
  const kept = present?.features.filter((feature) => !isWay(feature)) ?? [];
  const features = kept.concat(source?.features.filter(isWay) ?? []);
  const map = { features, attribution: (kept.length > 0 ? present : source)?.attribution };
  checkMapSize(map);
  const fields = await save(context, siteId, features.length > 0 ? map : undefined);
  return { siteId, fields, basedOn: { mapId: guide.map?.mapId } };
}

async function save(
  { files }: WorkerContext,
  siteId: string,
  map: SiteMap | undefined,
): Promise<MapChange['fields']> {
  if (!map) return { map: undefined, ways: undefined };
  const { features, attribution = OPENSTREETMAP_CREDIT } = map;
  const [mapId, bytes] = [randomUUID(), encode(SiteMap, map)];
  await files.save(uploadedFile(siteId, mapId), bytes);
  const ways = features.filter(isWalkableWay);
  const stepsCount = ways.filter(({ tags }) => tags.highway === 'steps').length;
  return {
    map: {
      mapId,
      checksum: hash('sha256', bytes),
      attribution,
      featureCount: features.length,
      buildingCount: features.filter(isBuilding).length,
      namedCount: features.filter(({ tags }) => tags.name).length,
    },
    ways:
      ways.length > 0
        ? { uploadId: mapId, sizeBytes: bytes.length, wayCount: ways.length, stepsCount }
        : undefined,
  };
}
