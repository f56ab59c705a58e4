import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { makeThumbnail, squarePixels } from '../src/pixels/thumbnail.ts';
import { paint } from './support.ts';

const plain = (background, channels = 3) =>
  sharp({ create: { width: 800, height: 400, channels, background } });
const near = (color) => color.map((byte) => expect.closeTo(byte, -1.5));

test('a thumbnail is upright and small, and carries no metadata', async () => {
  const redOnTheLeft = paint(800, (x) => (x < 400 ? [255, 0, 0] : [0, 0, 255]));
  const file = await sharp(redOnTheLeft, { raw: { width: 800, height: 800, channels: 3 } })
    .resize(800, 400)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Ann' }, IFD3: { GPSLatitude: '43/1 0/1 0/1' } })
    .jpeg()
    .toBuffer();
  const thumbnail = await makeThumbnail(file);
  const { width, height, exif, xmp, iptc, icc } = await sharp(thumbnail).metadata();
  expect([width, height, exif ?? xmp ?? iptc ?? icc]).toEqual([160, 320, undefined]);
  const pixels = await squarePixels(thumbnail, 32);
  expect([...pixels.subarray(93, 96), ...pixels.subarray(-96, -93)]).toEqual(near([255, 0, 0, 0, 0, 255]));
});

test.each([
  ['grey', plain('#808080').toColorspace('b-w').jpeg(), [128, 128, 128]],
  ['CMYK', plain('#a06050').toColorspace('cmyk').jpeg(), [160, 96, 80]],
  ['transparent', plain('#ff000000', 4).png(), [255, 255, 255]],
  ['16-bit', plain('#2080c0').toColorspace('rgb16').png(), [32, 128, 192]],
  ['WebP', plain('#2080c0').webp(), [32, 128, 192]],
])('a %s image reaches the network as RGB', async (_, image, color) => {
  const pixels = await squarePixels(await makeThumbnail(await image.toBuffer()), 32);
  expect(pixels).toHaveLength(3 * 32 * 32);
  expect([...pixels.subarray(0, 3)]).toEqual(near(color));
});

const cutShort = async (image) => {
  const file = await image.toBuffer();
  return file.subarray(0, file.length >> 1);
};

async function hugePng() {
  const file = await plain('red').png().toBuffer();
  file.writeUInt32BE(20_000, 16);
  file.writeUInt32BE(20_000, 20);
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  return file;
}

test.each([
  ['an empty file', () => Buffer.alloc(0), 'IMAGE_UNREADABLE'],
  ['half a JPEG', () => cutShort(plain('red').jpeg()), 'IMAGE_UNREADABLE'],
  ['half a PNG', () => cutShort(plain('red').png()), 'IMAGE_UNREADABLE'],
  [
    'a drawing',
    () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    'IMAGE_UNREADABLE',
  ],
  ['400 megapixels', hugePng, 'IMAGE_TOO_LARGE'],
  ['31 MiB', () => Buffer.alloc(31 * 2 ** 20), 'IMAGE_TOO_LARGE'],
])('%s is refused', async (_, file, reason) => {
  await expect(makeThumbnail(await file())).rejects.toMatchObject({ reason });
});
