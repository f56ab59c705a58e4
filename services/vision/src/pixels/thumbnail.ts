import { ForageError } from '@forage/api';
import sharp, { type Sharp } from 'sharp';

const MAX_IMAGE_BYTES = 30 * 2 ** 20;
const MAX_PIXELS = 120e6;
const THUMBNAIL_SIDE_PIXELS = 320;
const JPEG_QUALITY = 85;

// Images come from anyone, so only the decoders of the stated formats ever see them.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['Jpeg', 'Png', 'Webp', 'Heif'].map((format) => `VipsForeignLoad${format}Buffer`),
});
sharp.concurrency(1);
sharp.cache(false);

/** The small copy of an image file: upright, sRGB, on white, and without metadata. */
export async function makeThumbnail(file: Uint8Array): Promise<Buffer> {
  if (file.length > MAX_IMAGE_BYTES) throw tooLarge();
  try {
    return await (
      await open(file)
    )
      .resize(THUMBNAIL_SIDE_PIXELS, THUMBNAIL_SIDE_PIXELS, {
        fit: 'inside',
        withoutEnlargement: true,
        kernel: 'cubic',
      })
      .flatten({ background: 'white' })
      .jpeg({ quality: JPEG_QUALITY, optimiseCoding: false })
      .toBuffer();
  } catch (error) {
    if (error instanceof ForageError) throw error;
    const message = 'The image cannot be read; give a whole JPEG, PNG, WebP or HEIC file.';
    throw new ForageError('INVALID_ARGUMENT', 'IMAGE_UNREADABLE', message);
  }
}

/** The whole of a thumbnail, stretched to a square of three bytes a pixel. */
export function squarePixels(jpeg: Uint8Array, sidePixels: number): Promise<Buffer> {
  return sharp(jpeg).resize(sidePixels, sidePixels, { fit: 'fill', kernel: 'cubic' }).raw().toBuffer();
}

async function open(file: Uint8Array): Promise<Sharp> {
  // Cameras write many files that draw a warning and are whole all the same.
  const image = sharp(file, { autoOrient: true, failOn: 'truncated', limitInputPixels: false });
  const { width, height, compression } = await image.metadata();
  if (width * height > MAX_PIXELS) throw tooLarge();
  if (compression !== 'hevc') return image;
  const { default: decodeHeic } = await import('heic-decode');
  const { data, ...size } = await decodeHeic({ buffer: file });
  return sharp(data, { raw: { ...size, channels: 4 } });
}

function tooLarge(): ForageError {
  const message = `The image is too large; scale it to at most ${MAX_IMAGE_BYTES / 2 ** 20} MiB and ${MAX_PIXELS / 1e6} megapixels.`;
  return new ForageError('INVALID_ARGUMENT', 'IMAGE_TOO_LARGE', message);
}
