// Sites with real walks, and simulated ones.
import { readFileSync } from 'node:fs';
import { Photo, Site } from '@forage/api';
import { type Box, boxContains } from '@forage/geo';
import { simulateSite, type SiteOptions } from '@forage/simulator';
import {
  isPresent,
  LIVERPOOL_CENTER,
  LIVERPOOL_FILE,
  PIAZZA,
  PISA_FILE,
  sharedPath,
} from '../support/shared-data.ts';

const SAN_FRANCISCO_FILE = sharedPath('photos/san-francisco.csv');
const PISA: Box = { west: 10.37, south: 43.7, east: 10.43, north: 43.735 };
const SAN_FRANCISCO: Box = { west: -122.53, south: 37.7, east: -122.35, north: 37.84 };

export interface TestSite {
  site: Site;
  /** Empty when the site's file is missing. */
  photos: Photo[];
}

export const SITES: Record<string, () => TestSite> = {
  piazza: () => within(PIAZZA, 'Europe/Rome', pisaPhotos()),
  pisa: () => within(PISA, 'Europe/Rome', pisaPhotos()),
  'pisa-rest': () =>
    within(
      PISA,
      'Europe/Rome',
      pisaPhotos().filter(({ location }) => !boxContains(PIAZZA, location!)),
    ),
  liverpool: () => within(LIVERPOOL_CENTER, 'Europe/London', readPhotos(LIVERPOOL_FILE, [0, 1, 4, 2, 3])),
  'san-francisco': () =>
    within(SAN_FRANCISCO, 'America/Los_Angeles', readPhotos(SAN_FRANCISCO_FILE, [0, 1, 2, 3, 4])),
  'simulated-park': () => simulated({ seed: 11, photoCount: 5000, spotCount: 60 }),
  'simulated-square': () => simulated({ seed: 12, photoCount: 4000, spotCount: 40, spacingMeters: 45 }),
};

function pisaPhotos(): Photo[] {
  return readPhotos(PISA_FILE, [1, 0, 2, 4, 5]);
}

/** @param columns Those of the photo's id, its photographer, time, latitude and longitude. */
function readPhotos(file: string, columns: number[]): Photo[] {
  if (!isPresent(file)) return [];
  const [, ...lines] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  return lines.map((line) => {
    const cells = line.split(/[;,]/);
    const [photoId, userId, taken, latitude, longitude] = columns.map((column) => cells[column]);
    const location = { latitude: +latitude, longitude: +longitude };
    return Photo.create({ photoId, userId, location, takenTime: taken.replace(' ', 'T') });
  });
}

function simulated(options: SiteOptions): TestSite {
  const site = simulateSite(options);
  return within(site.bounds, 'Europe/London', [...site.photos()]);
}

function within(bounds: Box, timeZone: string, photos: Photo[]): TestSite {
  return {
    site: Site.create({ siteId: 'test', timeZone, area: { bounds } }),
    photos: photos.filter(({ location }) => boxContains(bounds, location!)),
  };
}
