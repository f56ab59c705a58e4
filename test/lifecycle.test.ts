import {
  BuildServiceDefinition,
  BuildState,
  FeedServiceDefinition,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  SiteServiceDefinition,
} from '@forage/api';
import { LocalFrame } from '@forage/geo';
import { expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { buildSite, PATIENCE, plantSite, smallSite } from './support/simulated.ts';

const { connection, cli } = await serveForage({
  env: { FORAGE_RETAINED_VERSIONS: '2', FORAGE_REBUILD_AFTER_CHANGES: '5' },
});
const sites = connection.to(SiteServiceDefinition);
const feed = connection.to(FeedServiceDefinition);

/** Each test's site lies on its own latitude. */
async function builtSite(siteId: string, latitude: number) {
  const site = smallSite({ center: { latitude, longitude: 10 } });
  await plantSite(connection, siteId, site);
  await buildSite(connection, siteId);
  return site;
}
const planner = connection.to(PlannerServiceDefinition);
const served = async (siteId: string) => (await planner.listSpots({ siteId })).modelVersion;
const idsAt = async (siteId: string) =>
  (await connection.to(PhotoServiceDefinition).listPhotos({ siteId })).photos.map(({ photoId }) => photoId);

test('a rollback pins the site until it is released, and old versions go but never the serving one', async () => {
  await builtSite('pinned', 40);
  await buildSite(connection, 'pinned');
  await cli.ok('rollback', '--site', 'pinned');
  await expect.poll(() => served('pinned'), PATIENCE).toBe(1);
  expect(await buildSite(connection, 'pinned')).toMatchObject({
    state: BuildState.HELD,
    failure: { reason: 'SITE_PINNED' },
  });
  expect(await cli.ok('status')).toMatch(
    /^pinned +1 .*pinned, version 3 held$[^]*forage.js --(?:data|server) \S+ release --site pinned/m,
  );

  await cli.ok('release', '--site', 'pinned');
  await expect.poll(() => served('pinned'), PATIENCE).toBe(3);
  await planner.listSpots({ siteId: 'pinned', modelVersion: 2 });
  await buildSite(connection, 'pinned');
  const versions = async () =>
    (await connection.to(BuildServiceDefinition).listBuilds({ siteId: 'pinned' })).builds.map(
      ({ version }) => version,
    );
  await expect.poll(versions, PATIENCE).toEqual([4, 3]);
  await expect
    .poll(() => planner.listSpots({ siteId: 'pinned', modelVersion: 2 }).catch(({ code }) => code), PATIENCE)
    .toBe('NOT_FOUND');
});

test('a model that has collapsed is held, until someone releases it', async () => {
  const { spots } = await builtSite('shrunk', 41);
  const frame = new LocalFrame(spots[0].location);
  const [low, high] = [frame.pointAt(-30, -30), frame.pointAt(30, 30)];
  await cli.ok(
    'site',
    '--site',
    'shrunk',
    `--bbox=${[low.longitude, low.latitude, high.longitude, high.latitude].join()}`,
  );
  const { exitCode, stderr } = await cli.run(['build', '--site', 'shrunk']);
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringMatching(/Version 2 is held because it has \d+ photos where version 1 has 1500/),
  ]);
  expect(await served('shrunk')).toBe(1);
  expect(await cli.json('release', '--site', 'shrunk')).toMatchObject({ servingVersion: 2 });
});

test('a site rebuilds by itself after enough changes, and not before', async () => {
  const { center } = await builtSite('fed', 42);
  const upsert = (photoId: string) =>
    feed.upsertPhoto({ photo: { photoId, userId: 'ada', location: center } });
  for (const photoId of ['a', 'b', 'c', 'd', 'd']) await upsert(photoId);
  expect(await sites.getSite({ siteId: 'fed' })).toMatchObject({ unbuiltChangeCount: 4, latestVersion: 1 });
  await feed.deletePhoto({ photoId: 'a' });
  await expect.poll(() => served('fed'), PATIENCE).toBe(2);
  expect(await sites.getSite({ siteId: 'fed' })).toMatchObject({
    unbuiltChangeCount: 0,
    staleTime: undefined,
  });
});

