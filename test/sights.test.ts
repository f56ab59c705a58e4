import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MapServiceDefinition, SightServiceDefinition } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import { beforeAll, expect, test } from 'vitest';
import { scratchFolder, serveForage } from './support/forage.ts';

const frame = new LocalFrame({ latitude: -34.6123, longitude: -58.4234 });
/** Two spots at the palace, one at the mill and one that nobody names: east, north, people and their tag. */
const SPOTS = [
  [0, -40, 30, 'palacio'],
  [0, 40, 24, 'palacio'],
  [500, 0, 20, 'molino'],
  [0, 600, 16, ''],
] as const;
const { cli, connection } = await serveForage();
const service = connection.to(SightServiceDefinition);
const SITE = ['--site', 'town'];
const file = join(scratchFolder(), 'photos.csv');

const listed = async (...more: string[]) => (await cli.json('sights', ...SITE, ...more)).sights;
const summary = async () =>
  (await listed()).map(({ displayName, photographerCount }) => [displayName, photographerCount]);
const stopNames = async () => {
  const walk = await cli.json(
    'plan',
    ...SITE,
    '--from',
    '-34.6123,-58.4234',
    '--at',
    '2027-05-01T09:30',
    '--for',
    '2h',
  );
  return walk.stops.map(({ displayName }) => displayName).join();
};

beforeAll(async () => {
  const rows = SPOTS.flatMap(([east, north, count, tag], spot) =>
    Array.from({ length: count }, (_, person) => {
      const { latitude, longitude } = frame.pointAt(
        east + 3 * Math.cos(person),
        north + 3 * Math.sin(person),
      );
      return [`${spot}-${person}`, `u${spot}-${person}`, latitude, longitude, `cielo ${tag}`].join();
    }),
  );
  writeFileSync(file, ['id,user,latitude,longitude,tags', ...rows].join('\n'));
  await cli.ok('import', file, ...SITE);
  await cli.ok('build', ...SITE);
});

test('sights are listed in pages, and every spot is in one', async () => {
  expect(await summary()).toEqual([
    ['Palacio', 54],
    ['Molino', 20],
    ['640 m north of Palacio', 16],
  ]);
  const first = await service.listSights({ siteId: 'town', pageSize: 2 });
  const second = await service.listSights({ siteId: 'town', pageSize: 2, pageToken: first.nextPageToken });
  expect([first.sights.length, second.sights.length, second.nextPageToken]).toEqual([2, 1, '']);
  const pairs = [...first.sights, ...second.sights].flatMap(({ sightId, spotIds }) =>
    spotIds.map((spotId) => ({ spotId, sightId })),
  );
  expect((await cli.json('spots', ...SITE)).spots).toMatchObject(pairs);
});

test('a name is text in a spreadsheet and in a layer, and descriptions follow it', async () => {
  await cli.ok('edit-sight', 'PALACIO', ...SITE, '--name', '=1+1;@x, "y"');
  const [header, palace, , nameless] = (await cli.ok('sights', ...SITE, '--format', 'csv')).split('\n');
  expect(header).toMatch(/^latitude,longitude,sightId,name,nameSource,/);
  expect(palace).toMatch(/^-34\.61\d+,-58\.42\d+,s-\w+,"'=1\+1;'@x, ""y""",operator,/);
  expect(nameless).toContain('640 m north of =1+1');
  const { features } = JSON.parse(await cli.ok('spots', ...SITE, '--format', 'geojson'));
  expect(features[0]).toMatchObject({
    geometry: { type: 'Point', coordinates: [expect.closeTo(-58.4234, 3), expect.closeTo(-34.6127, 3)] },
    properties: { name: '=1+1;@x, "y"', photographerCount: 30, bearingDegrees: null },
  });
  expect(await cli.ok('edit-sight', features[0].properties.sightId, ...SITE, '--no-name')).toBe(
    'No sight is edited.\n',
  );
});

test('a closed sight gives no stop, also after a build and under new landmarks', async () => {
  expect(await stopNames()).toMatch(/(^|,)Palacio/);
  const ids = (await listed()).map(({ sightId }) => sightId);
  expect(await cli.ok('edit-sight', 'Palacio', ...SITE, '--closed')).toContain('Palacio (closed)');
  expect(await stopNames()).not.toMatch(/(^|,)Palacio/);

  await cli.ok('build', ...SITE);
  const landmarks = [{ name: 'Palacio Real', location: frame.pointAt(0, 0) }];
  await connection.to(MapServiceDefinition).setLandmarks({ siteId: 'town', landmarks });
  expect(await listed()).toMatchObject([
    { sightId: ids[0], displayName: 'Palacio Real', openingHours: 'off' },
    { sightId: ids[1] },
    { sightId: ids[2] },
  ]);
  expect(await stopNames()).not.toMatch(/(^|,)Palacio/);

  const refused = await cli.run(['merge-sights', 'Molino', 'Palacio Real', ...SITE]);
  expect(refused.stderr).toContain('differ in their hours');
  await cli.ok('edit-sight', ids[0], ...SITE, '--reset');
});

test('sights are merged and split, which a reset undoes', async () => {
  const before = await listed();
  await cli.ok('merge-sights', 'Molino', before[2].sightId, ...SITE);
  await cli.ok('split-sight', 'Palacio Real', before[0].spotIds[0], ...SITE, '--name', 'Puerta');
  const edited = [
    ['Molino', 36],
    ['Puerta', 30],
    ['Palacio Real', 24],
  ];
  expect(await summary()).toEqual(edited);
  await cli.ok('build', ...SITE);
  expect(await summary()).toEqual(edited);

  for (const name of ['Puerta', 'Molino']) await cli.ok('edit-sight', name, ...SITE, '--reset');
  expect(await listed()).toEqual(before);
});

test('a hidden sight or spot is listed only when asked for', async () => {
  const [palace, , nameless] = await listed();
  await cli.ok('edit-sight', 'Molino', ...SITE, '--hidden');
  for (const spotId of [palace.spotIds[0], ...nameless.spotIds])
    await cli.ok('edit-spot', spotId, ...SITE, '--hidden');
  expect(await listed()).toMatchObject([{ sightId: palace.sightId, spotIds: [palace.spotIds[1]] }]);
  expect((await cli.json('spots', ...SITE)).spots).toHaveLength(1);
  expect(await listed('--all')).toHaveLength(3);
});

test('a faulty edit is refused by its reason', async () => {
  const [{ sightId, spotIds }] = await listed('--all');
  const sight = { siteId: 'town', sightId };
  const calls = {
    SIGHT_NOT_FOUND: () => service.editSight({ ...sight, sightId: 'Pala', hidden: true }),
    INVALID_DISPLAY_NAME: () => service.editSight({ ...sight, displayName: 'a\nb' }),
    INVALID_OPENING_HOURS: () => service.editSight({ ...sight, openingHours: 'when it rains' }),
    INVALID_DURATION: () => service.editSight({ ...sight, visitDuration: { seconds: -5 } }),
    INVALID_MERGE: () => service.mergeSights({ siteId: 'town', sightIds: [sightId, 'palacio real'] }),
    INVALID_SPLIT: () => service.splitSight({ ...sight, spotIds }),
  };
  for (const [reason, call] of Object.entries(calls)) await expect(call()).rejects.toMatchObject({ reason });

  const { sightEdits } = await service.editSight({ ...sight, visitDuration: { seconds: 601, nanos: -1e9 } });
  expect(sightEdits.find((edit) => edit.sightId === sightId)!.visitDuration).toEqual({
    seconds: 600,
    nanos: 0,
  });
});
