import {
  type FeaturedPhoto,
  seesEverything,
  type Spot,
  type Stop,
  type Viewer,
  type Walk,
} from '@forage/api';
import { disclosedPhotos } from '@forage/content';

/** With fewer, a spot's share of locals tells too much of the photographers who are credited there. */
const MIN_PHOTOGRAPHERS_FOR_AUDIENCES = 10;

/** Gives a spot or a stop its photos, and takes from it what the viewer may not know. */
export function disclose(place: Spot | Stop, photos: FeaturedPhoto[], viewer: Viewer): void {
  place.photos = disclosedPhotos(photos, viewer);
  if (seesEverything(viewer) || place.photographerCount >= MIN_PHOTOGRAPHERS_FOR_AUDIENCES) return;
  Object.assign(place, { localShare: undefined, localPopularity: undefined, touristPopularity: undefined });
}

export function everyStopOf({ stops, alternatives, laterDays }: Walk): Stop[] {
  return [...stops, ...[...alternatives, ...laterDays].flatMap(everyStopOf)];
}
