// What the commands and methods are given. All of it is simulated, and follows from the seed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BuildEvent,
  DeadLetter,
  encode,
  type Fields,
  type Photo,
  type PlanWalkRequest,
  type SolveRouteRequest,
  toDuration,
} from '@forage/api';
import { DEAD_LETTERS_WAITING } from '@forage/catalog/tables/ingestion';
import { distanceMeters } from '@forage/geo';
import { BUILD_EVENTS, Collection, PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { Random } from '@forage/random';
import { type SimulatedSite, simulateSite, writeCsv } from '@forage/simulator';
import sharp from 'sharp';
import { type MapInputs, writeMapInputs } from './map-inputs.ts';

interface Size {
  photoCount: number;
  spotCount: number;
  imageCount: number;
  /** Between the paths of its map. */
  blockMeters: number;
}

export const SIZES: Record<string, Size> = {
  small: { photoCount: 6000, spotCount: 25, imageCount: 20, blockMeters: 25 },
  large: { photoCount: 128_000, spotCount: 265, imageCount: 50, blockMeters: 25 },
  tenfold: { photoCount: 1_280_000, spotCount: 265, imageCount: 500, blockMeters: 8 },
};

export const SITE_ID = 'bench';
export const DAY = '2027-05-01';
export const WALK_SECONDS = 7200;
export const BATCH_REQUESTS = 100;
export const BATCH_PHOTOS = 1000;
export const DEAD_LETTER_COUNT = 100;

export interface Inputs extends MapInputs {
  site: SimulatedSite;
  /** The site's first. The first of these have the images. */
  photos: Photo[];
  /** Someone who walked the site, unlike its first photographers, who upload in bulk. */
  userId: string;
  images: { path: string; content: Buffer }[];
  /** The data folder, which at first holds only dead letters. */
  data: string;
  paths: Record<'folder' | 'photos' | 'imagedPhotos' | 'images' | 'walks' | 'problems', string>;
}

export async function writeInputs(folder: string, size: Size, seed: number): Promise<Inputs> {
  const site = simulateSite({ seed, photoCount: size.photoCount, spotCount: size.spotCount });
  const paths = {
    folder,
    photos: join(folder, 'photos.csv'),
    imagedPhotos: join(folder, 'imaged.csv'),
    images: join(folder, 'images'),
    walks: join(folder, 'walks.jsonl'),
    problems: join(folder, 'problems.jsonl'),
  };
  await writeCsv(paths.photos, site.photos());
  const photos: Photo[] = [];
  for (const photo of site.photos()) if (photos.push(photo) === BATCH_PHOTOS) break;

  const imaged = photos.slice(0, size.imageCount);
  await writeCsv(paths.imagedPhotos, imaged);
  mkdirSync(paths.images);
  const random = new Random(seed);
  const images: Inputs['images'] = [];
  for (const { photoId } of imaged)
    images.push({ path: join(paths.images, `${photoId}.jpg`), content: await blotches(random) });
  for (const { path, content } of images) writeFileSync(path, content);

  writeLines(paths.walks, (index) => ({ ...walkAt(site, index), duration: `${WALK_SECONDS}s` }));
  writeLines(paths.problems, (index) => problemAt(site, index));

  const data = join(folder, 'data');
  await storeDeadLetters(data);
  const { userId } = site.photographers.find(({ kind }) => kind === 'local')!;
  return { site, photos, userId, images, data, paths, ...writeMapInputs(folder, site, size.blockMeters) };
}

/** Each index gives another start and hour. */
export function walkAt({ spots }: SimulatedSite, index: number): Fields<PlanWalkRequest> {
  return {
    siteId: SITE_ID,
    start: spots[index % spots.length].location,
    localStartTime: `${DAY}T${10 + (index % 8)}:00`,
    duration: toDuration(WALK_SECONDS),
  };
}

/** A walk among all of the site's spots, as a plain orienteering problem. */
export function problemAt(
  { spots, walkingMetersPerSecond }: SimulatedSite,
  index: number,
): Fields<SolveRouteRequest> {
  return {
    places: spots.map(({ popularity, typicalStaySeconds }) => ({
      prize: popularity,
      minStaySeconds: typicalStaySeconds,
    })),
    travelSeconds: spots.flatMap((from) =>
      spots.map((to) => Math.ceil(distanceMeters(from.location, to.location) / walkingMetersPerSecond)),
    ),
    startPlace: index % spots.length,
    budgetSeconds: WALK_SECONDS,
  };
}

/** A JPEG of about the pixels and bytes of a photo that Flickr serves at 500 pixels. */
function blotches(random: Random): Promise<Buffer> {
  const raw = { width: 80, height: 60, channels: 3 } as const;
  const pixels = Uint8Array.from({ length: raw.width * raw.height * raw.channels }, () => random.index(256));
  return sharp(pixels, { raw }).resize(500, 375).jpeg({ quality: 90 }).toBuffer();
}

function writeLines(path: string, requestAt: (index: number) => object): void {
  const lines = Array.from({ length: BATCH_REQUESTS }, (_, index) => JSON.stringify(requestAt(index)));
  writeFileSync(path, lines.join('\n'));
}

/** No call makes one, so they are written as ingestion would keep them. */
async function storeDeadLetters(data: string): Promise<void> {
  const store = await openStore(readConfig(PLATFORM_SETTINGS, { data }, {}));
  await store.declare([DEAD_LETTERS_WAITING]);
  const ids = Array.from({ length: DEAD_LETTER_COUNT }, (_, index) => `letter-${index}`);
  await new Collection(store, DEAD_LETTERS_WAITING).insertMany(
    ids.map((deadLetterId) =>
      DeadLetter.create({
        deadLetterId,
        topic: BUILD_EVENTS.name,
        group: 'publisher',
        key: SITE_ID,
        payload: encode(BuildEvent, { siteId: SITE_ID, version: 1 }),
        failure: { code: 'INTERNAL', reason: 'INTERNAL' },
        createTime: new Date(),
      }),
    ),
  );
  await store.close();
}
