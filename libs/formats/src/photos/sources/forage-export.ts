// What `forage photos` prints. It is read as proto3 JSON, so that every value comes back unchanged.
import { Photo } from '@forage/api';
import { parseJson } from '@forage/api/json';
import { type JsonObject, objectOf } from '../../text/json-items.ts';
import type { JsonLayout } from '../record.ts';

const EMPTY: JsonObject = { ...Photo.create() };

export const forageExport: JsonLayout = {
  name: "Forage's own export",
  fits: (value) => 'photoId' in value && 'userId' in value && photoIn(value) !== undefined,
  recordOf(value, origin, { source }) {
    const photo = plainPhoto(value) ?? photoIn(value);
    if (!photo) return { ...origin, rejection: 'MALFORMED_RECORD' };
    // Proto3 JSON reads null as 0, but whoever writes a null coordinate means that there is none.
    const hasLocation = !Object.values(objectOf(value.location) ?? {}).includes(null);
    return {
      ...origin,
      source,
      photoId: photo.photoId,
      location: hasLocation ? photo.location : undefined,
      read: () => ({ photo, droppedFields: [] }),
    };
  },
};

/** The usual record, read several times faster than a proto3 JSON parser does. Undefined for any other. */
function plainPhoto(value: JsonObject): Photo | undefined {
  for (const field in value) if (!isPlain(field, value[field])) return undefined;
  const uploadTime = value.uploadTime ? new Date(value.uploadTime as string) : undefined;
  return Photo.create({ ...value, uploadTime });
}

function isPlain(field: string, value: unknown): boolean {
  switch (field) {
    case 'location':
      return Number.isFinite(objectOf(value)?.latitude) && Number.isFinite(objectOf(value)?.longitude);
    case 'uploadTime':
      return typeof value === 'string' && value.endsWith('Z') && Date.parse(value) > 0;
    case 'viewCount':
    case 'likeCount':
      return typeof value === 'number' && value === value >>> 0;
    case 'headingDegrees':
      return typeof value === 'number';
    case 'tags':
      return Array.isArray(value) && value.every((tag) => typeof tag === 'string');
    case 'machineTags':
      return (
        Array.isArray(value) &&
        value.map(objectOf).every((tag) => typeof tag?.label === 'string' && typeof tag.score === 'number')
      );
    default:
      return (
        (typeof value === 'string' || typeof value === 'boolean') && typeof value === typeof EMPTY[field]
      );
  }
}

function photoIn(value: JsonObject): Photo | undefined {
  try {
    return parseJson(Photo, JSON.stringify(value));
  } catch {
    return undefined;
  }
}
