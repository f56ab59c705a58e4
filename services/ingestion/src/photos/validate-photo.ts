import type { Concept, Photo } from '@forage/api';
import { isSource } from '@forage/catalog';
import { usableLocation } from '@forage/formats/location';

const MAX_ID_BYTES = 256;
/** Nearly every id, which needs no counting of bytes. */
const PLAIN_ID = new RegExp(`^[ -~]{0,${MAX_ID_BYTES}}$`);
const MAX_TAGS = 500;
const MAX_TAG_LENGTH = 256;
const MAX_TEXT_LENGTH = 2048;
const TEXT_FIELDS = ['title', 'authorName', 'license', 'pageUrl', 'imageUrl'] as const;

/**
 * Mends a photo in place, since a bad optional field loses only itself. Returns why fields were left out, or else the
 * reason to reject it.
 */
export function validatePhoto(photo: Photo): string[] | string {
  const location = usableLocation(photo.location);
  if (typeof location === 'string') return location;
  if (!photo.photoId) return 'NO_PHOTO_ID';
  if (!photo.userId) return 'NO_USER';
  if (!isUsableId(photo.photoId) || !isUsableId(photo.userId)) return 'INVALID_ID';
  photo.source = photo.source.toLowerCase();
  if (photo.source && !isSource(photo.source)) return 'INVALID_SOURCE';
  photo.location = location;

  const droppedFields = dropOversizedFields(photo);
  if (photo.uploadTime && !(photo.uploadTime.getTime() > 0 && photo.uploadTime.getUTCFullYear() <= 9999)) {
    photo.uploadTime = undefined;
    droppedFields.push('UPLOAD_TIME_IMPOSSIBLE');
  }
  if (photo.headingDegrees !== undefined && !(photo.headingDegrees >= 0 && photo.headingDegrees <= 360)) {
    photo.headingDegrees = undefined;
    droppedFields.push('HEADING_IMPOSSIBLE');
  }
  return droppedFields;
}

export function isUsableId(id: string): boolean {
  return PLAIN_ID.test(id) || (Buffer.byteLength(id) <= MAX_ID_BYTES && !/\p{Cc}/u.test(id));
}

function dropOversizedFields(photo: Photo): string[] {
  const dropped: string[] = [];
  for (const field of TEXT_FIELDS) {
    if (photo[field].length <= MAX_TEXT_LENGTH) continue;
    photo[field] = '';
    dropped.push('TEXT_TOO_LONG');
  }
  const tagCount = photo.tags.length + photo.machineTags.length;
  photo.tags = usable(photo.tags, isUsableTag);
  photo.machineTags = usableMachineTags(photo.machineTags);
  if (photo.tags.length + photo.machineTags.length < tagCount) dropped.push('INVALID_TAGS');
  return dropped;
}

export function usableMachineTags(concepts: Concept[]): Concept[] {
  return usable(concepts, ({ label, score }) => isUsableTag(label) && score >= 0 && score <= 1);
}

function usable<Tag>(tags: Tag[], isUsable: (tag: Tag) => boolean): Tag[] {
  return tags.length <= MAX_TAGS && tags.every(isUsable) ? tags : tags.filter(isUsable).slice(0, MAX_TAGS);
}

function isUsableTag(label: string): boolean {
  return label.length > 0 && label.length <= MAX_TAG_LENGTH;
}
