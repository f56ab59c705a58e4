import type { Photo } from '@forage/api';

/**
 * The same text as the general `toJson` gives, which would be half the time of exporting a site. A field that is
 * undefined is left out.
 */
export function photoJson(photo: Photo): string {
  const { location, uploadTime, tags, machineTags } = photo;
  return JSON.stringify({
    photoId: photo.photoId || undefined,
    userId: photo.userId || undefined,
    location: location && {
      latitude: location.latitude || undefined,
      longitude: location.longitude || undefined,
    },
    takenTime: photo.takenTime || undefined,
    uploadTime: uploadTime?.toISOString().replace('.000Z', 'Z'),
    viewCount: photo.viewCount,
    likeCount: photo.likeCount,
    tags: tags.length > 0 ? tags : undefined,
    machineTags:
      machineTags.length > 0
        ? machineTags.map(({ label, score }) => ({ label: label || undefined, score: score || undefined }))
        : undefined,
    coarseLocation: photo.coarseLocation || undefined,
    title: photo.title || undefined,
    authorName: photo.authorName || undefined,
    license: photo.license || undefined,
    pageUrl: photo.pageUrl || undefined,
    imageUrl: photo.imageUrl || undefined,
    headingDegrees: photo.headingDegrees,
    source: photo.source || undefined,
  } satisfies Record<keyof Photo, unknown>);
}
