// The concept model with its real weights, on real images planted on a simulated site. No other test fetches it.
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { PhotoServiceDefinition, VisionServiceDefinition } from '@forage/api';
import sharp from 'sharp';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openTestCatalog } from '../libs/catalog/test/support.ts';
import { WEIGHTS } from '../services/vision/src/concepts/concept-model.ts';
import { imageGraph } from '../services/vision/src/concepts/siglip.ts';
import { obtainFile } from '../services/vision/src/network/hub-file.ts';
import { openSession, tensorOf } from '../services/vision/src/network/session.ts';
import { readVisionSettings } from '../services/vision/src/settings.ts';
import { paint } from '../services/vision/test/support.ts';
import { forageAt, runForage, scratchFolder, serveForage } from './support/forage.ts';
import { sharedData } from './support/shared-data.ts';

const ENV = { FORAGE_CONCEPT_MODEL: 'siglip', FORAGE_CONCEPT_SAMPLE: '20' };
/** A portrait, a blurred photo and a screen. */
const FLAWED = ['078', '062', '148'].map((number) => `snapshots/${number}.jpg`);
const SITE = ['--site', 'town'];
const LONG_MS = 600_000;

let weightsPath;
beforeAll(async () => {
  weightsPath = await obtainFile(WEIGHTS, readVisionSettings());
}, LONG_MS);

/** A photo's id is its file's name, and the first are the best liked. */
async function plant(context, { connection }, names) {
  const photos = names.map((photoId, row) => ({
    photoId,
    userId: `user-${row % 10}`,
    likeCount: 100 - row,
    location: { latitude: 43 + row / 1e6, longitude: 10 },
    takenTime: `2020-05-${10 + (row % 19)}`,
  }));
  const newSite = { area: { anchor: photos[0].location } };
  await connection.to(PhotoServiceDefinition).importPhotos({ siteId: 'town', newSite, photos });
  const images = names.map((photoId) => ({
    photoId,
    content: readFileSync(sharedData(context, `images/${photoId}`)),
  }));
  await connection.to(VisionServiceDefinition).uploadImages({ siteId: 'town', images });
}

const build = async (cli) =>
  (await cli.json('build', ...SITE)).stages.find(({ name }) => name === 'words').summary;

async function recognizedCount({ metricsUrl }, outcome) {
  const line = new RegExp(`^forage_images_recognized_total\\{outcome="${outcome}".* (\\d+)$`, 'm');
  return Number(line.exec(await (await fetch(metricsUrl)).text())?.[1] ?? 0);
}

test("the graph computes what its publisher's implementation does", async () => {
  const session = await openSession(imageGraph(weightsPath, 'floats'), 'cpu');
  onTestFinished(() => session.release());
  const pattern = paint(224, (x, y) => [1, 2, 3].map((factor) => (y * factor + ((x * x) >> 5)) % 256));
  const image = await tensorOf(
    Float32Array.from(pattern, (byte) => byte / 127.5 - 1),
    [1, 224, 224, 3],
  );
  const { embedding } = await session.run({ image });
  // What transformers 5.27 gives, from bench/vision/concepts.ts.
  expect(Array.from(embedding.data.subarray(0, 6))).toEqual(
    [0.01303, -0.00484, 0.00495, 0.00957, 0.0088, -0.00795].map((value) => expect.closeTo(value, 4)),
  );
});

test('describe names subjects and flaws, and is unsure of noise', { timeout: LONG_MS }, async (context) => {
  const noise = join(scratchFolder(), 'noise.jpg');
  const create = { width: 320, height: 240, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 50 } };
  await sharp({ create }).toFile(noise);
  const names = ['travel/IMG_8824.jpg', 'travel/IMG_1401.jpg', 'arezzo/DSCN0025.jpg', ...FLAWED];
  const files = [...names.map((name) => sharedData(context, `images/${name}`)), noise];
  const { stdout } = await runForage(['describe', ...files, '--data', scratchFolder()], { env: ENV });
  const answers = [
    /: moon /,
    /: cityscape /,
    /: street [^(]*$/,
    /portrait\)/,
    /blurred\)/,
    /document\)/,
    /: unsure/,
  ];
  expect(stdout.trim().split('\n')).toEqual(answers.map((answer) => expect.stringMatching(answer)));
});

