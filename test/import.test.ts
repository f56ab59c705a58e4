import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PhotoServiceDefinition } from '@forage/api';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { forageAt, scratchFolder, serveForage } from './support/forage.ts';
import { sharedData } from './support/shared-data.ts';

const PIAZZA = '--bbox=10.39,43.72,10.40,43.73';
const HEADER = 'id,user,lat,lon,taken,uploaded,views';

let server: Awaited<ReturnType<typeof serveForage>>;
// Times must not depend on where the server runs.
beforeAll(async () => void (server = await serveForage({ env: { TZ: 'America/New_York' } })));
afterAll(() => server.stop());

function file(content: string | string[], name = 'photos.csv') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, [content].flat().join('\n'));
  return path;
}
const table = (...rows: string[]) => file([HEADER, ...rows]);
const importInto = (site: string, ...args: string[]) => server.cli.json('import', '--site', site, ...args);
const photosOf = async (siteId: string) =>
  (await server.connection.to(PhotoServiceDefinition).listPhotos({ siteId, pageSize: 1000 })).photos;

async function failure(...args: string[]) {
  const { stdout, stderr, exitCode } = await server.cli.run([...args, '--json']);
  expect([exitCode, stderr]).toEqual([1, expect.not.stringContaining('    at ')]);
  return JSON.parse(stdout).error;
}

test('every row is counted once, and the rejected ones are listed by line', async () => {
  const path = table(
    '1,ann,43.722,10.395,,,5',
    '1,ann,43.722,10.395,,,5',
    '2,ann,43.8,10.395',
    '3,ann,0,0',
    '4,,43.722,10.395',
    '1,bob,43.722,10.395',
    '=6,ann,17056881,10.395',
    '7,ann,43.722,10.395,2562-01-01',
  );
  const rejects = join(scratchFolder(), 'rejects.csv');
  const { stdout, stderr } = await server.cli.run([
    'import',
    path,
    '--site',
    'counts',
    PIAZZA,
    '--rejects',
    rejects,
  ]);
  expect(stderr).toContain('id=id, user=user, latitude=lat, longitude=lon');
  expect(stdout).toContain('Stored 2 photos; 1 duplicate, 1 outside the site, 4 rejected.');
  expect(stdout).toMatch(/1 +TIME_IMPOSSIBLE/);
  expect(readFileSync(rejects, 'utf8').replaceAll(path, '').trim().split('\n').slice(1).sort()).toEqual([
    ',5,3,NO_LOCATION',
    ',6,4,NO_USER',
    ',7,1,ID_OF_ANOTHER_PHOTOGRAPHER',
    `,8,"'=6",LOCATION_OUT_OF_RANGE`,
  ]);
});

test('importing again changes nothing but newer counts', async () => {
  const rows = [
    'user,lat,lon,taken,views',
    'ann,43.722,10.395,2011-04-11 10:20:13,5',
    'ann,43.722,10.395,2011-04-11 10:20:14,5',
  ];
  expect(await importInto('again', file(rows))).toEqual({ storedCount: 2 });
  const before = await server.cli.json('site', '--site', 'again');
  const piped = await server.cli.run(['import', '-', '--site', 'again', '--json'], {
    input: gzipSync(rows.join('\n')),
  });
  expect(JSON.parse(piped.stdout)).toEqual({ duplicateCount: 2 });
  expect(await server.cli.json('site', '--site', 'again')).toEqual(before);
  expect(await importInto('again', file([rows[0], rows[1].replace(/5$/, '9')]))).toEqual({
    duplicateCount: 1,
    updatedCount: 1,
  });
  expect((await photosOf('again')).map(({ viewCount }) => viewCount!).sort((a, b) => a - b)).toEqual([5, 9]);
});

