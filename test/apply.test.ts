import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PhotoServiceDefinition } from '@forage/api';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { forageAt, scratchFolder, serveForage } from './support/forage.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';

const server = await serveForage();
afterAll(() => server.stop());
const { cli } = server;
const site = smallSite();
const { west, south, east, north } = site.bounds;
const { latitude, longitude } = site.center;

const folder = scratchFolder();
function fileWith(text: string, name = 'sites.yaml') {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const pathOf = (steps: number) => ({
  type: 'Feature',
  properties: { highway: 'footway', name: 'Long Walk', 1: 'a tag that is a number' },
  geometry: {
    type: 'LineString',
    coordinates: [
      [longitude, latitude],
      [longitude + steps / 1000, latitude],
    ],
  },
});
fileWith(JSON.stringify(pathOf(1)), 'park.geojson');
fileWith(`name,latitude,longitude\nKiosk,${latitude},${longitude}\n`, 'landmarks.csv');

const apply = async (text: string, ...options: string[]) =>
  (await cli.json('apply', '--file', fileWith(text), ...options)).changes.map(
    (change: { siteId: string; text: string }) => `${change.siteId}: ${change.text}`,
  );
const auditCount = () => server.log().split('"msg":"audit"').length;
const guideOf = (siteId: string) => cli.json('guide', '--site', siteId);

await plantSite(server.connection, 'park', site);
await buildSite(server.connection, 'park');
const [{ sights }, { spots }] = await Promise.all(
  ['sights', 'spots'].map((list) => cli.json(list, '--site', 'park')),
);

const DECLARED = `\uFEFF# As people write it.\r
sites:
  Park:
    name: The Park
    bbox: ${[west, south, east, north].join(', ')}
    likeWeight: 2
    hours: Mo-Su 09:00-18:00
    map: park.geojson
    landmarks: landmarks.csv
    spots:
      - { id: ${spots[0].spotId}, hours: off }
    sights:
      - { id: ${sights[1].sightId}, name: 1e5, visit: 45m, hidden: yes }
  piazza:
    outline: [[[43.72, 10.39], [43.73, 10.39], [43.73, 10.40]]]
    sights: [{ id: later, name: Tower }]
`;

test('a dry run shows what applying then does, and applying again changes nothing', async () => {
  const before = auditCount();
  const shown = await apply(DECLARED, '--dry-run');
  expect(shown).toEqual([
    'park: name: "park" -> "The Park"',
    expect.stringMatching(/^park: likeWeight: [\d.]+ -> 2$/),
    'park: hours: none -> "Mo-Su 09:00-18:00"',
    `park: spot ${spots[0].spotId}: no edit -> {"hours":"off"}`,
    `park: sight ${sights[1].sightId}: no edit -> {"name":"1e5","hidden":true,"visit":"45m"}`,
    'park: map: add 1 feature',
    'park: landmarks: add 1 landmark',
    'piazza: create',
  ]);
  expect(auditCount()).toBe(before);

  expect(await apply(DECLARED)).toEqual(shown);
  const listed = (await cli.json('sights', '--site', 'park', '--all')).sights;
  expect(listed).toContainEqual(
    expect.objectContaining({ displayName: '1e5', hidden: true, visitDuration: '2700s' }),
  );
  expect(await cli.json('site', '--site', 'piazza')).toMatchObject({ timeZone: 'Europe/Rome' });

  const after = auditCount();
  expect(await cli.ok('apply', '--file', fileWith(DECLARED))).toMatch(
    /piazza: sight later: left for.*\nNothing to change/,
  );
  expect(auditCount()).toBe(after);
});

test('a changed map is replaced, what is not named stays, and what is named as empty goes', async () => {
  fileWith(JSON.stringify(pathOf(2)), 'park.geojson');
  expect(await apply(DECLARED)).toEqual(['park: map: replace with 1 feature']);
  expect(await apply('sites: { park: { spots: [], landmarks: null, hours: } }')).toHaveLength(3);
  const guide = await guideOf('park');
  expect(Object.keys(guide)).toEqual(expect.arrayContaining(['map', 'sightEdits']));
  expect([guide.spotEdits, guide.landmarks, guide.openingHours]).toEqual([undefined, undefined, undefined]);
});

test('the state that is written out changes nothing here, and makes the same sites elsewhere', async () => {
  await cli.ok('merge-sights', sights[2].sightId, sights[3].sightId, '--site', 'park');
  await cli.ok('edit-spot', spots[1].spotId, '--site', 'park', '--closed');
  const written = await cli.ok('sites', '--yaml');
  expect(parse(written, { version: '1.1' })).toEqual(parse(written));
  expect(await apply(written)).toEqual([]);

  const elsewhere = await serveForage();
  await elsewhere.cli.ok('apply', '--file', fileWith(written));
  expect(parse(await elsewhere.cli.ok('sites', '--yaml'))).toEqual(parse(written));
  const photos = [...site.photos()];
  await elsewhere.connection.to(PhotoServiceDefinition).importPhotos({ siteId: 'park', photos });
  await buildSite(elsewhere.connection, 'park');
  const merged = (await elsewhere.cli.json('sights', '--site', 'park')).sights.find(
    ({ sightId }: { sightId: string }) => sightId === sights[2].sightId,
  );
  expect(new Set(merged.spotIds)).toEqual(new Set([...sights[2].spotIds, ...sights[3].spotIds]));
  await elsewhere.stop();
});

test.each([
  ['other: { bbox: "1,1,2,2", hour: 24/7 }', /sites\.other.*"hour"/],
  ['other: { bbox: "1,1,2" }', /sites\.other\.bbox.*W,S,E,N/],
  ['other: {}', /other: .*INVALID_AREA/],
  ['piazza: { bbox: "1,1,9,9" }', /piazza: .*AREA_TOO_LARGE/],
  ['piazza: { hours: nine to five }', /piazza: .*not understood/],
  ['piazza: { timeZone: Asia/Tokyo }', /piazza: .*SITE_FIELD_FIXED/],
  ['piazza: { map: missing.osm }', /missing\.osm/],
  ['park: { sights: [{ id: nowhere, hidden: true }] }', /park: .*no sight "nowhere"/],
  ['first: {}', /unique/],
])('nothing changes when the file has "%s"', async (line, cause) => {
  const before = auditCount();
  const file = fileWith(`sites:\n  first: { bbox: "1,1,2,2" }\n  ${line}\n`);
  expect(await cli.run(['apply', '--file', file])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(cause),
  });
  expect(auditCount()).toBe(before);
});

