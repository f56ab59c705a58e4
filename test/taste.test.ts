import {
  BuildServiceDefinition,
  BuildState,
  ErasureServiceDefinition,
  type Fields,
  NoticeKind,
  Photo,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  type PlanWalkRequest,
  ProfilingServiceDefinition,
  Strategy,
  toDuration,
  toSeconds,
  type Walk,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { distanceMeters } from '@forage/geo';
import { PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { THEMES } from '@forage/simulator';
import { beforeAll, expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { sharedData } from './support/shared-data.ts';
import { PATIENCE, plantSite, smallSite } from './support/simulated.ts';

const { connection, cli, data } = await serveForage({ env: { FORAGE_PLANNER_TASTE_SECONDS: '60' } });
const profiling = connection.to(ProfilingServiceDefinition);
const planner = connection.to(PlannerServiceDefinition);
const site = smallSite({ photoCount: 8000, spotCount: 36, bulkUploaderCount: 3 });
const abroad = smallSite({ center: { latitude: 48, longitude: 2 } });
const siteId = 'park';

const themeOf = (name: string) => THEMES.find((theme) => theme.name === name)!;
const photosOf = (userId: string, theme: string, location: Fields<Photo['location']>) =>
  themeOf(theme).tags.map((tag) =>
    Photo.create({ photoId: `${userId}-${tag}`, userId, location, tags: [tag] }),
  );
const walkFor = (fields: Fields<PlanWalkRequest>) =>
  planner.planWalk({
    siteId,
    start: site.center,
    localStartTime: '2027-05-01T10:00',
    duration: toDuration(3000),
    ...fields,
  });

/** The share of a walk's photo time that is spent at spots planted with a theme. */
function shareOf(theme: string, { stops }: Walk) {
  const seconds = (some: typeof stops) => some.reduce((sum, stop) => sum + toSeconds(stop.stayDuration), 0);
  const planted = site.spots.filter(({ tags }) => themeOf(theme).tags.includes(tags[0]));
  return (
    seconds(
      stops.filter((stop) => planted.some(({ location }) => distanceMeters(location, stop.location!) < 25)),
    ) / seconds(stops)
  );
}

beforeAll(async () => {
  await plantSite(connection, siteId, site);
  await cli.ok('build', '--site', siteId);
  await plantSite(
    connection,
    'abroad',
    abroad,
    [...photosOf('birder', 'wildlife', abroad.center), ...photosOf('builder', 'architecture', abroad.center)],
    siteId,
  );
});

test('each topic keeps to one planted theme, and every theme has a topic', async () => {
  const { topics } = await cli.json('topics', '--site', siteId);
  const leadingThemes = topics.map(({ concepts }: { concepts: { label: string }[] }) => [
    ...new Set(
      concepts.slice(0, 2).map(({ label }) => THEMES.find(({ tags }) => tags.includes(label))?.name),
    ),
  ]);
  expect(leadingThemes.filter(({ length }: string[]) => length > 1)).toEqual([]);
  expect(new Set(leadingThemes.flat())).toEqual(new Set(THEMES.map(({ name }) => name)));
  expect(topics[0].photos).toHaveLength(4);
  const { spots } = await cli.json('topics', '--site', siteId, '--spots');
  const idsOf = (some: { spotId: string }[]) => some.map(({ spotId }) => spotId);
  expect(idsOf(spots)).toEqual(idsOf((await planner.listSpots({ siteId })).spots));
});

test.each([Strategy.OPTIMAL, Strategy.PAPER])(
  'in strategy %i, opposite tastes from another site get walks richer in their own subjects',
  async (strategy) => {
    const [general, birder, builder] = await Promise.all(
      ['', 'birder', 'builder'].map((userId) => walkFor({ userId, strategy })),
    );
    expect(birder.taste).toMatchObject({ siteCount: 1 });
    expect(shareOf('wildlife', birder)).toBeGreaterThan(
      0.15 + Math.max(shareOf('wildlife', general), shareOf('wildlife', builder)),
    );
    expect(shareOf('architecture', builder)).toBeGreaterThan(
      0.15 + Math.max(shareOf('architecture', general), shareOf('architecture', birder)),
    );
  },
);

test('a new visitor names interests, and hears of those that the site lacks', async () => {
  const from = `--from=${site.center.latitude},${site.center.longitude}`;
  const table = await cli.ok(
    'plan',
    '--site',
    siteId,
    from,
    '--for',
    '50m',
    '--interests',
    'Herons, glaciers',
  );
  expect(table).toMatch(
    /"Herons", matched to heron[^]*suits your taste: heron[^]*matches: glaciers. Try \w+, /,
  );
});

test('an unknown user gets the general walk, and the answer says so', async () => {
  const [general, stranger] = [await walkFor({}), await walkFor({ userId: 'stranger' })];
  expect(stranger.stops).toEqual(general.stops);
  expect(stranger.taste).toBeUndefined();
  expect(stranger.notices.map(({ kind }) => kind)).toContain(NoticeKind.GENERAL_WALK);
});

test('the same photos give the same artifacts', async () => {
  await cli.ok('build', '--site', siteId);
  const store = await openStore(readConfig(PLATFORM_SETTINGS, { data }));
  const [first, second] = await Promise.all(
    [1, 2].map((version) => new Catalog(store).artifacts.manifestsOf({ siteId, version })),
  );
  await store.close();
  for (const stage of ['topics', 'character'])
    expect(second.get(stage)!.checksum).toBe(first.get(stage)!.checksum);
});

test('a photographer left out of a build has a taste, less the photos that are left out of it', async () => {
  const [wildlife, flowers] = ['wildlife', 'flowers'].map((theme) => photosOf('tester', theme, site.center));
  await connection.to(PhotoServiceDefinition).importPhotos({ siteId, photos: [...wildlife, ...flowers] });
  const builds = connection.to(BuildServiceDefinition);
  const { version } = await builds.createBuild({
    siteId,
    options: { unpublished: true, excludedUserIds: ['tester'] },
  });
  await expect
    .poll(async () => (await builds.getBuild({ siteId, version })).state, PATIENCE)
    .toBe(BuildState.UNPUBLISHED);
  const without = (photos: Photo[]) =>
    walkFor({
      modelVersion: version,
      userId: 'tester',
      excludedPhotoIds: photos.map(({ photoId }) => photoId),
    });
  expect(themeOf('flowers').tags).toContain((await without(wildlife)).taste!.concepts[0]);
  expect(themeOf('wildlife').tags).toContain((await without(flowers)).taste!.concepts[0]);
  expect((await without([...wildlife, ...flowers])).taste).toBeUndefined();
});

test.each([
  [{}, 'MISSING_TASTE'],
  [{ interests: Array(21).fill('roses') }, 'INVALID_INTERESTS'],
  [{ interests: ['x'.repeat(101)] }, 'INVALID_INTERESTS'],
  [{ images: Array(21).fill(Buffer.of(1)) }, 'TOO_MANY_IMAGES'],
  [{ userId: 'birder', modelVersion: 99 }, 'VERSION_NOT_FOUND'],
])('bad request %# is refused', async (fields, reason) => {
  await expect(profiling.matchTaste({ siteId, ...fields })).rejects.toMatchObject({ reason });
});

test('erasing a photographer removes their taste and their sample photos at once', async () => {
  const { userId } = (await profiling.listTopics({ siteId })).topics[0].photos[0];
  expect((await walkFor({ userId })).taste).toBeDefined();
  await connection.to(ErasureServiceDefinition).erasePhotographer({ userId });
  expect((await walkFor({ userId })).taste).toBeUndefined();
  expect((await profiling.matchTaste({ siteId, userId })).similarities).toEqual([]);
  expect(JSON.stringify(await profiling.listTopics({ siteId }))).not.toContain(userId);
});

test("Dresden's topics read as themes", async (context) => {
  await cli.ok('import', sharedData(context, 'photos/dresden.csv'), '--site', 'dresden');
  await cli.ok('build', '--site', 'dresden');
  const { topics } = await profiling.listTopics({ siteId: 'dresden' });
  const themes = topics.map(({ concepts }) => concepts.map(({ label }) => label));
  for (const theme of [
    ['bahnhof', 'station'],
    ['elbe', 'river'],
    ['zwinger', 'kronentor'],
    ['semperoper', 'opera'],
  ]) {
    expect(themes).toContainEqual(expect.arrayContaining(theme));
  }
});
