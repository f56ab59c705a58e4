// The vision service through its API, on generated images.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { PhotoServiceDefinition, VisionServiceDefinition } from '@forage/api';
import { Random } from '@forage/random';
import sharp from 'sharp';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openTestCatalog } from '../libs/catalog/test/support.ts';
import { forageAt, scratchFolder, serveForage } from './support/forage.ts';

const PHOTO_COUNT = 30;

/** Blots of color, other ones for each seed. */
function blots(seed) {
  const random = new Random(seed);
  const pixels = new Uint8Array(3 * 6 * 6).map(() => random.index(256));
  return sharp(pixels, { raw: { width: 6, height: 6, channels: 3 } })
    .resize(400, 300)
    .jpeg()
    .toBuffer();
}

/** Photo `p7` is by `user-2`, and gets the image of seed 7 unless that is past `imageCount`. */
async function stock({ connection }, siteId, imageCount) {
  const photos = Array.from({ length: PHOTO_COUNT }, (_, row) => ({
    photoId: `p${row}`,
    userId: `user-${row % 5}`,
    location: { latitude: 43 + row / 1e6, longitude: 10 },
  }));
  await connection
    .to(PhotoServiceDefinition)
    .importPhotos({ siteId, newSite: { area: { anchor: photos[0].location } }, photos });
  const images = photos
    .slice(0, imageCount)
    .map(async ({ photoId }, row) => ({ photoId, content: await blots(row) }));
  await connection.to(VisionServiceDefinition).uploadImages({ siteId, images: await Promise.all(images) });
}

const wordsSummary = async (cli, siteId) =>
  (await cli.json('build', '--site', siteId)).stages.find(({ name }) => name === 'words').summary;

