import { execFileSync } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { parquetWriteBuffer, schemaFromColumnData } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readPaths } from '../../src/photos/index.ts';
import { png } from './images.ts';
import {
  CLEAN,
  collect,
  EXPECTED,
  folderWith,
  lines,
  near,
  notesOn,
  read,
  readFolder,
  refusal,
} from './support.ts';

const ME = { user: 'me' };
const json = JSON.stringify;
// By PROJ.
const LONDON = near(51.5007, -0.1246);
const [EASTING, NORTHING] = [530269.902, 179640.717];

function wkb(x: number, y: number, srid?: number) {
  const head = Buffer.from(Uint32Array.from(srid ? [0x2000_0001, srid] : [1]).buffer);
  return Buffer.concat([Buffer.from([1]), head, Buffer.from(Float64Array.of(x, y).buffer)]);
}

test.each([
  'POINT(-0.1246 51.5007)',
  'point z (-0.1246 51.5007 12)',
  'PointZM (-0.1246 51.5007 12 0)',
  'POINT M(-1.246e-1 51.5007 3)',
  'POINT (-0.1246, 51.5007)',
  'MULTIPOINT ((-0.1246 51.5007))',
  'MultiPoint (-0.1246 51.5007)',
  'GEOMETRYCOLLECTION (POINT (-0.1246 51.5007))',
  'SRID=4326;POINT(-0.1246 51.5007)',
  `SRID=27700;POINT(${EASTING} ${NORTHING})`,
  '<http://www.opengis.net/def/crs/EPSG/0/4326> POINT(51.5007 -0.1246)',
  '<http://www.opengis.net/def/crs/OGC/1.3/CRS84> POINT(-0.1246 51.5007)',
  '{"type":"Point","coordinates":[-0.1246,51.5007]}',
  'c(-0.1246, 51.5007)',
  wkb(-0.1246, 51.5007).toString('hex'),
  wkb(EASTING, NORTHING, 27700).toString('hex').toUpperCase(),
])('%s is a point, under any name', async (cell) => {
  expect((await read(lines('id\tforma', `1\t${cell}`), ME)).photos).toMatchObject([{ location: LONDON }]);
});

test('an empty point and several points are no place', async () => {
  expect((await read(lines('id;WKT', '1;POINT EMPTY', '2;MULTIPOINT (1 2, 3 4)'), ME)).rejected).toEqual([
    [2, 'NO_LOCATION'],
    [3, 'LOCATION_UNREADABLE'],
  ]);
});

describe('a coordinate system', () => {
  const crs = { type: 'name', properties: { name: 'urn:ogc:def:crs:EPSG::27700' } };
  const feature = {
    type: 'Feature',
    properties: { id: 1 },
    geometry: { type: 'Point', coordinates: [EASTING, NORTHING] },
  };
  const table = lines('id,Easting,Northing', `1,${EASTING},${NORTHING}`);
  const WEB_MERCATOR = { x: -13870.409, y: 6710344.254 };

  test.each(
    Object.entries({
      'before the features': { 'a.geojson': json({ crs, features: [feature] }) },
      'after them': { 'a.geojson': json({ features: [feature], crs }) },
      'in a geometry': { 'a.json': json([{ ...feature, geometry: { ...feature.geometry, crs } }]) },
      "in Esri's JSON": {
        'a.json': json({
          spatialReference: { wkid: 102100 },
          features: [{ attributes: { id: 1 }, geometry: WEB_MERCATOR }],
        }),
      },
      'in a column': { 'a.csv': lines('id,x,y,srid', `1,${EASTING},${NORTHING},27700`) },
      'in a .prj file': {
        'a.csv': lines('id,x,y', `1,${WEB_MERCATOR.x},${WEB_MERCATOR.y}`),
        'a.prj': '+proj=merc +a=6378137 +b=6378137 +nadgrids=@null',
      },
    }),
  )('is read %s', async (_, files) => {
    expect((await readFolder(files, ME)).photos).toMatchObject([{ location: LONDON }]);
  });

  test('can be named, and an unknown one is refused', async () => {
    expect((await read(table, ME)).rejected).toEqual([[2, 'LOCATION_OUT_OF_RANGE']]);
    expect((await read(table, { ...ME, crs: 'epsg:27700' })).photos).toMatchObject([{ location: LONDON }]);
    await expect(read(table, { ...ME, crs: 'EPSG:99' })).rejects.toMatchObject(
      refusal('UNKNOWN_CRS', /EPSG:99/),
    );
  });

  const long = json({ features: Array(25_000).fill(feature), bbox: [0, 0, 1, 1], crs });

  test.each([
    ['plain', long, undefined],
    ['gzipped', gzipSync(long), undefined],
    ['UTF-16', Buffer.from(long, 'utf16le'), 'utf-16le'],
  ])('at the end of a long %s file holds from its first feature', async (_, content, encoding) => {
    const { photos } = await read(content, { ...ME, encoding });
    expect(photos).toHaveLength(25_000);
    expect(photos[0].location).toEqual(LONDON);
  });

  test('at the end of a long pipe is not passed over', async () => {
    const pipe = join(folderWith({}), 'pipe');
    execFileSync('mkfifo', [pipe]);
    createWriteStream(pipe).end(long);
    await expect(collect(readPaths([pipe], ME))).rejects.toMatchObject(refusal('LATE_CRS', /--crs/));
  });
});