test('a new site builds by itself after enough time', async () => {
  const server = await serveForage({ env: { FORAGE_REBUILD_AFTER_SECONDS: '1' } });
  await plantSite(server.connection, 'new', smallSite());
  const version = async () =>
    (await server.connection.to(SiteServiceDefinition).getSite({ siteId: 'new' })).servingVersion;
  await expect.poll(version, PATIENCE).toBeGreaterThan(0);
  await server.stop();
});

test('the feed routes a photo by its place, follows it when it moves, and never deletes a namesake', async () => {
  const boxes = { inner: [0.01, 0.02], outer: [0, 0.1], other: [0.2, 0.3] };
  for (const [siteId, [west, east]] of Object.entries(boxes)) {
    await sites.createSite({ site: { siteId, area: { bounds: { west, east, south: 43, north: 43.1 } } } });
  }
  const upsert = (userId: string, longitude: number) =>
    feed.upsertPhoto({ photo: { photoId: 'p', userId, location: { latitude: 43.05, longitude } } });
  const holders = () => Promise.all(Object.keys(boxes).map(idsAt));
  await upsert('ada', 0.015);
  expect(await holders()).toEqual([['p'], ['p'], []]);
  await upsert('ada', 0.05);
  await upsert('bo', 0.25);
  expect(await holders()).toEqual([[], ['p'], ['p']]);

  await expect(feed.deletePhoto({ photoId: 'p' })).rejects.toMatchObject({ reason: 'PHOTO_ID_AMBIGUOUS' });
  expect(await feed.deletePhoto({ photoId: 'p', userId: 'ada' })).toEqual({ siteIds: ['outer'] });
  expect(await holders()).toEqual([[], [], ['p']]);
});

test('a site that is closed at the hour of the probe walk is still published', async () => {
  await builtSite('closed', 44);
  await cli.ok('guide', '--site', 'closed', '--hours', 'Tu-Su 14:00-19:00');
  expect(await buildSite(connection, 'closed')).toMatchObject({ version: 2, state: BuildState.PUBLISHED });
});

test('a build leaves out the photographers it is told to, and never shows their ids', async () => {
  const site = await builtSite('partial', 45);
  const photos = [...site.photos()];
  const { userId } = photos[0];
  const builds = connection.to(BuildServiceDefinition);
  const { version } = await builds.createBuild({
    siteId: 'partial',
    options: { unpublished: true, excludedUserIds: [userId] },
  });
  const build = () => builds.getBuild({ siteId: 'partial', version });
  await expect
    .poll(build, PATIENCE)
    .toMatchObject({ state: BuildState.UNPUBLISHED, options: { excludedUserIds: [] } });
  const othersCount = photos.filter((photo) => photo.userId !== userId).length;
  expect((await build()).stages[0].summary).toContain(`${othersCount.toLocaleString('en')} photos`);
});

test("a personal site takes no stranger's photo unless it is named", async () => {
  const location = { latitude: -30, longitude: 10 };
  await sites.createSite({
    site: { siteId: 'diary', area: { anchor: location }, settings: { personal: true } },
  });
  const { importPhotos } = connection.to(PhotoServiceDefinition);
  const by = (userId: string, photoId: string) => ({ userId, photoId, location });
  expect(await importPhotos({ photos: [by('me', 'a'), by('stranger', 'b')] })).toMatchObject({
    storedCount: 1,
    outsideCount: 1,
  });
  await importPhotos({ siteId: 'diary', photos: [by('partner', 'c')] });
  for (const photo of [by('stranger', 'd'), by('partner', 'e')]) await feed.upsertPhoto({ photo });
  expect(await idsAt('diary')).toEqual(['a', 'c', 'e']);
});