const embeddedCount = async ({ metricsUrl }) =>
  Number(
    /^forage_images_embedded_total\{outcome="embedded".* (\d+)$/m.exec(
      await (await fetch(metricsUrl)).text(),
    )?.[1] ?? 0,
  );

const serve = (options = {}) => serveForage({ args: ['--metrics-port', '0'], ...options });

let server, vision, summary;
beforeAll(async () => {
  server = await serve();
  vision = server.connection.to(VisionServiceDefinition);
  await stock(server, 'town', 20);
  summary = await wordsSummary(server.cli, 'town');
  return () => server.stop();
});

test('a site with a third of its images missing builds from the rest, and says so', () => {
  expect(summary).toMatch(
    /^gain from images \(66% of photos\); topics from images \(66% of photos\); \d+ visual words$/,
  );
});

test('an image is embedded once, however many sites hold it', async () => {
  await stock(server, 'square', 1);
  expect(await wordsSummary(server.cli, 'square')).toMatch(
    /distinct frames; topics from nothing.*too few images to use \(1\)/,
  );
  expect(await embeddedCount(server)).toBe(20);
});

test("a photographer's stored images and the same files give the same words, also from another site", async () => {
  const version = { siteId: 'town', version: 1 };
  const { images: stored } = await vision.findWords({ ...version, userId: 'user-2' });
  expect(stored.map(({ photoId }) => photoId).sort()).toEqual(['p12', 'p17', 'p2', 'p7']);
  const { images: sent } = await vision.findWords({ ...version, images: [await blots(7), await blots(22)] });
  expect(sent[0].words.length).toBeGreaterThan(3);
  expect(sent[1].words).not.toEqual(sent[0].words);
  expect(stored).toContainEqual({ ...sent[0], siteId: 'town', photoId: 'p7' });

  await stock(server, 'elsewhere', 0);
  await vision.uploadImages({ siteId: 'elsewhere', images: [{ photoId: 'p22', content: await blots(22) }] });
  const { images: all } = await vision.findWords({ ...version, userId: 'user-2' });
  expect(all).toContainEqual({ ...sent[1], siteId: 'elsewhere', photoId: 'p22' });
  expect(await vision.findWords({ ...version, userId: 'stranger' })).toEqual({ images: [] });
});

test('a bad image costs only its own pixels, and never good ones', async () => {
  await stock(server, 'mixed', 1);
  const [good, broken] = [await blots(1), (await blots(1)).subarray(0, 900)];
  const { images } = await vision.uploadImages({
    siteId: 'mixed',
    images: [
      { photoId: 'p0', content: broken },
      { photoId: 'p1', content: good },
      { photoId: 'p2', content: broken },
      { photoId: 'p3', failureReason: 'IMAGE_GONE' },
      { photoId: 'p4', userId: 'user-0', content: good },
      { photoId: 'unknown', content: good },
    ],
  });
  expect(images.map(({ failureReason }) => failureReason)).toEqual([
    'IMAGE_UNREADABLE',
    '',
    'IMAGE_UNREADABLE',
    'IMAGE_GONE',
    'PHOTO_NOT_FOUND',
    'PHOTO_NOT_FOUND',
  ]);
  expect(await server.cli.ok('images', '--site', 'mixed')).toMatch(
    /^2 images, 2 failed.\n.*\np2 +IMAGE_UNREADABLE.*\np3 +IMAGE_GONE/,
  );
  const { jpeg } = await vision.getThumbnail({ siteId: 'mixed', photoId: 'p0' });
  expect(await sharp(jpeg).metadata()).toMatchObject({ format: 'jpeg', width: 320, height: 240 });
});

test.each([
  ['uploadImages', { images: [{ photoId: 'p1' }, { photoId: 'p1' }] }, 'REPEATED_PHOTO'],
  [
    'uploadImages',
    { images: Array.from({ length: 101 }, (_, row) => ({ photoId: `p${row}` })) },
    'TOO_MANY_IMAGES',
  ],
  ['uploadImages', { images: [{ photoId: 'p1', failureReason: 'it broke' }] }, 'INVALID_FAILURE_REASON'],
  ['uploadImages', { siteId: 'nowhere' }, 'SITE_NOT_FOUND'],
  ['getThumbnail', { photoId: 'p29' }, 'IMAGE_NOT_FOUND'],
  ['findWords', { version: 1 }, 'USER_OR_IMAGES'],
  ['findWords', { version: 9, userId: 'user-1' }, 'VERSION_NOT_FOUND'],
  ['findWords', { version: 1, images: [Buffer.from('text')] }, 'IMAGE_UNREADABLE'],
])('%s refuses a bad request (%#)', async (method, request, reason) => {
  await expect(vision[method]({ siteId: 'town', ...request })).rejects.toMatchObject({ reason });
});

test('nothing of an erased photographer is shown, even before a sweep', async () => {
  await (await openTestCatalog({ data: server.data })).addTombstone('user-4');
  await vi.waitFor(
    () => expect(vision.getThumbnail({ siteId: 'town', photoId: 'p4' })).rejects.toThrow('no image'),
    60_000,
  );
  expect(await vision.findWords({ siteId: 'town', version: 1, userId: 'user-4' })).toEqual({ images: [] });
  expect((await vision.listImages({ siteId: 'town' })).images).toHaveLength(16);
});

test('erasing a photographer and deleting a site take their images and embeddings along', async () => {
  const { data, cli, connection, stop } = await serve();
  await stock({ connection }, 'town', 20);
  await stock({ connection }, 'square', 3);
  await cli.ok('build', '--site', 'town');
  const { table } = await openTestCatalog({ data });
  const rowCounts = () =>
    Promise.all(
      ['thumbnails', 'image_patches', 'image_concepts'].map(
        async (name) => (await table(name).keys({})).length,
      ),
    );
  expect(await rowCounts()).toEqual([20, 20, 20]);
  await cli.ok('erase', '--user', 'user-0', '--yes');
  expect(await rowCounts()).toEqual([16, 16, 16]);
  await cli.ok('delete-site', '--site', 'town', '--yes');
  expect(await rowCounts()).toEqual([2, 2, 2]);
  await stop();
});

test('a killed server loses no image, and another model embeds them all again', async () => {
  const first = await serve();
  await stock(first, 'town', PHOTO_COUNT);
  await first.stop('SIGKILL');
  expect(await wordsSummary(forageAt('--data', first.data), 'town')).toContain('images (100% of photos)');

  const second = await serve({ data: first.data, env: { FORAGE_VISION_MODEL: 'mobilenetv4-small' } });
  const { findWords } = second.connection.to(VisionServiceDefinition);
  const request = { siteId: 'town', images: [await blots(1)] };
  await expect(findWords({ ...request, version: 1 })).rejects.toMatchObject({ reason: 'MODEL_CHANGED' });
  expect((await findWords({ siteId: 'town', version: 1, userId: 'user-1' })).images).toHaveLength(6);
  expect(await wordsSummary(second.cli, 'town')).toContain('images (100% of photos)');
  expect(await embeddedCount(second)).toBe(PHOTO_COUNT);
  expect((await findWords({ ...request, version: 2 })).images[0].words).not.toEqual([]);
  expect(await second.stop()).toBe(0);
});

test('only images need the model, and without it their build goes on and says so', async () => {
  let requestCount = 0;
  const hub = createServer((_, response) => response.writeHead(503).end(`${++requestCount}`));
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => hub.close().closeAllConnections());
  const env = {
    FORAGE_MODEL_HUB: `http://127.0.0.1:${hub.address().port}`,
    FORAGE_MODEL_FOLDER: scratchFolder(),
  };
  const offline = await serve({ env });
  await stock(offline, 'town', 0);
  await offline.cli.ok('build', '--site', 'town');
  expect([requestCount, readdirSync(env.FORAGE_MODEL_FOLDER)]).toEqual([0, []]);

  await stock(offline, 'town', 20);
  expect(await wordsSummary(offline.cli, 'town')).toMatch(
    /distinct frames.*20 left out, as the vision model could not be fetched$/,
  );
  expect(offline.log()).toContain('the hub answered 503');
  await offline.stop();
  expect(await wordsSummary(forageAt('--data', offline.data), 'town')).toContain('images (66% of photos)');
});
