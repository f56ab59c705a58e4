// From a 500-pixel JPEG to stored embeddings on one core, beside the same recipe in Python and beside the
// paper's pass for each superpixel. All run the same ONNX file, that of FORAGE_VISION_MODEL if it is built in.
//
//   PYTHON=path/to/python npx tsx bench/vision/embed.ts      (pip install onnxruntime pillow scikit-image)
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { ImageStore } from '../../services/vision/src/images/image-store.ts';
import { builtInOnnx } from '../../services/vision/src/network/network.ts';
import { embedImage } from '../../services/vision/src/pixels/embed-image.ts';
import { halvedLab } from '../../services/vision/src/pixels/lab.ts';
import { findSuperpixels } from '../../services/vision/src/pixels/superpixels.ts';
import { makeThumbnail, squarePixels } from '../../services/vision/src/pixels/thumbnail.ts';
import { openScratchCatalog } from '../support/catalog.ts';
import { rounded, type Time, timed } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { loadNetwork, realPhotos, runPeer } from './support.ts';

const PHOTOS_PER_UPLOAD = 32;
const PER_PATCH_PHOTOS = 4;

const scratch = scratchFolder();
const [photos, network] = [await realPhotos(), await loadNetwork()];
const side = network.source.sidePixels;
const images = new ImageStore((await openScratchCatalog(scratch)).store);

async function onePass(batch: Buffer[]): Promise<void> {
  const jpegs = new Map<string, Buffer>();
  for (const photo of batch)
    jpegs.set(createHash('sha256').update(photo).digest('hex'), await makeThumbnail(photo));
  const links = [...jpegs.keys()].map((imageId) => ({
    siteId: 'site',
    photoId: imageId,
    imageId,
    source: 'site',
    failureReason: '',
    photographerHash: '0',
  }));
  await images.links.insertMany(links);
  await images.saveThumbnails(jpegs);
  for (const [imageId, jpeg] of jpegs)
    await images.saveResult(imageId, 'model', await embedImage(network, jpeg));
}

/** Each superpixel's bounding box, scaled up, goes through the network. Nothing is stored. */
async function passPerPatch(photo: Buffer): Promise<void> {
  const rgb = await squarePixels(photo, side);
  const image = halvedLab(rgb, side);
  const boxes = new Map<number, number[]>();
  findSuperpixels(image).forEach((label, pixel) => {
    const [x, y] = [2 * (pixel % image.side), 2 * Math.floor(pixel / image.side)];
    const [left, top, right, bottom] = boxes.get(label) ?? [x, y, x, y];
    boxes.set(label, [Math.min(left, x), top, Math.max(right, x + 2), Math.max(bottom, y + 2)]);
  });
  for (const [left, top, right, bottom] of boxes.values()) {
    const box = { left, top, width: right - left, height: bottom - top };
    const whole = sharp(rgb, { raw: { width: side, height: side, channels: 3 } });
    await network.run(
      await whole.extract(box).resize(side, side, { fit: 'fill', kernel: 'cubic' }).raw().toBuffer(),
    );
  }
}

for (const photo of photos.slice(0, 20)) await embedImage(network, photo);
const ours = await timed(async () => {
  for (let start = 0; start < photos.length; start += PHOTOS_PER_UPLOAD)
    await onePass(photos.slice(start, start + PHOTOS_PER_UPLOAD));
});
const square = await squarePixels(photos[0], side);
const networkAlone = await timed(async () => {
  for (let left = photos.length; left > 0; left--) await network.run(square);
});
const paper = await timed(async () => {
  for (const photo of photos.slice(0, PER_PATCH_PHOTOS)) await passPerPatch(photo);
});
writeFileSync(join(scratch, 'network.onnx'), builtInOnnx(network.source));
photos.forEach((photo, index) => writeFileSync(join(scratch, `${index}.jpg`), photo));
const [usual, lean] = ['usual', 'lean'].map((slic) => runPeer<Time>('embed.py', scratch, slic));

const line = ({ seconds, cpuSeconds }: Time, photoCount: number): object => ({
  'photos a second': rounded(photoCount / seconds),
  'photos a CPU second': rounded(photoCount / cpuSeconds),
  'CPU time against ours': rounded(cpuSeconds / photoCount / (ours.cpuSeconds / photos.length)),
});
console.log(`${photos.length} real photos, ${network.source.builtIn}.`);
console.table({
  forage: line(ours, photos.length),
  'the network alone': line(networkAlone, photos.length),
  "Python, SLIC's defaults": line(usual, photos.length),
  'Python, our SLIC shortcuts': line(lean, photos.length),
  'a pass for each patch': line(paper, PER_PATCH_PHOTOS),
});
