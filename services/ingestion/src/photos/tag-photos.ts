import { ImportSummary, type TagPhotosRequest } from '@forage/api';
import { type Catalog, photoKey } from '@forage/platform';
import type { Sites } from '../sites/sites.ts';
import { checkBatchSize, sitesOfRequest } from './batch.ts';
import { mergePhoto } from './merge-photo.ts';
import { isUsableId, usableMachineTags } from './validate-photo.ts';

export async function tagPhotos(
  catalog: Catalog,
  sites: Sites,
  request: TagPhotosRequest,
): Promise<ImportSummary> {
  const { photos, validateOnly } = request;
  checkBatchSize(photos);
  const tagsById = new Map(
    photos
      .filter(({ photoId }) => isUsableId(photoId))
      .map(({ photoId, machineTags }) => [photoId, usableMachineTags(machineTags)]),
  );
  const found = new Set<string>();
  for (const { siteId } of await sitesOfRequest(catalog, request.siteId)) {
    const keys = [...tagsById.keys()].map((photoId) => photoKey(siteId, photoId));
    await catalog.photos.updateMany(
      keys,
      (stored) => {
        if (!stored) return undefined;
        found.add(stored.photoId);
        const tagged = mergePhoto(stored, { ...stored, machineTags: tagsById.get(stored.photoId)! });
        return validateOnly || tagged === stored ? undefined : tagged;
      },
      sites.changingPhotos(siteId),
    );
  }

  const tagged = photos.filter(({ photoId }) => found.has(photoId));
  const invalid = tagged.filter(
    ({ photoId, machineTags }) => tagsById.get(photoId)!.length < machineTags.length,
  );
  return ImportSummary.create({
    taggedCount: tagged.length,
    unmatchedCount: photos.length - tagged.length,
    droppedFields: invalid.length > 0 ? { INVALID_TAGS: invalid.length } : {},
  });
}
