// What `forage photos` prints. It is read as proto3 JSON, so that every value comes back unchanged.
import { Photo } from '@forage/api';
import { parseJson } from '@forage/api/json';
import type { JsonObject } from '../text/json-items.ts';
import type { JsonLayout } from './json.ts';

export const forageExport: JsonLayout = {
  name: "Forage's own export",
  fits: (value) => 'photoId' in value && 'userId' in value && photoIn(value) !== undefined,
  recordOf(value, origin) {
    const photo = photoIn(value);
    if (!photo) return { ...origin, rejection: 'MALFORMED_RECORD' };
    return {
      ...origin,
      photoId: photo.photoId,
      location: photo.location,
      read: () => ({ photo, droppedFields: [] }),
    };
  },
};

function photoIn(value: JsonObject): Photo | undefined {
  try {
    return parseJson(Photo, JSON.stringify(value));
  } catch {
    return undefined;
  }
}
