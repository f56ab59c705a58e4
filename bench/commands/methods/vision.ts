import { VisionServiceDefinition as Vision } from '@forage/api';
import { SITE_ID as siteId } from '../inputs.ts';
import { copyOf, itemAt, type MethodStep, ofSite, step } from './step.ts';

const IMAGES_PER_UPLOAD = 4;

export const VISION_READS: MethodStep[] = [
  step(Vision, 'listImages', ofSite, { didWork: ({ images }) => images.length }),
  step(Vision, 'getThumbnail', ({ photos, images }, index) => ({
    siteId,
    photoId: photos[index % images.length].photoId,
  })),
  step(Vision, 'describeImage', ({ images }, index) => ({ content: itemAt(images, index).content })),
  step(
    Vision,
    'findWords',
    ({ images }, index) => ({ siteId, version: 2, images: [itemAt(images, index).content] }),
    {
      given: 'of an image',
    },
  ),
  step(Vision, 'embedTexts', (_, index) => ({ texts: [`${index} old bridges`] })),
];

/** For the photos that `PHOTO_WRITES` stored. */
export const VISION_WRITES: MethodStep[] = [
  step(
    Vision,
    'uploadImages',
    ({ photos, images }, index) => ({
      siteId,
      images: photos.slice(0, IMAGES_PER_UPLOAD).map((photo, place) => ({
        photoId: copyOf(photo, `batch-${index}`).photoId,
        // Bytes after a JPEG's end make it another file with the same pixels.
        content: Buffer.concat([images[place].content, Buffer.from(`${index}`)]),
      })),
    }),
    { given: `${IMAGES_PER_UPLOAD} new`, didWork: ({ images }) => images.every(({ imageId }) => imageId) },
  ),
];
