import { randomUUID } from 'node:crypto';
import {
  BuildServiceDefinition,
  Elevation,
  encode,
  ErasureServiceDefinition,
  GuideServiceDefinition,
  type MapFeature,
  MapServiceDefinition,
  PlannerServiceDefinition,
  Shape,
  SiteMap,
  toDuration,
  toSeconds,
} from '@forage/api';
import { MAP_CHUNKS, PLACE_FILES, UPLOAD_PARTS } from '@forage/catalog/tables/places';
import { ARTIFACT_CHUNKS } from '@forage/catalog/tables/work';
import { LocalFrame, type Point } from '@forage/geo';
import { featureOf } from '@forage/map';
import { Collection, PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { afterAll, expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { buildSite, PATIENCE, plantSite, smallSite } from './support/simulated.ts';

const server = await serveForage({ args: ['--metrics-port', '0'] });
const { connection } = server;
const [maps, guides, planner] = [
  connection.to(MapServiceDefinition),
  connection.to(GuideServiceDefinition),
  connection.to(PlannerServiceDefinition),
];
const store = await openStore(readConfig(PLATFORM_SETTINGS, { data: server.data }));
afterAll(() => store.close());

const site = smallSite();
const frame = new LocalFrame(site.center);
const OFFSETS = Array.from({ length: 21 }, (_, line) => 50 * line - 500);
const streetsNamed = (name: string) =>
  OFFSETS.flatMap((across) => [
    OFFSETS.map((along) => frame.pointAt(along, across)),
    OFFSETS.map((along) => frame.pointAt(across, along)),
  ]).map((points) => featureOf(Shape.LINE, [points], { highway: 'residential', name }));
const museumAround = (center: Point, tags = {}) => {
  const corners = [-1, 1, 1, -1].map((east, corner) =>
    new LocalFrame(center).pointAt(35 * east, corner < 2 ? -35 : 35),
  );
  return featureOf(Shape.AREA, [corners], {
    building: 'yes',
    tourism: 'museum',
    name: 'Town Museum',
    ...tags,
  });
};

/** In three parts, the last one first. */
async function upload(siteId: string, bytes: Buffer, partIndexes = [2, 0, 1]) {
  const [uploadId, size] = [randomUUID(), Math.ceil(bytes.length / 3)];
  for (const partIndex of partIndexes)
    await maps.uploadPart({
      siteId,
      uploadId,
      partIndex,
      data: bytes.subarray(size * partIndex, size * (partIndex + 1)),
    });
  return { siteId, upload: { uploadId, partCount: 3 } };
}
const mapBytes = (features: MapFeature[]) => encode(SiteMap, { features });
const setMap = async (siteId: string, features: MapFeature[]) =>
  maps.setMap(await upload(siteId, mapBytes(features)));
const walkAt = (siteId: string, fields = {}) =>
  planner.planWalk({
    siteId,
    start: site.center,
    localStartTime: '2027-05-03T10:00',
    duration: toDuration(3 * 3600),
    ...fields,
  });
const streetsOf = async (siteId: string, fields = {}) => [
  ...new Set((await walkAt(siteId, fields)).legs.flatMap(({ streets }) => streets)),
];
const preparationCount = async () =>
  /forage_places_preparation_seconds_count\{outcome="done".*\} (\d+)/.exec(
    await (await fetch(server.metricsUrl!)).text(),
  )![1];
const filesOf = async (siteId: string) =>
  (await new Collection(store, PLACE_FILES).list({ siteId }))
    .map(({ version, name }) => (name.includes('/') ? `${name.split('/')[0]} ${version}` : 'upload'))
    .sort();

async function builtSite(siteId: string) {
  await plantSite(connection, siteId, site);
  await buildSite(connection, siteId);
}

test('a map is taken before the first build, survives builds, and changes on a pinned site', async () => {
  await plantSite(connection, 'town', site);
  expect(await setMap('town', streetsNamed('Old Street'))).toMatchObject({
    map: { featureCount: 42 },
    ways: { wayCount: 42 },
  });
  await buildSite(connection, 'town');
  await buildSite(connection, 'town');
  expect(await streetsOf('town')).toEqual(['Old Street']);

  await connection.to(BuildServiceDefinition).rollBackSite({ siteId: 'town', version: 1 });
  await setMap('town', streetsNamed('New Street'));
  expect(await walkAt('town')).toMatchObject({ modelVersion: 1 });
  expect(await streetsOf('town')).toEqual(['New Street']);
  expect(await filesOf('town')).toEqual(['horizons 1', 'network 0', 'positions 1', 'sights 1', 'upload']);
  expect(await streetsOf('town', { modelVersion: 2 })).toEqual(['New Street']);

  await maps.setMap({ siteId: 'town' });
  expect(await streetsOf('town')).toEqual([]);
  expect(await new Collection(store, MAP_CHUNKS).list({ siteId: 'town' })).toEqual([]);
});

test('an upload that is incomplete, damaged or of another place leaves the old map in place', async () => {
  await builtSite('kept');
  const guide = await setMap('kept', streetsNamed('Old Street'));
  const bytes = mapBytes(streetsNamed('New Street'));
  const elsewhere = featureOf(Shape.POINT, [[{ latitude: 1, longitude: 2 }]], { name: 'Far' });
  const refusals: [string, Parameters<typeof maps.setMap>[0]][] = [
    ['UPLOAD_INCOMPLETE', await upload('kept', bytes, [0, 2])],
    ['MALFORMED_UPLOAD', await upload('kept', bytes.subarray(0, -9))],
    ['INVALID_MAP', await upload('kept', mapBytes([{ ...elsewhere, shape: Shape.LINE }]))],
    ['MAP_OUTSIDE_SITE', await upload('kept', mapBytes([elsewhere]))],
    ['MAP_TOO_LARGE', await upload('kept', Buffer.alloc(4_200_000, Buffer.from([10, 0])))],
  ];
  for (const [reason, request] of refusals)
    await expect(maps.setMap(request)).rejects.toMatchObject({ reason, field: 'upload' });
  expect(await guides.getGuide({ siteId: 'kept' })).toEqual(guide);
  expect(await streetsOf('kept')).toEqual(['Old Street']);
  expect(await new Collection(store, UPLOAD_PARTS).keys({ siteId: 'kept' })).toHaveLength(2);
});

test('SetWays replaces only the ways of a map, and terrain makes a climb take longer', async () => {
  await builtSite('hill');
  await setMap('hill', [...streetsNamed('Old Street'), museumAround(site.spots[0].location)]);
  const ends = [frame.pointAt(-500, 0), frame.pointAt(500, 0)];
  expect(await guides.setWays({ siteId: 'hill', ways: { ways: [{ points: ends }] } })).toMatchObject({
    map: { featureCount: 2, buildingCount: 1 },
    ways: { wayCount: 1 },
  });

  const [southWest, northEast] = [frame.pointAt(-500, -500), frame.pointAt(500, 500)];
  const slope = Elevation.create({
    west: southWest.longitude,
    north: northEast.latitude,
    columnDegrees: northEast.longitude - southWest.longitude,
    rowDegrees: northEast.latitude - southWest.latitude,
    columnCount: 2,
    heightsMeters: [0, 50, 0, 50],
  });
  await maps.setElevation(await upload('hill', encode(Elevation, slope)));
  const avoidedSpotIds = (await planner.listSpots({ siteId: 'hill' })).spots.map(({ spotId }) => spotId);
  const secondsOf = async (start: Point, end: Point) =>
    toSeconds(
      (await walkAt('hill', { start, end, avoidedSpotIds, walkingMetersPerSecond: 1 })).legs[0].duration,
    );
  expect(await secondsOf(ends[0], ends[1])).toBeCloseTo(1000 + 7.92 * 50, -0.5);
  expect(await secondsOf(ends[1], ends[0])).toBeCloseTo(1000, -0.5);
});

test("the map's hours bind going inside, an operator's bind every stop, and neither they nor a name recompute anything", async () => {
  await builtSite('museum');
  const [best, second] = (await planner.listSpots({ siteId: 'museum' })).spots;
  const hours = { opening_hours: 'Tu-Su 10:00-18:00; PH off' };
  const statue = featureOf(Shape.POINT, [[second.location!]], {
    tourism: 'attraction',
    name: 'Statue',
    ...hours,
  });
  await setMap('museum', [...streetsNamed('High Street'), museumAround(best.location!, hours), statue]);
  const visit = (spotId: string, localStartTime: string) =>
    walkAt('museum', { requiredSpotIds: [spotId], localStartTime });
  const [monday, tuesday] = ['2027-05-10T11:00', '2027-05-11T11:00'];
  expect((await visit(best.spotId, tuesday)).stops).toContainEqual(
    expect.objectContaining({ displayName: 'Town Museum' }),
  );
  await expect(visit(best.spotId, monday)).rejects.toMatchObject({ reason: 'REQUIRED_SPOT_CLOSED' });

  const before = await preparationCount();
  await guides.editSpot({ siteId: 'museum', spotId: second.spotId, displayName: 'The rider' });
  expect((await visit(second.spotId, monday)).stops).toContainEqual(
    expect.objectContaining({ displayName: 'The rider' }),
  );
  await guides.editSpot({ siteId: 'museum', spotId: second.spotId, openingHours: 'Mo off' });
  await expect(visit(second.spotId, monday)).rejects.toMatchObject({ reason: 'REQUIRED_SPOT_CLOSED' });
  expect(await preparationCount()).toBe(before);
});

test('an erasure drops what was derived from the old versions, and deleting a site drops the rest', async () => {
  await builtSite('gone');
  await setMap('gone', streetsNamed('High Street'));
  await maps.setLandmarks({
    siteId: 'gone',
    landmarks: [{ name: 'Fountain', location: site.spots[0].location }],
  });
  await upload('gone', mapBytes([]), [0]);
  await connection
    .to(ErasureServiceDefinition)
    .erasePhotographer({ userId: site.photographers[0].userId, siteIds: ['gone'] });
  await expect
    .poll(() => filesOf('gone'), PATIENCE)
    .toEqual(['horizons 2', 'network 0', 'positions 2', 'sights 2', 'upload', 'upload']);
  await expect
    .poll(() => new Collection(store, ARTIFACT_CHUNKS).keys({ siteId: 'gone', version: 1 }), PATIENCE)
    .toEqual([]);

  await server.cli.ok('delete-site', '--site', 'gone', '--yes');
  expect(await filesOf('gone')).toEqual([]);
  expect(await new Collection(store, MAP_CHUNKS).keys({ siteId: 'gone' })).toEqual([]);
  expect(await new Collection(store, UPLOAD_PARTS).keys({ siteId: 'gone' })).toEqual([]);
});