test('of two records of a photo the later wins, however far apart they are', async () => {
  const rows = Array.from({ length: 4001 }, (_, row) => `${row % 4000},ann,43.722,10.395,,,${row}`);
  await importInto('order', table(...rows));
  expect((await photosOf('order'))[0]).toMatchObject({ photoId: '0', viewCount: 4000 });
});

test('files that each count from 1 do not overwrite each other, and a correction still does', async () => {
  const first = table('1,ann,43.722,10.395,2011-04-11 10:20:13', '2,ann,43.723,10.395');
  const second = table('1,ann,43.725,10.397,2015-06-04 11:00:01', '2,ann,43.726,10.397');
  const clash = { storedCount: 2, rejections: { ID_OF_ANOTHER_PHOTO: 2 } };
  expect(await importInto('clash', first, second, '--dry-run')).toMatchObject(clash);
  expect(await importInto('clash', first, second)).toEqual(clash);
  expect((await photosOf('clash')).map(({ location }) => location!.latitude)).toEqual([43.722, 43.723]);
  expect(await importInto('clash', second, '--column', 'id=')).toEqual({ storedCount: 2 });

  const corrected = table('1,ann,43.724,10.395,2011-04-11 10:20:13', '2,ann,43.723,10.395,2011-04-12');
  expect(await importInto('clash', corrected)).toEqual({ duplicateCount: 2, updatedCount: 2 });
});

test("times end on the site's clocks, or unknown", async () => {
  const times = {
    '2011-04-11 10:20:13,': '2011-04-11T10:20:13+02:00',
    '2011-01-11T10:20:13-05:00,': '2011-01-11T16:20:13+01:00',
    '1302510013,': '2011-04-11T10:20:13+02:00',
    '2011-03-27T01:30:00Z,': '2011-03-27T03:30:00+02:00',
    '2011-04-11,2011-04-11': '2011-04-11',
    '2011-04-11 00:00:00,': '2011-04-11',
    '2011-04-10T22:00:00Z,': '2011-04-11',
    '0000:00:00 00:00:00,1302531613': '',
    '1901-12-13 20:45:52,': '',
    '2011-04-13 10:20:14,1302531613': '',
    '2011-04-11 07:20:13,1302531613': '',
    '2011-04-11 07:20:14,1302531613': '2011-04-11T07:20:14+02:00',
    ',1302531613': '',
  };
  const rows = Object.keys(times).map((cells, row) => `${100 + row},ann,43.722,10.395,${cells}`);
  expect((await importInto('times', table(...rows))).droppedFields).toEqual({
    TIME_UNREADABLE: 1,
    TIME_IMPOSSIBLE: 1,
    TIME_AFTER_UPLOAD: 1,
    TIME_IS_UPLOAD_TIME: 1,
  });
  expect((await photosOf('times')).map(({ takenTime }) => takenTime)).toEqual(Object.values(times));
});

test('an export imports back unchanged', async () => {
  const shared = { userId: ' zoë ', location: { latitude: 0, longitude: 32.5 } };
  const photos = [
    {
      ...shared,
      photoId: '007',
      takenTime: '2011-04-11T10:20:13',
      uploadTime: new Date(1302531614_250),
      viewCount: 0,
      tags: ['a, b', '#c', '%41+'],
      machineTags: [{ label: 'a:b', score: 0.861 }],
      coarseLocation: true,
      title: '"x"\n',
      authorName: 'null',
      license: 'CC0',
      pageUrl: 'p',
      imageUrl: 'i',
    },
    { ...shared, photoId: '5.2E+10', takenTime: '2011-04-10T21:00:00Z' },
  ];
  await server.connection
    .to(PhotoServiceDefinition)
    .importPhotos({ siteId: 'equator', newSite: { area: { anchor: shared.location } }, photos });
  const exported = await server.cli.ok('photos', '--site', 'equator');
  expect(await importInto('equator-copy', file(exported))).toEqual({ storedCount: 2 });
  expect(await server.cli.ok('photos', '--site', 'equator-copy')).toBe(exported);
});

