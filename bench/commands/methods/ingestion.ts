import {
  BuildServiceDefinition as Builds,
  ErasureServiceDefinition as Erasures,
  FeedServiceDefinition as Feed,
  OperationsServiceDefinition as Operations,
  PhotoServiceDefinition as Photos,
  SiteServiceDefinition as Sites,
} from '@forage/api';
import { BATCH_PHOTOS, DEAD_LETTER_COUNT, SITE_ID as siteId } from '../inputs.ts';
import { copyOf, type MethodStep, nothing, ofSite, step } from './step.ts';

export const INGESTION_READS: MethodStep[] = [
  step(Sites, 'getSite', ofSite),
  step(Sites, 'listSites', nothing),
  step(Photos, 'listPhotos', ofSite),
  step(Builds, 'getBuild', () => ({ siteId, version: 2 })),
  step(Builds, 'listBuilds', ofSite),
  step(Operations, 'listSiteStatuses', nothing),
  step(Operations, 'listDeadLetters', nothing, { didWork: ({ deadLetters }) => deadLetters.length }),
];

export const PHOTO_WRITES: MethodStep[] = [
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
];

let temporaryVersion = 0;

/** They end with a build under way. */
export const SITE_WRITES: MethodStep[] = [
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
