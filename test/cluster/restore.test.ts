// An older dump is restored under a running server.
import { join } from 'node:path';
import { PhotoServiceDefinition, PlannerServiceDefinition, TripServiceDefinition } from '@forage/api';
import { runToEnd, succeeds } from '@forage/local-cluster';
import { MongoClient } from 'mongodb';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, serveForage } from '../support/forage.ts';
import { requireOrSkip } from '../support/shared-data.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { PATIENCE, shared, uniqueName } from './support/servers.ts';
import { storedPhotoIds } from './support/traffic.ts';

async function dumpedSite(context) {
  requireOrSkip(context, await succeeds('mongodump', '--version'), 'mongodump is missing');
  const url = shared.mongodbUrl + uniqueName();
  // A build that starts by itself would take a version number.
  const env = { FORAGE_MONGODB_URL: url, FORAGE_REBUILD_AFTER_CHANGES: '1000000' };
  const server = await serveForage({ data: null, env });
  const client = await MongoClient.connect(url);
  onTestFinished(() => Promise.all([server.stop(), client.close()]));
  const site = smallSite();
  const photos = [...site.photos()];
  await plantSite(server.connection, 'park', site, photos);
  await buildSite(server.connection, 'park');
  const archive = `--archive=${join(scratchFolder(), 'dump')}`;
  await runToEnd(['mongodump', `--uri=${url}`, archive]);
  const restore = () => runToEnd(['mongorestore', `--uri=${url}`, '--drop', archive]);
  return { ...server, photos, restore, database: client.db() };
}

test.skipIf(!shared)('whoever was erased since is erased again, asked or not', async (context) => {
  const { cli, connection, photos, restore, database } = await dumpedSite(context);
  const [asked, unasked] = [photos[0].userId, photos.at(-1).userId];
  const latePhoto = await database.collection('photos').findOne({ userId: unasked });
  for (const userId of [asked, unasked]) await cli.ok('erase', '--user', userId, '--yes');
  await restore();
  const keptCount = photos.filter(({ userId }) => userId !== asked && userId !== unasked).length;
  expect(await storedPhotoIds(connection, 'park')).toHaveLength(keptCount);

  await cli.ok('erase', '--user', asked, '--yes');
  expect(await database.collection('photos').countDocuments({ userId: asked })).toBe(0);
  await expect.poll(() => database.collection('photos').countDocuments(), PATIENCE).toBe(keptCount);
  expect(await database.collection('tombstones').countDocuments()).toBe(2);
  await expect.poll(() => cli.ok('status'), PATIENCE).not.toContain('erasure');
  const summary = await connection.to(TripServiceDefinition).getModelSummary({ siteId: 'park' });
  expect(summary.photoCount).toBe(keptCount);

  // As if the restore were still bringing photos.
  await database.collection('photos').insertOne(latePhoto);
  await expect.poll(() => database.collection('photos').countDocuments(), PATIENCE).toBe(keptCount);
});

test.skipIf(!shared)('a version number that is used again gives the new model', async (context) => {
  const { connection, photos, restore } = await dumpedSite(context);
  async function buildWithCopies(count: number) {
    const copies = photos
      .slice(0, count)
      .map((photo) => ({ ...photo, photoId: `copy-${photo.photoId}`, userId: `copy-${photo.userId}` }));
    await connection.to(PhotoServiceDefinition).importPhotos({ siteId: 'park', photos: copies });
    expect((await buildSite(connection, 'park')).version).toBe(2);
    const { spots } = await connection.to(PlannerServiceDefinition).listSpots({ siteId: 'park' });
    const { photoCount } = await connection.to(TripServiceDefinition).getModelSummary({ siteId: 'park' });
    return { photoCount, atSpots: spots.reduce((sum, spot) => sum + spot.photoCount, 0) };
  }
  const before = await buildWithCopies(100);
  await restore();
  const after = await buildWithCopies(1000);
  expect([before.photoCount, after.photoCount]).toEqual([photos.length + 100, photos.length + 1000]);
  expect(after.atSpots).toBeGreaterThan(before.atSpots + 500);
});
