// Real images planted on a simulated site, through the API of a server.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PhotoServiceDefinition, PlannerServiceDefinition, VisionServiceDefinition } from '@forage/api';
import { distanceMeters, LocalFrame } from '@forage/geo';
import { Random } from '@forage/random';
import { formatIsoTime } from '@forage/time';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { sharedData } from './support/shared-data.ts';

const frame = new LocalFrame({ latitude: 43, longitude: 10 });
const [VISITORS, SHOTS_PER_STAY] = [12, 8];

/** Another shot of the same scene: the frame moves by up to a tenth. */
async function reshoot(file, random) {
  const { width, height } = await sharp(file).metadata();
  const [left, top] = [random.index(width / 10), random.index(height / 10)];
  const kept = { left, top, width: Math.floor(0.9 * width), height: Math.floor(0.9 * height) };
  return sharp(file).extract(kept).jpeg().toBuffer();
}

test("repeated shots of one scene flatten a spot's gain curve, and varied ones do not", async (context) => {
  const folder = sharedData(context, 'images/snapshots');
  const scenes = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  const random = new Random(1);
  const [photos, images] = [[], []];
  for (let visitor = 0; visitor < VISITORS; visitor++) {
    // Both stays have the same rhythm, so that only the pixels differ.
    for (const spot of [0, 1]) {
      for (let shot = 0; shot < SHOTS_PER_STAY; shot++) {
        const photoId = `${visitor}-${spot}-${shot}`;
        const wallSeconds = 1.6e9 + 86_400 * visitor + 600 * spot + 40 * shot;
        const location = frame.pointAt(random.normal(200 * spot, 2), random.normal(0, 2));
        photos.push({
          photoId,
          userId: `user-${visitor}`,
          location,
          takenTime: formatIsoTime({ wallSeconds, hasTimeOfDay: true }),
        });
        const scene = spot === 0 ? visitor : VISITORS + visitor * SHOTS_PER_STAY + shot;
        images.push({ photoId, content: await reshoot(scenes[scene], random) });
      }
    }
  }

  const server = await serveForage();
  const newSite = { area: { anchor: frame.pointAt(0, 0) } };
  await server.connection.to(PhotoServiceDefinition).importPhotos({ siteId: 'planted', newSite, photos });
  const slopeRatio = async (modelVersion) => {
    await server.cli.ok('build', '--site', 'planted');
    const { spots } = await server.connection
      .to(PlannerServiceDefinition)
      .listSpots({ siteId: 'planted', modelVersion });
    const [repeated, varied] = [0, 200].map(
      (east) =>
        spots.find(({ location }) => distanceMeters(location, frame.pointAt(east, 0)) < 20).gainCurve.alpha,
    );
    return repeated / varied;
  };

  expect(await slopeRatio(1)).toBeCloseTo(1);

  const { uploadImages } = server.connection.to(VisionServiceDefinition);
  while (images.length > 0) await uploadImages({ siteId: 'planted', images: images.splice(0, 100) });
  expect(await slopeRatio(2)).toBeLessThan(0.25);
  await server.stop();
});

test('describe names what is in a JPEG and a HEIC file', async (context) => {
  const files = ['travel/IMG_9516.jpg', 'phone/IMG_2927.HEIC'].map((name) =>
    sharedData(context, `images/${name}`),
  );
  const server = await serveForage();
  const { stdout, exitCode } = await server.cli.run([
    'describe',
    files[0],
    'missing.jpg',
    files[1],
    '--json',
  ]);
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answers.map(({ concepts, error }) => error?.reason ?? concepts[0].label)).toEqual([
    'red fox',
    'IMAGE_MISSING',
    'street sign',
  ]);
  expect(exitCode).toBe(1);
  await server.stop();
});
