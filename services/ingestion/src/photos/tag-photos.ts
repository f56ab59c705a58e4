import { ImportSummary, type TagPhotosRequest, type Viewer } from '@forage/api';
import { sourcesMeant } from '@forage/catalog';
import type { Records } from '../records.ts';
import type { Sites } from '../sites/sites.ts';
import { checkBatchSize, sitesOfRequest } from './batch.ts';
import { mergePhoto } from './merge-photo.ts';
import { isUsableId, usableMachineTags } from './validate-photo.ts';

export async function tagPhotos(
  records: Records,
  sites: Sites,
  request: TagPhotosRequest,
  viewer: Viewer,
): Promise<ImportSummary> {
  const { photos, validateOnly } = request;
  checkBatchSize(photos);
  const tagsById = new Map(
    photos
      .filter(({ photoId }) => isUsableId(photoId))
      .map(({ photoId, machineTags }) => [photoId, usableMachineTags(machineTags)]),
  );
  const found = new Set<string>();
  for (const site of await sitesOfRequest(records, request.siteId, viewer)) {
    const untagged = new Set(tagsById.keys());
    for (const source of sourcesMeant(site, request.source)) {
      await records.storedPhotos.updateMany(
        Array.from(untagged, (photoId) => ({ siteId: site.siteId, photoId, source })),
        (stored) => {
          if (!stored) return undefined;
          found.add(stored.photoId);
          untagged.delete(stored.photoId);
          const tagged = mergePhoto(stored, { ...stored, machineTags: tagsById.get(stored.photoId)! });
          return validateOnly || tagged === stored ? undefined : tagged;
        },
        sites.changingPhotos(site.siteId),
      );
    }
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
