import type { Random } from '@forage/random';
import { THEMES } from './themes.ts';

const LOCAL_SHARE = 0.15;
const MIN_LOCAL_PHOTOS = 12;
const MAX_WALKER_PHOTOS = 150;
/** Each bulk uploader brings about this share of the site's photos. */
const BULK_SHARE = 0.04;
const MAX_BULK_PHOTOS = 900;

export interface SimulatedPhotographer {
  userId: string;
  /** A local comes in three or more separate months. A bulk uploader pins albums and does not walk. */
  kind: 'local' | 'tourist' | 'bulk';
  /** A share for each of `THEMES`. They sum to 1. */
  taste: number[];
  photoCount: number;
}

/** Photographers whose photos add up to exactly `photoCount`. Bulk uploaders come first. */
export function castPhotographers(
  random: Random,
  photoCount: number,
  bulkUploaderCount: number,
): SimulatedPhotographer[] {
  const photographers: SimulatedPhotographer[] = [];
  for (let remaining = photoCount; remaining > 0;) {
    const isLocal = random.next() < LOCAL_SHARE && remaining >= MIN_LOCAL_PHOTOS;
    const kind = photographers.length < bulkUploaderCount ? 'bulk' : isLocal ? 'local' : 'tourist';
    const count = Math.min(remaining, Math.ceil(drawPhotoCount(random, kind, photoCount)));
    photographers.push({
      userId: `user-${String(photographers.length + 1).padStart(6, '0')}`,
      kind,
      taste: drawTaste(random, kind),
      photoCount: count,
    });
    remaining -= count;
  }
  return photographers;
}

function drawPhotoCount(random: Random, kind: SimulatedPhotographer['kind'], sitePhotos: number): number {
  if (kind === 'bulk') return Math.min(MAX_BULK_PHOTOS, BULK_SHARE * sitePhotos) * random.between(0.8, 1.2);
  const count = Math.min(MAX_WALKER_PHOTOS, Math.exp(random.normal(Math.log(12), 0.8)));
  return kind === 'local' ? MIN_LOCAL_PHOTOS + count : count;
}

function drawTaste(random: Random, kind: SimulatedPhotographer['kind']): number[] {
  const weights = THEMES.map(({ favoredBy }): number => (favoredBy === kind ? 3 : 1));
  weights[random.weightedIndex(weights)] += 10;
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
