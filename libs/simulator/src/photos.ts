// Dresses shots as the photos that a sharing site would list.
import { type Concept, Photo } from '@forage/api';
import type { LocalFrame } from '@forage/geo';
import type { Random } from '@forage/random';
import { formatIsoTime } from '@forage/time';
import type { SimulatedPhotographer } from './photographers.ts';
import type { SimulatedSpot } from './spots.ts';
import { GENERIC_TAGS } from './themes.ts';
import { type Grounds, shotsOf } from './trips.ts';

/** The one tag that every bulk uploader pastes on all their photos. */
const PASTED_TAG = 'myholiday';

/** A photo with the truth behind it. */
export interface LabeledPhoto {
  photo: Photo;
  /** An index into the site's spots, or -1 for a stray photo. */
  spot: number;
}

export interface Scene extends Grounds {
  frame: LocalFrame;
  photographers: SimulatedPhotographer[];
  machineTags: boolean;
}

export function* photosOf(random: Random, scene: Scene): Generator<LabeledPhoto> {
  let serial = 0;
  for (const photographer of scene.photographers) {
    const habitualTag = GENERIC_TAGS[random.index(GENERIC_TAGS.length)];
    const followers = Math.exp(random.normal(0, 0.7));
    for (const { spot, eastMeters, northMeters, wallSeconds } of shotsOf(random, scene, photographer)) {
      const subject: SimulatedSpot | undefined = scene.spots[spot];
      const seen = subject?.tags.filter((_, rank) => random.next() < 0.8 / (1 + rank)) ?? [];
      const typicalViews = followers * (20 + 300 * (subject?.popularity ?? 0));
      const viewCount = Math.round(typicalViews * Math.exp(random.normal(0, 0.8)));
      const { latitude, longitude } = scene.frame.pointAt(eastMeters, northMeters);

      const photo = Photo.create();
      photo.photoId = `photo-${String(++serial).padStart(9, '0')}`;
      photo.userId = photographer.userId;
      photo.location = { latitude: toMicrodegree(latitude), longitude: toMicrodegree(longitude) };
      photo.takenTime = formatIsoTime({ wallSeconds, hasTimeOfDay: true });
      photo.viewCount = viewCount;
      photo.likeCount = Math.floor(viewCount * random.between(0, 0.05));
      photo.tags = photographer.kind === 'bulk' ? [PASTED_TAG] : [...seen, habitualTag];
      if (scene.machineTags) photo.machineTags = conceptsOf(seen);
      yield { photo, spot };
    }
  }
}

function conceptsOf(seen: string[]): Concept[] {
  return ['outdoor', ...seen].map((label, rank) => ({ label, score: 1 - rank / 8 }));
}

function toMicrodegree(degrees: number): number {
  return Math.round(degrees * 1e6) / 1e6;
}
