import {
  BackupServiceDefinition,
  BuildServiceDefinition,
  ErasureServiceDefinition,
  FeedServiceDefinition,
  GroundServiceDefinition,
  GuideServiceDefinition,
  ImageRestoreServiceDefinition,
  InsightsServiceDefinition,
  MapServiceDefinition,
  OperationsServiceDefinition,
  PhotoServiceDefinition,
  PlaceRestoreServiceDefinition,
  PlacesServiceDefinition,
  PlannerServiceDefinition,
  ProfilingServiceDefinition,
  SiteCacheServiceDefinition,
  SightServiceDefinition,
  SiteServiceDefinition,
  TripServiceDefinition,
  VisionServiceDefinition,
} from './generated/index.ts';
import type { ApiDefinition } from './messages.ts';
import type { Scope } from './scopes.ts';

/** The services that others call. */
export type ApiRole = 'ingestion' | 'vision' | 'gain' | 'profiling' | 'insights' | 'places' | 'planner';

export interface ApiRoute {
  api: ApiDefinition;
  role: ApiRole;
  /** By method: a token with any one of these may call it. */
  scopes: Record<string, Scope[]>;
}

function route<Api extends ApiDefinition>(
  api: Api,
  role: ApiRole,
  scopes: { [Method in keyof Api['methods']]?: Scope[] },
): ApiRoute {
  return { api, role, scopes: scopes as ApiRoute['scopes'] };
}

const READ: Scope[] = ['read'];
const INGEST: Scope[] = ['ingest'];
const READ_OR_INGEST: Scope[] = ['read', 'ingest'];

/** Who serves each API, and who may call it. A method that is not named here is for `admin` alone. */
export const ROUTES: ApiRoute[] = [
  route(SiteServiceDefinition, 'ingestion', {
    getSite: READ_OR_INGEST,
    listSites: READ_OR_INGEST,
    createSite: INGEST,
  }),
  // Listing photos or trips shows where each photographer has been, so `read` is not enough.
  route(PhotoServiceDefinition, 'ingestion', { importPhotos: INGEST, tagPhotos: INGEST, listPhotos: INGEST }),
  route(BuildServiceDefinition, 'ingestion', {
    createBuild: INGEST,
    keepBuild: INGEST,
    getBuild: READ_OR_INGEST,
    listBuilds: READ_OR_INGEST,
  }),
  route(TripServiceDefinition, 'gain', { getModelSummary: READ_OR_INGEST, listTrips: INGEST }),
  route(InsightsServiceDefinition, 'insights', {
    getCharacter: READ,
    listHighlights: READ,
    compareAudiences: READ,
    compareSites: READ,
    getReport: READ,
  }),
  route(ProfilingServiceDefinition, 'profiling', {
    listTopics: READ,
    listSpotTopics: READ,
    matchTaste: READ,
  }),
  route(FeedServiceDefinition, 'ingestion', { upsertPhoto: INGEST, deletePhoto: INGEST }),
  route(ErasureServiceDefinition, 'ingestion', {}),
  route(BackupServiceDefinition, 'ingestion', {}),
  route(ImageRestoreServiceDefinition, 'vision', {}),
  route(PlaceRestoreServiceDefinition, 'places', {}),
  route(OperationsServiceDefinition, 'ingestion', { listSiteStatuses: READ_OR_INGEST }),
  route(PlannerServiceDefinition, 'planner', {
    planWalk: READ,
    listSpots: READ,
    suggestStartTime: READ,
    listSightTimes: READ,
    solveRoute: READ,
  }),
  route(SiteCacheServiceDefinition, 'planner', { refreshSite: ['service'] }),
  route(PlacesServiceDefinition, 'places', { preparePlaces: ['service'] }),
  route(MapServiceDefinition, 'places', { getTile: READ, searchMap: READ }),
  route(GroundServiceDefinition, 'places', { getGround: READ }),
  route(GuideServiceDefinition, 'places', { getGuide: READ }),
  route(SightServiceDefinition, 'places', { listSights: READ }),
  route(VisionServiceDefinition, 'vision', {
    uploadImages: INGEST,
    listImages: INGEST,
    getThumbnail: READ,
    describeImage: READ_OR_INGEST,
    // It names a photographer's photos and sites.
    findWords: ['service'],
    embedTexts: ['service'],
  }),
];

export function methodPath({ fullName }: ApiDefinition, methodName: string): string {
  return `/${fullName}/${methodName}`;
}
