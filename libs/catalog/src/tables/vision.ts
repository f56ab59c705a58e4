// The tables that vision alone writes.
import { ImageConcepts, ImagePatches, PhotoImage, Thumbnail } from '@forage/api';
import { defineTable, type DocumentOf } from '@forage/platform';

/** Ties a photo to its image. An image is kept for as long as a photo is tied to it. */
export const PHOTO_IMAGES = defineTable({
  name: 'photo_images',
  message: PhotoImage,
  fields: { siteId: '', photographerHash: '' },
  key: ['siteId', 'photoId', 'source'],
  indexes: [['imageId'], ['photographerHash']],
  isSharded: true,
});
export type PhotoImageRecord = DocumentOf<typeof PHOTO_IMAGES>;

/** Rises when a site's photos get new pixels, so that the next build does not join one that lacks them. */
export const IMAGE_REVISIONS = defineTable({
  name: 'image_revisions',
  fields: { siteId: '', revision: 0 },
  key: ['siteId'],
});

export const THUMBNAILS = defineTable({
  name: 'thumbnails',
  message: Thumbnail,
  fields: { imageId: '' },
  key: ['imageId'],
  blob: 'jpeg',
  isSharded: true,
});

export const IMAGE_CONCEPTS = defineTable({
  name: 'image_concepts',
  message: ImageConcepts,
  fields: { imageId: '', modelId: '' },
  key: ['imageId', 'modelId'],
  isSharded: true,
});

export const IMAGE_PATCHES = defineTable({
  name: 'image_patches',
  message: ImagePatches,
  fields: { imageId: '', modelId: '' },
  key: ['imageId', 'modelId'],
  blob: 'embeddings',
  isSharded: true,
});