test('a GeoJSON sequence is read', async () => {
  const features = EXPECTED.map(({ photoId, userId, location }) => ({
    type: 'Feature',
    id: photoId,
    properties: { user: userId },
    geometry: { type: 'Point', coordinates: [location.longitude, location.latitude] },
  }));
  for (const indent of [0, 2])
    expect(
      await read(features.map((feature) => `\x1e${json(feature, null, indent)}\n`).join('')),
    ).toMatchObject({ photos: EXPECTED, rejected: [] });
});

describe('Parquet', () => {
  type Options = Parameters<typeof parquetWriteBuffer>[0];
  const parquet = (columns: Record<string, unknown[]>, more: Partial<Options> = {}) =>
    new Uint8Array(
      parquetWriteBuffer({
        columnData: Object.entries(columns).map(([name, data]) => ({ name, data })),
        ...more,
      }),
    );
  const COLUMNS = { id: [1n, 2n], user: ['ann', 'bob'], lat: [43.5, 43.6], lon: [10.5, 10.6] };

  test('keeps long ids, lists and instants, over many row groups', async () => {
    const rows = Array.from({ length: 25_000 }, (_, row) => row);
    const file = parquet(
      {
        id: rows.map((row) => 2n ** 62n + BigInt(row)),
        lat: rows.map((row) => 43.5 + row / 1e6),
        lon: rows.map(() => 10.5),
        camera: rows.map(() => 'X100'),
        title: rows.map((row) => (row % 2 ? null : 'Città')),
        taken: rows.map((row) => new Date(1622888430_000 + row * 1000)),
        tags: rows.map(() => ['old town']),
      },
      { rowGroupSize: 6000 },
    );
    const { photos } = await read(file, ME);
    expect([photos.length, photos[0].title]).toEqual([25_000, 'Città']);
    expect(photos.at(-1)).toMatchObject({
      photoId: '4611686018427412903',
      location: near(43.524999, 10.5, 8),
      title: '',
      takenTime: '2021-06-05T17:17:09Z',
      tags: ['old town'],
      line: 25_000,
    });
  });

  test("keeps every digit of a database's decimal ids, and rejects ids that are rounded floats", async () => {
    const decimal = { converted_type: 'DECIMAL', scale: 0, repetition_type: 'REQUIRED' } as const;
    const schemaOverrides = {
      id: { ...decimal, name: 'id', type: 'FIXED_LEN_BYTE_ARRAY', type_length: 16, precision: 38 },
      user: { ...decimal, name: 'user', type: 'INT64', precision: 18 },
    } as const;
    const columns = { ...COLUMNS, id: [2n ** 70n + 1n, -2n], user: [2n ** 59n + 1n, 2n ** 59n + 2n] };
    const columnData = Object.entries(columns).map(([name, data]) => ({ name, data }));
    const schema = schemaFromColumnData({ columnData, schemaOverrides });
    expect((await read(parquet(columns, { schema }))).photos).toMatchObject([
      { photoId: '1180591620717411303425', userId: '576460752303423489' },
      { photoId: '-2', userId: '576460752303423490' },
    ]);
    expect(await read(parquet({ ...COLUMNS, user: [2 ** 59 + 0.5, 7.5] }))).toMatchObject({
      photos: [{ photoId: '2' }],
      rejected: [[1, 'ID_ROUNDED']],
    });
  });

  test.each(['id', 'user'])('rejects a 32-bit float in %s that has lost digits', async (name) => {
    const columns = { ...COLUMNS, [name]: [2 ** 24 + 1, 2 ** 24 - 1] };
    const columnData = Object.entries(columns).map(([column, data]) => ({ name: column, data }));
    const schemaOverrides = { [name]: { name, type: 'FLOAT', repetition_type: 'REQUIRED' } } as const;
    const schema = schemaFromColumnData({ columnData, schemaOverrides });
    expect(await read(parquet(columns, { schema }))).toMatchObject({
      photos: [{ [name === 'id' ? 'photoId' : 'userId']: '16777215' }],
      rejected: [[1, 'ID_ROUNDED']],
    });
  });

  test('has a time without a zone on the local clock, and a geometry in its own system', async () => {
    const geo = {
      primary_column: 'shape',
      columns: { shape: { encoding: 'WKB', crs: { id: { authority: 'EPSG', code: 27700 } } } },
    };
    const file = parquet(
      { shape: [wkb(EASTING, NORTHING)], taken: [1622888430_000_000n] },
      {
        kvMetadata: [{ key: 'geo', value: json(geo) }],
        schema: [
          { name: 'root', num_children: 2 },
          { name: 'shape', type: 'BYTE_ARRAY', repetition_type: 'REQUIRED' },
          {
            name: 'taken',
            type: 'INT64',
            repetition_type: 'REQUIRED',
            logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: false, unit: 'MICROS' },
          },
        ],
      },
    );
    expect((await read(file, ME)).photos).toMatchObject([
      { location: LONDON, takenTime: '2021-06-05T10:20:30' },
    ]);
  });

  test('is found in a folder, and refused when cut short', async () => {
    expect((await readFolder({ 'part-0.parquet': parquet(COLUMNS) })).photos).toMatchObject(EXPECTED);
    await expect(read(parquet(COLUMNS).subarray(0, -9))).rejects.toMatchObject(
      refusal('DAMAGED_FILE', /Parquet/),
    );
  });
});