test(
  'a site pays once for an image of its sample, features none that is flawed, and forgets it',
  { timeout: LONG_MS },
  async (context) => {
    const [arezzo, travel] = ['arezzo', 'travel'].map((folder) =>
      readdirSync(sharedData(context, `images/${folder}`)).flatMap((name) =>
        name.endsWith('.jpg') ? `${folder}/${name}` : [],
      ),
    );
    const serve = (options) => serveForage({ args: ['--metrics-port', '0'], ...options });
    const first = await serve({ env: ENV });
    await plant(context, first, [...FLAWED, ...arezzo, ...travel]);
    const summary = await build(first.cli);
    const count = await recognizedCount(first, 'embedded');
    expect(count).toBeLessThan(28);
    expect(summary).toContain(`concepts from a sample of ${count}; 3 not fit to feature`);
    const { photos } = await first.cli.json('highlights', ...SITE);
    const { spots } = await first.cli.json('spots', ...SITE);
    const { topics } = await first.cli.json('topics', ...SITE);
    const featured = [photos, ...[...spots, ...topics].map((each) => each.photos ?? [])].flat();
    expect(featured.filter(({ photoId }) => FLAWED.includes(photoId))).toEqual([]);
    expect((await first.cli.json('character', ...SITE)).concepts.map(({ label }) => label)).toContain(
      'rocks',
    );

    await plant(context, first, ['snapshots/110.jpg']);
    await build(first.cli);
    expect(await recognizedCount(first, 'embedded')).toBe(count + 1);
    await first.stop();

    const second = await serve({
      data: first.data,
      env: { ...ENV, FORAGE_EXTRA_CONCEPTS: 'k6: a red british telephone box' },
    });
    await build(second.cli);
    expect(await recognizedCount(second, 'embedded')).toBe(0);
    const { findWords } = second.connection.to(VisionServiceDefinition);
    const { images } = await findWords({ siteId: 'town', version: 3, userId: 'user-0' });
    expect(images.find(({ photoId }) => photoId === 'snapshots/110.jpg').concepts[0].label).toBe('k6');

    const { table } = await openTestCatalog({ data: first.data });
    const theirs = await table('photo_images').getMany(images.map((image) => ({ ...image, source: 'town' })));
    const modelsOfTheirs = async () => {
      const keys = [...(await table('image_patches').keys({})), ...(await table('image_concepts').keys({}))];
      return new Set(
        keys
          .filter((key) => theirs.some(({ imageId }) => imageId === key.imageId))
          .map(({ modelId }) => modelId),
      ).size;
    };
    // The vision model, the concept model's embedding, and two vocabularies.
    expect(await modelsOfTheirs()).toBe(4);
    await second.cli.ok('erase', '--user', 'user-0', '--yes');
    expect(await modelsOfTheirs()).toBe(0);
    await second.stop();
  },
);

test('without the concept model a build goes on, says so and records it', async (context) => {
  const hub = createServer((_, response) => response.writeHead(503).end());
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => hub.close().closeAllConnections());
  const fox = sharedData(context, 'images/travel/IMG_9516.jpg');
  await forageAt('--data', scratchFolder()).ok('describe', fox);
  const folder = scratchFolder();
  for (const maker of ['timm', 'microsoft'])
    symlinkSync(join(readVisionSettings().modelFolder, maker), join(folder, maker));
  const server = await serveForage({
    env: {
      ...ENV,
      HF_HOME: folder,
      FORAGE_MODEL_FOLDER: folder,
      FORAGE_MODEL_HUB: `http://127.0.0.1:${hub.address().port}`,
    },
  });
  await plant(context, server, FLAWED);
  expect(await build(server.cli)).toMatch(/rough concepts.*the concept model could not be fetched/);
  const { catalog } = await openTestCatalog({ data: server.data });
  const manifests = await catalog.artifacts.manifestsOf({ siteId: 'town', version: 1 });
  expect(manifests.get('words').parameters.conceptModel).toBe('none');
  expect(await server.cli.ok('describe', fox)).toContain('red fox');
  await server.stop();
});
