import {
  type ApiDefinition,
  BackupServiceDefinition as Backups,
  type ExportSiteResponse,
  ImageRestoreServiceDefinition as ImageRestores,
  pages,
  PlaceRestoreServiceDefinition as PlaceRestores,
  BuildServiceDefinition as Builds,
  ErasureServiceDefinition as Erasures,
  FeedServiceDefinition as Feed,
  type Fields,
  GroundServiceDefinition as Grounds,
  GuideServiceDefinition as Guides,
  InsightsServiceDefinition as Insights,
  MapServiceDefinition as Maps,
  PlacesServiceDefinition as Places,
  SiteCacheServiceDefinition as SiteCaches,
  encode,
  SiteMap,
  Elevation,
  OperationsServiceDefinition as Operations,
  type Photo,
  PhotoServiceDefinition as Photos,
  PlannerServiceDefinition as Planner,
  ProfilingServiceDefinition as Profiling,
  type RequestOf,
  type ResponseOf,
  type Sight,
  SightServiceDefinition as Sights,
  SiteServiceDefinition as Sites,
  TripServiceDefinition as Trips,
  VisionServiceDefinition as Vision,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
// The methods, in the order in which they are called on one server: those that read, then those that write.
import { featureOfWay } from '../../services/places/src/maps/stored-maps.ts';
import { slopeOver } from '../support/ground.ts';
import {
  BATCH_PHOTOS,
  DAY,
  DEAD_LETTER_COUNT,
  type Inputs,
  problemAt,
  SITE_ID as siteId,
  walkAt,
} from './inputs.ts';

const IMAGES_PER_UPLOAD = 4;

export type MethodInputs = Inputs & { copy: Copy } & { spotIds: string[]; sights: Sight[] };

/** The site's backup, under another id. */
interface Copy {
  manifest: Fields<ExportSiteResponse['manifest']>;
  /** By owner, the first batch to restore. */
  batches: Record<string, ExportSiteResponse['batch']>;
}

/** Without its model, so that no build begins when its restore finishes. */
export async function copyOfSite(forage: Connection): Promise<Copy> {
  const renamed = (json: Buffer): Buffer => Buffer.from(json.toString().replaceAll(`"${siteId}"`, '"copy"'));
  const copy: Copy = { manifest: undefined, batches: {} };
  for await (const { batch, manifest } of pages(({ pageToken }) =>
    forage.to(Backups).exportSite({ siteId, pageToken }),
  )) {
    if (batch && ['photos', 'photo_images', 'guides'].includes(batch.table))
      copy.batches[batch.owner] ??= { ...batch, documents: renamed(batch.documents) };
    if (!manifest) continue;
    const records = { ...(JSON.parse(manifest.records.toString()) as object), build: undefined };
    copy.manifest = {
      ...manifest,
      siteId: 'copy',
      backupId: 'copy',
      records: Buffer.from(JSON.stringify(records)),
    };
  }
  copy.batches.places ??= {
    ...copy.batches.ingestion!,
    table: 'guides',
    documents: Buffer.from('[{"siteId":"copy"}]'),
  };
  return copy;
}

export interface MethodStep {
  name: string;
  row: string;
  /** A second call would find nothing to do, or would start long work again. */
  isOnce: boolean;
  /** Makes a call's request, so that only the returned function is timed. */
  prepare: (forage: Connection, inputs: MethodInputs, index: number) => () => Promise<void>;
}

interface Details<Response> {
  given?: string;
  isOnce?: boolean;
  /** For a method that also succeeds when it has nothing to do. */
  didWork?: (response: Response) => unknown;
}

function step<Api extends ApiDefinition, Key extends keyof Api['methods'] & string>(
  api: Api,
  key: Key,
  requestOf: (inputs: MethodInputs, index: number) => Fields<RequestOf<Api['methods'][Key]>>,
  { given, isOnce = false, didWork = () => true }: Details<ResponseOf<Api['methods'][Key]>> = {},
): MethodStep {
  const { name } = api.methods[key];
  return {
    name,
    row: `\`${name}\`${given ? `, ${given}` : ''}`,
    isOnce,
    prepare(forage, inputs, index) {
      const [call, request] = [forage.to(api)[key], requestOf(inputs, index)];
      return async () => {
        if (!didWork(await call(request))) throw new Error(`${name} had nothing to do.`);
      };
    },
  };
}

const ofSite = (): { siteId: string } => ({ siteId });
const nothing = (): object => ({});
const itemAt = <Item>(items: Item[], index: number): Item => items[index % items.length];
const copyOf = (photo: Photo, name: string): Photo => ({ ...photo, photoId: `${name}-${photo.photoId}` });

const READING: MethodStep[] = [
  step(Planner, 'planWalk', ({ site }, index) => walkAt(site, index), {
    given: 'two hours',
    didWork: ({ stops }) => stops.length,
  }),
  step(Planner, 'suggestStartTime', ({ site }, index) => ({
    walk: { ...walkAt(site, index), localStartTime: '' },
    date: DAY,
  })),
  step(Planner, 'solveRoute', ({ site }, index) => problemAt(site, index), {
    given: 'all spots',
    didWork: ({ visits }) => visits.length,
  }),
  step(Planner, 'listSpots', ofSite),
  step(Planner, 'listSightTimes', () => ({ siteId, date: DAY })),
  step(Sights, 'listSights', ofSite),
  step(Grounds, 'getGround', ofSite),
  step(Guides, 'getGuide', ofSite),
  step(
    Profiling,
    'matchTaste',
    ({ site }, index) => ({ siteId, userId: itemAt(site.photographers, index).userId }),
    {
      given: "a photographer's",
    },
  ),
  step(Profiling, 'listTopics', ofSite),
  step(Profiling, 'listSpotTopics', ofSite),
  step(Insights, 'getCharacter', ofSite),
  step(Insights, 'listHighlights', ofSite),
  step(Insights, 'compareAudiences', ofSite),
  step(Insights, 'getReport', ofSite),
  step(Insights, 'compareSites', () => ({ siteId, otherSiteId: siteId }), { given: 'the site with itself' }),
  step(Trips, 'getModelSummary', ofSite),
  step(Trips, 'listTrips', ofSite),
  step(Sites, 'getSite', ofSite),
  step(Sites, 'listSites', nothing),
  step(Photos, 'listPhotos', ofSite),
  step(Builds, 'getBuild', () => ({ siteId, version: 2 })),
  step(Builds, 'listBuilds', ofSite),
  step(Operations, 'listSiteStatuses', nothing),
  step(Operations, 'listDeadLetters', nothing, { didWork: ({ deadLetters }) => deadLetters.length }),
  step(Vision, 'listImages', ofSite, { didWork: ({ images }) => images.length }),
  step(Vision, 'getThumbnail', ({ photos, images }, index) => ({
    siteId,
    photoId: photos[index % images.length].photoId,
  })),
  step(Vision, 'describeImage', ({ images }, index) => ({ content: itemAt(images, index).content })),
  step(
    Vision,
    'findWords',
    ({ images }, index) => ({ siteId, version: 2, images: [itemAt(images, index).content] }),
    {
      given: 'of an image',
    },
  ),
  step(Vision, 'embedTexts', (_, index) => ({ texts: [`${index} old bridges`] })),
];

let temporaryVersion = 0;

const WRITING: MethodStep[] = [
  step(
    Photos,
    'importPhotos',
    ({ photos }, index) => ({ siteId, photos: photos.map((photo) => copyOf(photo, `batch-${index}`)) }),
    {
      given: `${BATCH_PHOTOS.toLocaleString('en')} new`,
      didWork: ({ storedCount }) => storedCount === BATCH_PHOTOS,
    },
  ),
  step(
    Photos,
    'tagPhotos',
    ({ photos }, index) => ({
      siteId,
      photos: photos.map(({ photoId }) => ({
        photoId,
        machineTags: [{ label: `concept ${index}`, score: 0.5 }],
      })),
    }),
    { given: BATCH_PHOTOS.toLocaleString('en'), didWork: ({ taggedCount }) => taggedCount === BATCH_PHOTOS },
  ),
  step(Feed, 'upsertPhoto', ({ photos }, index) => ({ photo: copyOf(photos[index], 'fed') }), {
    didWork: ({ storedCount }) => storedCount,
  }),
  step(Feed, 'deletePhoto', ({ photos }, index) => ({ photoId: copyOf(photos[index], 'fed').photoId }), {
    didWork: ({ siteIds }) => siteIds.length,
  }),
  step(
    Vision,
    'uploadImages',
    ({ photos, images }, index) => ({
      siteId,
      images: photos.slice(0, IMAGES_PER_UPLOAD).map((photo, place) => ({
        photoId: copyOf(photo, `batch-${index}`).photoId,
        // Bytes after a JPEG's end make it another file with the same pixels.
        content: Buffer.concat([images[place].content, Buffer.from(`${index}`)]),
      })),
    }),
    { given: `${IMAGES_PER_UPLOAD} new`, didWork: ({ images }) => images.every(({ imageId }) => imageId) },
  ),
  step(Guides, 'setOpeningHours', (_, index) => ({ siteId, openingHours: `06:00-22:${10 + index}` })),
  step(Guides, 'excludePhotos', (_, index) => ({ siteId, photoIds: [`${index}`], allowMissing: true })),
  step(Guides, 'editSpot', ({ spotIds }, index) => ({
    siteId,
    spotId: itemAt(spotIds, index),
    displayName: `Spot ${index}`,
  })),
  step(Sights, 'editSight', ({ sights }, index) => ({
    siteId,
    sightId: itemAt(sights, index).sightId,
    displayName: `Sight ${index}`,
  })),
  step(
    Sights,
    'mergeSights',
    ({ sights: [first, second] }) => ({ siteId, sightIds: [first.sightId, second.sightId] }),
    { isOnce: true },
  ),
  step(
    Sights,
    'splitSight',
    ({ sights: [first, second] }) => ({ siteId, sightId: first.sightId, spotIds: second.spotIds }),
    { isOnce: true },
  ),
  step(Guides, 'setWays', ({ ways }, index) => ({ siteId, ways: { ways: ways.slice(index) } }), {
    given: 'a grid of paths',
  }),
  step(
    Maps,
    'uploadPart',
    ({ ways }) => ({ siteId, uploadId: 'map', data: encode(SiteMap, { features: ways.map(featureOfWay) }) }),
    {
      given: 'the same grid',
    },
  ),
  step(Maps, 'setMap', () => ({ siteId, upload: { uploadId: 'map', partCount: 1 } }), {
    given: 'that part',
    isOnce: true,
  }),
  step(
    Maps,
    'uploadPart',
    ({ site }) => ({ siteId, uploadId: 'hill', data: encode(Elevation, slopeOver(site.bounds)) }),
    {
      given: 'a slope',
    },
  ),
  step(Maps, 'setElevation', () => ({ siteId, upload: { uploadId: 'hill', partCount: 1 } }), {
    given: 'that part',
    isOnce: true,
  }),
  step(
    Maps,
    'setLandmarks',
    ({ ways }, index) => ({
      siteId,
      landmarks: [{ name: `Landmark ${index}`, location: ways[0].points[0] }],
    }),
    {
      given: 'one',
    },
  ),
  step(Maps, 'getTile', () => ({ siteId })),
  step(Maps, 'searchMap', () => ({ siteId, query: 'street' })),
  step(
    Guides,
    'setEdits',
    ({ site }, index) => ({
      siteId,
      spotEdits: [{ spotId: 'edited', location: site.center, displayName: `Spot ${index}` }],
    }),
    { given: 'one' },
  ),
  step(Places, 'preparePlaces', ofSite, { given: 'already prepared' }),
  step(SiteCaches, 'refreshSite', ofSite),
  step(Builds, 'rollBackSite', (_, index) => ({ siteId, version: 1 + (index % 2) })),
  step(Builds, 'releaseSite', ofSite, { isOnce: true }),
  step(Operations, 'replayDeadLetters', (_, index) => ({ deadLetterIds: [`letter-${index}`] }), {
    given: 'one',
    didWork: ({ resolvedCount }) => resolvedCount,
  }),
  step(
    Operations,
    'discardDeadLetters',
    (_, index) => ({ deadLetterIds: [`letter-${DEAD_LETTER_COUNT - 1 - index}`] }),
    {
      given: 'one',
      didWork: ({ resolvedCount }) => resolvedCount,
    },
  ),
  step(Sites, 'updateSite', (_, index) => ({
    site: { siteId, displayName: `Site ${index}` },
    updateMask: ['display_name'],
  })),
  step(Sites, 'createSite', ({ site }, index) => ({
    site: { siteId: `empty-${index}`, area: { bounds: site.bounds } },
  })),
  step(Erasures, 'deleteSite', (_, index) => ({ siteId: `empty-${index}` }), { given: 'an empty one' }),
  step(Erasures, 'listErasures', nothing, { given: 'those deletions' }),
  step(Builds, 'createBuild', () => ({ siteId, options: { unpublished: true, temporary: true } }), {
    given: 'a temporary one',
    isOnce: true,
    didWork: ({ version }) => (temporaryVersion = version),
  }),
  step(Builds, 'keepBuild', () => ({ siteId, version: temporaryVersion }), {
    given: 'to drop it',
    isOnce: true,
  }),
  step(Builds, 'createBuild', ofSite, { given: 'until it has begun', isOnce: true }),
  step(Erasures, 'erasePhotographer', ({ userId }) => ({ userId }), {
    given: 'during that build',
    isOnce: true,
    didWork: ({ sites }) => sites.length,
  }),
];

const ofCopy = ({ copy }: MethodInputs): object => ({ siteId: 'copy', manifest: copy.manifest });
const batchFor =
  (owner: string) =>
  ({ copy }: MethodInputs): object => ({ siteId: 'copy', backupId: 'copy', batch: copy.batches[owner] });

const RESTORING: MethodStep[] = [
  step(Backups, 'exportSite', ofSite, { given: 'its first page' }),
  step(Backups, 'startRestore', ofCopy, { isOnce: true }),
  step(Backups, 'restoreBatch', batchFor('ingestion'), { given: '1,000 photos', isOnce: true }),
  step(ImageRestores, 'restoreBatch', batchFor('vision'), { given: 'links to images', isOnce: true }),
  step(PlaceRestores, 'restoreBatch', batchFor('places'), { given: 'a guide', isOnce: true }),
  step(Backups, 'finishRestore', ofCopy, { given: 'without a model', isOnce: true }),
  step(Erasures, 'deleteSite', () => ({ siteId: 'copy' }), { given: 'that copy', isOnce: true }),
];

export const METHODS = [...READING, ...RESTORING, ...WRITING];