test('every sheet of a workbook that has coordinates is read, below its title', async () => {
  const date = (text: string) => ({ value: new Date(text), format: 'yyyy-mm-dd hh:mm:ss' });
  const file = await writeExcelFile([
    { sheet: 'Notes', data: [['Made in June']] },
    {
      sheet: 'Ann',
      data: [
        ['Photos'],
        [],
        ['id', 'user', 'lat', 'lon', 'taken'],
        [1, 'ann', 43.5, 10.5, date('2021-06-05T10:20:30Z')],
        [],
        [1.5e21, 'ann', 1, 2],
      ],
    },
    {
      sheet: 'Bob',
      data: [
        ['lon', 'lat', 'user', 'id', 'taken'],
        ['10,6', 43.6, 'bob', 2, date('2021-06-05')],
      ],
    },
  ]).toBuffer();
  expect(await read(file)).toMatchObject({
    photos: [
      { ...EXPECTED[0], takenTime: '2021-06-05T10:20:30' },
      { ...EXPECTED[1], takenTime: '2021-06-05' },
    ],
    rejected: [[6, 'ID_ROUNDED']],
  });
  expect(await notesOn(file)).toContain('the sheet "Bob"');
});

test.each([
  [png(), /binary file \(png\)/],
  [Buffer.concat([Buffer.from('SQLite format 3\0')], 4096), /binary file \(sqlite\)/],
  [Uint8Array.from({ length: 999 }, (_, at) => at * 37 + 5), /binary file that/],
  [zipSync({ 'photos.csv': Buffer.from(CLEAN) }), /zip archive.*unpack it/],
])('a binary file is never asked for its encoding (%#)', async (bytes, message) => {
  for (const encoding of [undefined, 'windows-1252'])
    await expect(read(bytes, { encoding })).rejects.toMatchObject(refusal('UNKNOWN_FORMAT', message));
});
