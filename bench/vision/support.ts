import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@forage/random';
import sharp from 'sharp';
import { findModel } from '../../services/vision/src/network/models.ts';
import { Network } from '../../services/vision/src/network/network.ts';
import { embedImage } from '../../services/vision/src/pixels/embed-image.ts';
import { makeThumbnail } from '../../services/vision/src/pixels/thumbnail.ts';
import { readVisionSettings } from '../../services/vision/src/settings.ts';
import { ONE_THREAD, runPython } from '../support/python.ts';
import { isPresent, sharedPath } from '../support/shared-data.ts';

const IMAGES = sharedPath('images');

/** The real photos, as JPEGs of 500 pixels on their longer side. */
export async function realPhotos(): Promise<Buffer[]> {
  if (!isPresent(IMAGES)) process.exit();
  const names = readdirSync(IMAGES, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.jpg$/i.test(name),
  );
  const photos: Buffer[] = [];
  for (const name of names.sort()) {
    const image = sharp(readFileSync(join(IMAGES, name)), { autoOrient: true });
    photos.push(await image.resize(500, 500, { fit: 'inside' }).jpeg({ quality: 90 }).toBuffer());
  }
  return photos;
}

/** A simulated second shot: some of the frame, a little lighter or darker. */
export async function reframed(photo: Buffer, random: Random, leastShare: number): Promise<Buffer> {
  const full = await sharp(photo).metadata();
  const share = random.between(leastShare, 1);
  const [width, height] = [Math.floor(share * full.width), Math.floor(share * full.height)];
  return sharp(photo)
    .extract({
      left: random.index(full.width - width),
      top: random.index(full.height - height),
      width,
      height,
    })
    .linear(random.between(0.9, 1.1))
    .jpeg()
    .toBuffer();
}

export async function loadNetwork(name = readVisionSettings().visionModel): Promise<Network> {
  const settings = readVisionSettings();
  return Network.load(await (await findModel(name)).obtain(settings), settings.visionProvider);
}

export async function patchesOf(network: Network, photo: Buffer): Promise<Int8Array> {
  return (await embedImage(network, await makeThumbnail(photo))).patches;
}

/** The patches of many crops of the real photos. */
export async function patchesOfCrops(imageCount: number): Promise<Int8Array[]> {
  const [photos, network, random] = [await realPhotos(), await loadNetwork(), new Random(1)];
  const patches: Int8Array[] = [];
  for (let image = 0; image < imageCount; image++) {
    patches.push(await patchesOf(network, await reframed(photos[image % photos.length], random, 0.3)));
  }
  return patches;
}

export function joined(patches: Int8Array[]): Int8Array {
  return new Int8Array(Buffer.concat(patches.map((some) => Buffer.from(some))));
}

/** Runs a script of this folder on one thread, and reads the JSON that it prints. */
export function runPeer<Result>(script: string, ...operands: string[]): Result {
  const env = { ...ONE_THREAD, ORT_DISABLE_TELEMETRY: '1' };
  return JSON.parse(runPython(new URL(script, import.meta.url), operands, { env })) as Result;
}
