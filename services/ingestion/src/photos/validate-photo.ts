import type { Photo } from '@forage/api';
import { isOnEarth, type Point } from '@forage/geo';
import type { IsoTime } from '@forage/time';
import { believableTime } from './capture-time.ts';

const MAX_ID_BYTES = 256;
const MAX_TAGS = 500;
const MAX_TAG_LENGTH = 256;
const MAX_TEXT_LENGTH = 2048;
const TEXT_FIELDS = ['title', 'authorName', 'license', 'pageUrl', 'imageUrl'] as const;
/** A coordinate this little past its range is a rounding error. */
const ROUNDING_DEGREES = 0.001;

export interface ValidPhoto {
  photo: Photo;
  location: Point;
  taken: IsoTime | undefined;
  /** Why optional fields were left out. */
  droppedFields: string[];
}

/** Mends a photo in place, or returns the reason to reject it. A bad optional field loses only itself. */
export function validatePhoto(photo: Photo): ValidPhoto | string {
  const location = usableLocation(photo.location);
  if (typeof location === 'string') return location;
  if (!photo.photoId) return 'NO_PHOTO_ID';
  if (!photo.userId) return 'NO_USER';
  if (!isUsableId(photo.photoId) || !isUsableId(photo.userId)) return 'INVALID_ID';
  photo.location = location;

  const droppedFields = dropOversizedFields(photo);
  if (photo.uploadTime && !(photo.uploadTime.getTime() > 0 && photo.uploadTime.getUTCFullYear() <= 9999)) {
    photo.uploadTime = undefined;
    droppedFields.push('UPLOAD_TIME_IMPOSSIBLE');
  }
  const time = photo.takenTime ? believableTime(photo.takenTime, photo.uploadTime) : undefined;
  if (typeof time === 'string') droppedFields.push(time);
  return { photo, location, taken: typeof time === 'string' ? undefined : time, droppedFields };
}

function usableLocation(given: Point | undefined): Point | string {
  if (!given || Number.isNaN(given.latitude + given.longitude)) return 'NO_LOCATION';
  // Cameras write (0, 0) without a fix, and YFCC100M (-1, -1).
  if (given.latitude === given.longitude && (given.latitude === 0 || given.latitude === -1))
    return 'NO_LOCATION';
  const location = {
    latitude: clampRounding(given.latitude, 90),
    longitude: clampRounding(given.longitude, 180),
  };
  return isOnEarth(location) ? location : 'LOCATION_OUT_OF_RANGE';
}

function clampRounding(degrees: number, limit: number): number {
  const excess = Math.abs(degrees) - limit;
  return excess > 0 && excess <= ROUNDING_DEGREES ? Math.sign(degrees) * limit : degrees;
}

function isUsableId(id: string): boolean {
  return Buffer.byteLength(id) <= MAX_ID_BYTES && !/\p{Cc}/u.test(id);
}

function dropOversizedFields(photo: Photo): string[] {
  const dropped: string[] = [];
  for (const field of TEXT_FIELDS) {
    if (photo[field].length <= MAX_TEXT_LENGTH) continue;
    photo[field] = '';
    dropped.push('TEXT_TOO_LONG');
  }
  const tagCount = photo.tags.length + photo.machineTags.length;
  if (tagCount === 0) return dropped;
  const fits = (label: string): boolean => label.length > 0 && label.length <= MAX_TAG_LENGTH;
  photo.tags = photo.tags.filter(fits).slice(0, MAX_TAGS);
  photo.machineTags = photo.machineTags
    .filter(({ label, score }) => fits(label) && score >= 0 && score <= 1)
    .slice(0, MAX_TAGS);
  if (photo.tags.length + photo.machineTags.length < tagCount) dropped.push('INVALID_TAGS');
  return dropped;
}
