import {
  Elevation,
  encode,
  GroundServiceDefinition as Grounds,
  GuideServiceDefinition as Guides,
  MapServiceDefinition as Maps,
  MAX_UPLOAD_PART_BYTES,
  PlacesServiceDefinition as Places,
  SightServiceDefinition as Sights,
} from '@forage/api';
import { slopeOver, tileAt } from '../../support/ground.ts';
import { SITE_ID as siteId } from '../inputs.ts';
import { itemAt, type MethodStep, ofSite, step } from './step.ts';

const partCountOf = (bytes: Buffer): number => Math.ceil(bytes.length / MAX_UPLOAD_PART_BYTES);

export const PLACES_READS: MethodStep[] = [
  step(Sights, 'listSights', ofSite),
  step(Grounds, 'getGround', ofSite),
  step(Guides, 'getGuide', ofSite),
  step(
    Maps,
    'getTile',
    ({ site }, index) => ({ siteId, ...tileAt(itemAt(site.spots, index).location, 13 + (index % 5)) }),
    {
      given: 'zoom 13 to 17',
      didWork: ({ data }) => data.length,
    },
  ),
  step(Maps, 'searchMap', ({ mapNames }, index) => ({ siteId, query: itemAt(mapNames, index) }), {
    didWork: ({ places }) => places.length,
  }),
  step(Places, 'preparePlaces', ofSite, { given: 'already prepared' }),
];

export const PLACES_WRITES: MethodStep[] = [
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
    isSlow: true,
  }),
  step(
    Maps,
    'uploadPart',
    ({ encodedMap }, index) => {
      const partIndex = index % partCountOf(encodedMap);
      const data = encodedMap.subarray(
        partIndex * MAX_UPLOAD_PART_BYTES,
        (partIndex + 1) * MAX_UPLOAD_PART_BYTES,
      );
      return { siteId, uploadId: 'map', partIndex, data };
    },
    { given: "of the site's map" },
  ),
  step(
    Maps,
    'setMap',
    ({ encodedMap }) => ({ siteId, upload: { uploadId: 'map', partCount: partCountOf(encodedMap) } }),
    { given: 'those parts', isOnce: true },
  ),
  step(
    Maps,
    'uploadPart',
    ({ site }) => ({ siteId, uploadId: 'hill', data: encode(Elevation, slopeOver(site.bounds)) }),
    { given: 'a slope' },
  ),
  step(Maps, 'setElevation', () => ({ siteId, upload: { uploadId: 'hill', partCount: 1 } }), {
    given: 'that part',
    isOnce: true,
  }),
  step(
    Maps,
    'setLandmarks',
    ({ site }, index) => ({ siteId, landmarks: [{ name: `Landmark ${index}`, location: site.center }] }),
    { given: 'one', isSlow: true },
  ),
  step(
    Guides,
    'setEdits',
    ({ site }, index) => ({
      siteId,
      spotEdits: [{ spotId: 'edited', location: site.center, displayName: `Spot ${index}` }],
    }),
    { given: 'one' },
  ),
];