describe('a new site', () => {
  const inside = () => table('1,ann,43.722,10.395');

  test('is not stretched by strays, nor placed by rows without a fix', async () => {
    const path = table(
      '1,ann,40.7,-74',
      '2,ann,0,0',
      '3,ann,0,0',
      '4,ann,0,0',
      '5,ann,-16.8,179.999',
      '6,ann,-16.801,179.998',
      '7,bob,-16.8,-179.999',
    );
    expect(await importInto('taveuni', path, '--personal')).toEqual({
      storedCount: 3,
      outsideCount: 1,
      rejections: { NO_LOCATION: 3 },
    });
    expect(await server.cli.json('site', '--site', 'taveuni')).toMatchObject({
      timeZone: 'Pacific/Fiji',
      settings: { personal: true },
      area: { bounds: { west: 179.998, east: -179.999 } },
    });
  });

  test('takes an outline and a zone', async () => {
    const outline = file(
      JSON.stringify({
        type: 'Polygon',
        coordinates: [
          [
            [10.39, 43.72],
            [10.4, 43.72],
            [10.4, 43.73],
            [10.39, 43.72],
          ],
        ],
      }),
    );
    const args = [
      table('1,ann,43.721,10.399,2011-04-11 10:20:13', '2,ann,43.729,10.391'),
      '--outline',
      outline,
      '--zone',
      'Asia/Tokyo',
    ];
    expect(await importInto('triangle', ...args)).toEqual({ storedCount: 1, outsideCount: 1 });
    expect(await importInto('triangle', ...args)).toEqual({ duplicateCount: 1, outsideCount: 1 });
    expect((await photosOf('triangle'))[0].takenTime).toBe('2011-04-11T10:20:13+09:00');
  });

  test('is created by neither a dry run nor a failed one', async () => {
    const rows = Array.from(
      { length: 4500 },
      (_, row) => `${row % 4000},ann,43.722,10.395,2011-04-11 10:20:13`,
    );
    const dry = await importInto('never', table(...rows, 'x,,43.722,10.395'), '--dry-run');
    expect(dry).toMatchObject({
      storedCount: 4000,
      duplicateCount: 500,
      rejections: { NO_USER: 1 },
      newSite: { timeZone: 'Europe/Rome' },
    });
    expect(dry.samplePhotos[0]).toMatchObject({ photoId: '0', takenTime: '2011-04-11T10:20:13+02:00' });

    for (const [args, reason, message] of [
      [
        [table('1,ann,10.395,43.722'), PIAZZA],
        'NOTHING_STORED',
        /1 outside the site.*latitude and longitude swapped/,
      ],
      [[table('1,,43.722,10.395'), PIAZZA], 'NOTHING_STORED', /1 NO_USER/],
      [[table()], 'NOTHING_STORED', /no records/],
      [[inside(), file('id,user,lat\n1,ann,2')], 'MISSING_COLUMN', /no longitude column/],
      [[inside(), 'missing.csv'], 'FILE_NOT_FOUND', /missing.csv/],
      [[table('1,ann,43.722,10.395,03/04/2012')], 'AMBIGUOUS_DATE', /--date-order/],
      [[inside(), '--bbox=0,40,20,50'], 'AREA_TOO_LARGE', /300 km/],
      [[inside(), '--zone', 'Rome'], 'INVALID_TIME_ZONE', /Europe\/Rome/],
      [[inside(), '--column', 'who=user'], 'UNKNOWN_FIELD', /one of id, user/],
    ] as const) {
      expect(await failure('import', '--site', 'never', ...args)).toMatchObject({
        reason,
        message: expect.stringMatching(message),
      });
    }
    expect((await failure('site', '--site', 'never')).reason).toBe('SITE_NOT_FOUND');
  });

  test('keeps its area, zone and kind, and says so', async () => {
    await importInto('fixed', inside(), PIAZZA);
    for (const option of ['--bbox=10.39,43.72,10.41,43.73', '--zone=Asia/Tokyo', '--personal']) {
      expect(await failure('import', inside(), '--site', 'fixed', option)).toMatchObject({
        reason: 'SITE_DIFFERS',
        message: expect.stringContaining(`leave out ${option.split('=')[0]}`),
      });
    }
    expect(
      await importInto('fixed', table('1,ann,43.722,10.395', '2,ann,43.722,10.395'), PIAZZA, '--dry-run'),
    ).toMatchObject({ storedCount: 1, duplicateCount: 1 });
    expect(await photosOf('fixed')).toHaveLength(1);
  });
});

