import { isDeepStrictEqual } from 'node:util';
import type { Photo } from '@forage/api';

const isUnset = (value: unknown): boolean =>
  value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

/** The stored photo with the values that a newer record brings. It is `stored` itself when nothing is new. */
export function mergePhoto(stored: Photo, newer: Photo): Photo {
  let merged = stored;
  for (const field of Object.keys(newer) as (keyof Photo)[]) {
    const value = newer[field];
    if (value === stored[field] || isUnset(value) || isDeepStrictEqual(value, stored[field])) continue;
    // A source that says nothing of accuracy does not make the same location exact.
    if (field === 'coarseLocation' && !value && isDeepStrictEqual(newer.location, stored.location)) continue;
    merged = { ...merged, [field]: value };
  }
  return merged;
}
