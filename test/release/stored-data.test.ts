// Each file in data/ is a data folder as a release wrote it: a simulated garden with two images, one erased
// photographer, opening hours, paths and a named spot. Every later release must open it, whole.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PhotoServiceDefinition, VisionServiceDefinition } from '@forage/api';
import { expect, test } from 'vitest';
import { scratchFolder, serveForage } from '../support/forage.ts';

const FOLDER = new URL('data/', import.meta.url);
const SITE = ['--site', 'garden'];

test.each(readdirSync(FOLDER))('%s opens with all that it holds, and builds again', async (file) => {
  const data = scratchFolder();
  writeFileSync(join(data, 'forage.sqlite'), gunzipSync(readFileSync(new URL(file, FOLDER))));
  const { cli, connection, stop } = await serveForage({ data });
  const photos = connection.to(PhotoServiceDefinition);
  const oldTower = { spotId: 'c738z', displayName: 'Old tower' };

  const stored = (await photos.listPhotos({ siteId: 'garden', pageSize: 1000 })).photos;
  expect(stored).toHaveLength(590);
  const { spots } = await cli.json('spots', ...SITE);
  expect(spots).toHaveLength(6);
  expect(spots[0]).toMatchObject({ ...oldTower, photoCount: 138, photographerCount: 20 });
  expect(await cli.json('character', ...SITE)).toMatchObject({ localCount: 5, touristCount: 16 });
  const everyMonth = [...SITE, '--month', '1-12'];
  expect((await cli.json('character', ...everyMonth)).concepts[0]).toHaveProperty('touristShare');
  expect(await cli.json('audiences', ...everyMonth)).toMatchObject({
    photographers: { localCount: 5, touristCount: 16 },
  });
  expect((await cli.json('topics', ...SITE)).topics).toHaveLength(5);
  expect(await cli.json('guide', ...SITE)).toMatchObject({ openingHours: 'Mo-Su 08:00-20:00' });

  const walk = await cli.ok('plan', '--from=51.47798,-0.29424', '--at', '2027-05-01T13:00', '--for', '1h');
  expect(walk).toContain('Old tower');
  expect(walk).not.toContain('straight-line');
  const vision = connection.to(VisionServiceDefinition);
  const { jpeg } = await vision.getThumbnail({ siteId: 'garden', photoId: stored[0].photoId });
  expect(jpeg.subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
  const returning = { ...stored[0], photoId: 'new', userId: 'user-000022' };
  expect((await photos.importPhotos({ photos: [returning] })).rejections).toEqual({ PHOTOGRAPHER_ERASED: 1 });

  expect(await cli.json('build', ...SITE)).toMatchObject({ version: 2, state: 'BUILD_STATE_PUBLISHED' });
  expect((await cli.json('spots', ...SITE)).spots).toContainEqual(expect.objectContaining(oldTower));
  await stop();
});
