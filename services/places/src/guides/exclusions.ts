import { type ExcludePhotosRequest, ForageError, invalidArgument, type Site } from '@forage/api';
import type { Catalog } from '@forage/catalog';

const MAX_EXCLUDED = 1000;
const MAX_ID_BYTES = 256;

/** A mistyped id would otherwise seem to have worked. */
export async function checkExclusions(
  { photoIds, allowMissing }: ExcludePhotosRequest,
  site: Site,
  catalog: Catalog,
): Promise<void> {
  if (photoIds.length > MAX_EXCLUDED) throw tooMany();
  if (photoIds.some((photoId) => !/^\P{Cc}+$/u.test(photoId) || Buffer.byteLength(photoId) > MAX_ID_BYTES))
    throw invalidArgument('photo_ids', 'INVALID_PHOTO_ID', `Give ids of 1 to ${MAX_ID_BYTES} bytes of text.`);
  const missing = allowMissing ? -1 : (await catalog.photos.named(site, '', photoIds)).indexOf(undefined);
  if (missing < 0) return;
  const message = `Site "${site.siteId}" has no photo "${photoIds[missing]}".`;
  throw new ForageError('NOT_FOUND', 'PHOTO_NOT_FOUND', message, 'photo_ids');
}

export function withExclusions(
  stored: string[],
  { photoIds, includedPhotoIds }: ExcludePhotosRequest,
): string[] {
  const included = new Set(includedPhotoIds);
  const excluded = new Set([...stored.filter((photoId) => !included.has(photoId)), ...photoIds]);
  if (excluded.size > MAX_EXCLUDED) throw tooMany();
  return [...excluded].sort();
}

function tooMany(): ForageError {
  const message = `Exclude at most ${MAX_EXCLUDED} photos of a site, and delete the others.`;
  return invalidArgument('photo_ids', 'TOO_MANY_EXCLUSIONS', message);
}