test('a site is deleted only with --prune and --yes, and never for an empty file', async () => {
  const file = fileWith('sites: { park: }');
  expect(await cli.ok('apply', '--file', file)).toContain('Left alone: 1 site');
  expect((await cli.run(['apply', '--file', file, '--prune'])).stderr).toContain('would delete piazza');
  for (const text of ['', 'sites:'])
    expect(
      (await cli.run(['apply', '--file', fileWith(text, 'empty.yaml'), '--prune', '--yes'])).stderr,
    ).toContain('INVALID_SITES_FILE');
  expect(await apply('sites: { park: }', '--prune', '--yes')).toEqual(['piazza: delete, with its photos']);
  expect((await cli.json('sites')).sites).toMatchObject([{ siteId: 'park' }]);
});

test('applying makes a data folder, and a dry run does not', async () => {
  const data = join(scratchFolder(), 'data');
  const args = ['apply', '--file', fileWith('sites: { first: { anchor: [1, 2] } }')];
  expect(await forageAt('--data', data).ok(...args, '--dry-run')).toBe(
    'first: create\nWould make 1 change.\n',
  );
  expect(existsSync(data)).toBe(false);
  await forageAt('--data', data).ok(...args);
  expect(await forageAt('--data', data).ok(...args)).toBe('Nothing to change.\n');
});