test('one pass over a dump fills overlapping sites, and autotags follow', async () => {
  const forage = forageAt('--data', scratchFolder());
  const line = (id: number, longitude: number, latitude: number) =>
    [
      id,
      '1@N01',
      'ann',
      '2009-03-02 18:04:05.0',
      1236100000,
      '',
      '',
      '',
      '',
      '',
      longitude,
      latitude,
      16,
      '',
      '',
      '',
      '',
      '',
      '',
      '',
      '',
      'jpg',
      0,
    ].join('\t');
  const dump = file(
    [line(1, 10.395, 43.722), line(2, 10.41, 43.71), line(3, 2.29, 48.85)],
    'yfcc100m_dataset',
  );
  expect((await forage.run(['import', dump])).stderr).toContain('NO_SITE');
  await forage.ok('import', table('0,ann,43.722,10.395'), '--site', 'piazza', PIAZZA);
  await forage.ok('import', table('0,ann,43.722,10.395'), '--site', 'city');

  const autotags = file(['1\ttower:0.5,bad:7', '2\triver:0.25', '3\tiron:1'], 'yfcc100m_autotags');
  const expected = { storedCount: 2, outsideCount: 1, taggedCount: 2, unmatchedCount: 1 };
  expect(await forage.json('import', autotags, dump, '--dry-run')).toMatchObject(expected);
  expect(await forage.json('import', autotags, dump)).toEqual({
    ...expected,
    droppedFields: { INVALID_TAGS: 1 },
  });
  await forage.ok('import', dump);
  const tagsIn = async (site: string) =>
    (await forage.ok('photos', '--site', site))
      .trim()
      .split('\n')
      .map((json) => JSON.parse(json).machineTags);
  const tower = [{ label: 'tower', score: 0.5 }];
  expect(await tagsIn('piazza')).toEqual([undefined, tower]);
  expect(await tagsIn('city')).toEqual([undefined, tower, [{ label: 'river', score: 0.25 }]]);
});

describe('real files', () => {
  test.for([
    ['pisa', 16_566],
    ['dresden', 17_879],
    ['san-francisco', 7271],
    ['merlion', 1711],
    ['mesa-verde', 10_995],
  ] as const)('%s imports with no option but --site', async ([site, storedCount], context) => {
    expect(await importInto(site, sharedData(context, `photos/${site}.csv`))).toMatchObject({ storedCount });
  });

  test("a camera's JPEGs and a phone's HEIC have their places and times", async (context) => {
    await importInto('arezzo', sharedData(context, 'images/arezzo'), '--user', 'me');
    await importInto('phone', sharedData(context, 'images/phone'), '--user', 'me');
    const near = (latitude: number, longitude: number) => ({
      latitude: expect.closeTo(latitude, 4),
      longitude: expect.closeTo(longitude, 4),
    });
    expect((await photosOf('arezzo'))[0]).toMatchObject({
      location: near(43.46745, 11.88513),
      takenTime: '2008-10-22T16:28:39+02:00',
    });
    expect(await photosOf('phone')).toMatchObject([
      { location: near(39.05134, -94.28877), takenTime: '2021-04-11T15:47:53-05:00' },
    ]);
  });
});
