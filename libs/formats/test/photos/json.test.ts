import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readOutline } from '../../src/photos/index.ts';
import { jsonItems } from '../../src/text/json-items.ts';
import { fileWith, lines, read, refusal } from './support.ts';

const RECORDS = [
  { id: 1, user: 'ann', lat: 43.5, lon: 10.5, tags: ['old town', 'a,b'] },
  { id: 2, user: 'bob', lat: '43.6', lon: '10.6', tags: null },
];
const EXPECTED = [
  { photoId: '1', userId: 'ann', location: { latitude: 43.5, longitude: 10.5 }, tags: ['old town', 'a,b'] },
  { photoId: '2', userId: 'bob', location: { latitude: 43.6, longitude: 10.6 }, tags: [] },
];
const json = (value: unknown, indent = 0) => JSON.stringify(value, null, indent);
const FEATURES = RECORDS.map(({ id, lat, lon, ...properties }) => ({
  type: 'Feature',
  id,
  properties,
  geometry: { type: 'Point', coordinates: [lon, lat, 4] },
}));
const flickrPage = (photo: unknown[]) => ({ photos: { page: 1, photo }, stat: 'ok' });

describe('JSON', () => {
  test.each(
    Object.entries({
      'a list': json(RECORDS),
      'an indented list': json(RECORDS, 2).replaceAll('\n', '\r\n'),
      'a list with a record a line': `[\n${RECORDS.map((record) => json(record)).join(',\n')},\n]`,
      'a list under a key': json({ count: 2, tags: [{ a: 1 }], results: RECORDS }),
      'nested coordinates': json(RECORDS.map(({ lat, lon, ...rest }) => ({ ...rest, place: { lat, lon } }))),
      'JSON Lines': lines(...RECORDS.map((record) => json(record))),
      'indented records in a row': lines(...RECORDS.map((record) => json(record, 2))),
      GeoJSON: json({ type: 'FeatureCollection', bbox: [1, 2, 3, 4], features: FEATURES }, 1),
      'GeoJSON as GDAL writes it': `{\n"type": "FeatureCollection",\n"features": [\n${FEATURES.map((feature) => json(feature)).join(',\n')}\n]\n}\n`,
      'a feature a line': lines(...FEATURES.map((feature) => json(feature))),
      "a page of Flickr's API in its callback": `jsonFlickrApi(${json(flickrPage(RECORDS))})`,
      "a page of Flickr's API a line": lines(...RECORDS.map((record) => json(flickrPage([record])))),
      "a list of pages of Flickr's API": json(RECORDS.map((record) => flickrPage([record]))),
    }),
  )('as %s', async (_, content) => {
    expect(await read(content)).toMatchObject({ photos: EXPECTED, rejected: [] });
  });

  test('records are the same wherever the chunks end', async () => {
    const record = fc.dictionary(
      fc.constantFrom('a', 'b"}', 'c\\'),
      fc.oneof(fc.string(), fc.array(fc.string())),
      { noNullPrototype: true },
    );
    const property = fc.asyncProperty(
      fc.array(record),
      fc.integer({ min: 1, max: 40 }),
      async (records, size) => {
        const chunks = json({ type: 'x', features: records }, 1).match(new RegExp(`.{1,${size}}`, 'gs'))!;
        const found = [];
        for await (const items of jsonItems(ReadableStream.from(chunks), '', false)) found.push(...items);
        expect(found.map(({ value }) => value)).toEqual(records);
      },
    );
    await fc.assert(property, { seed: 1 });
  });

  test('a bad line costs only itself', async () => {
    const [first, second] = RECORDS.map((record) => json(record));
    const { photos, rejected } = await read(
      lines(first.slice(0, 16), first, 'oops', '', first.replace('43.5', 'NaN'), '{"id": nope}', second),
    );
    expect(photos.map(({ line }) => line)).toEqual([2, 7]);
    expect(rejected).toEqual([
      [1, 'MALFORMED_RECORD'],
      [3, 'MALFORMED_RECORD'],
      [5, 'NO_LOCATION'],
      [6, 'MALFORMED_RECORD'],
    ]);
  });

  test("a line of Forage's export with a value of the wrong type costs only itself", async () => {
    const good = { photoId: '1', userId: 'ann', location: { latitude: 1, longitude: 2 } };
    const bad = [
      { viewCount: -1 },
      { tags: [1] },
      { title: 5 },
      { uploadTime: 'Z' },
      { machineTags: [null] },
    ];
    const exported = [...Array(100).fill(good), ...bad.map((fields) => ({ ...good, ...fields }))];
    const { photos, rejected } = await read(lines(...exported.map((photo) => json(photo))));
    expect([photos.length, rejected.map(([line]) => line)]).toEqual([100, [101, 102, 103, 104, 105]]);
  });

  test('in an export, a coordinate that is left out is 0, and one that is null is none', async () => {
    const locations = [{ longitude: 2 }, { latitude: null, longitude: 2 }, { latitude: 1, longitude: null }];
    const exported = locations.map((location, id) => json({ photoId: `${id}`, userId: 'ann', location }));
    expect(await read(lines(...exported))).toMatchObject({
      photos: [{ location: { latitude: 0, longitude: 2 } }],
      rejected: [2, 3].map((line) => [line, 'NO_LOCATION']),
    });
  });

  test('long numeric ids stay exact', async () => {
    const { photos } = await read(
      '[{"id": 1234567890123456789, "user": 7, "lat": 43.12345678901234567, "lon": 1, "title": "1234567890123456789"}]',
    );
    expect(photos).toMatchObject([
      {
        photoId: '1234567890123456789',
        userId: '7',
        title: '1234567890123456789',
        location: { latitude: 43.123456789012344 },
      },
    ]);
  });

  test('a field that first appears after the look-ahead is read', async () => {
    const many = Array.from({ length: 30_000 }, (_, id) => json({ id, user: 'ann', lat: 1, lon: 2 }));
    const { photos } = await read(lines(many.join('\n'), json({ ...RECORDS[0], views: 9 })));
    expect(photos.at(-1)).toMatchObject({ viewCount: 9, tags: ['old town', 'a,b'] });
  });

  test('a feature that is no point has no location', async () => {
    const odd = [
      null,
      {
        type: 'LineString',
        coordinates: [
          [1, 2],
          [3, 4],
        ],
      },
    ].map((geometry) => ({ ...FEATURES[0], geometry }));
    const { photos, rejected } = await read(json({ features: [...odd, FEATURES[1]] }));
    expect([photos.length, rejected]).toEqual([
      1,
      [
        [1, 'NO_LOCATION'],
        [1, 'NO_LOCATION'],
      ],
    ]);
  });

  test('a document that is cut short is refused', async () => {
    await expect(read(json(RECORDS).slice(0, -9))).rejects.toMatchObject(
      refusal('DAMAGED_FILE', /ends before/),
    );
  });
});

describe('an outline', () => {
  const ring = [
    [10, 43],
    [11, 43],
    [11, 44],
    [10, 43],
  ];

  test('has the rings of every polygon', () => {
    const features = [
      { type: 'MultiPolygon', coordinates: [[ring, ring]] },
      { type: 'Point', coordinates: [1, 2] },
      { type: 'Polygon', coordinates: [ring] },
    ].map((geometry) => ({ geometry }));
    const rings = readOutline(fileWith(`\uFEFF${json({ features })}`));
    expect(rings.map(({ points }) => points[1])).toEqual(
      Array.from({ length: 3 }, () => ({ latitude: 43, longitude: 11 })),
    );
  });

  test.each([
    '',
    '{"type": "Point", "coordinates": [1, 2]}',
    '{"type": "Polygon", "coordinates": [[[1, null]]]}',
  ])('is not %j', (content) => {
    expect(() => readOutline(fileWith(content))).toThrow(/no readable polygon/);
  });
});
