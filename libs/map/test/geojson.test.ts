import { Shape } from '@forage/api';
import { expect, test } from 'vitest';
import { holds, pointsOf } from '../src/index.ts';
import { readMap } from '../src/read/index.ts';
import { at, fileOf, position, square } from './support.ts';

const positions = (places) => places.map((place) => position(...place));
const line = (places) => ({ type: 'LineString', coordinates: positions(places) });
const polygon = (...rings) => ({ type: 'Polygon', coordinates: rings.map(positions) });
const feature = (geometry, properties, id?) => ({ type: 'Feature', id, geometry, properties });
const collection = (...features) => ({ type: 'FeatureCollection', features });
const read = async (...contents) => (await readMap(contents.map(fileOf))).features;

const PATH = line([
  [0, 0],
  [1, 0],
]);
const TAGS = { highway: 'footway', access: 'private', name: 'The "Long" Walk' };
const HSTORE = String.raw`"access"=>"private","name"=>"The \"Long\" Walk","lit"=>"no"`;

test.for([
  ['osmium', feature(PATH, TAGS, 'w7')],
  ['osmium with attributes', feature(PATH, { '@type': 'way', '@id': 7, ...TAGS })],
  ['GDAL', feature(PATH, { osm_id: '7', highway: 'footway', barrier: null, other_tags: HSTORE })],
  ["OSMnx's features", feature(PATH, { element: 'way', id: 7, ...TAGS, fee: '', foot: 'nan' })],
  ["OSMnx's to_json", feature(PATH, TAGS, "('way', 7)")],
  [
    "OSMnx's edges",
    feature(PATH, { osmid: 7, ...TAGS, highway: ['footway', 'path'], name: `['${TAGS.name}', 'B']` }),
  ],
  ['overpass-turbo', feature(PATH, { '@id': 'way/7', ...TAGS }, 'way/7')],
  ['osmtogeojson', feature(PATH, { type: 'way', id: 7, tags: TAGS }, 'way/7')],
])('a way from %s has its tags and id', async ([, given]) => {
  expect(await read(collection(given))).toMatchObject([{ featureId: 'way/7', shape: Shape.LINE }]);
  expect((await read(given))[0].tags).toEqual(TAGS);
});

test('a sequence is read, with or without record separators', async () => {
  const features = [
    feature(PATH, TAGS),
    feature(
      line([
        [1, 0],
        [1, 1],
      ]),
      TAGS,
    ),
  ];
  for (const mark of ['', '\u001E'])
    expect(await read(features.map((each) => `${mark}${JSON.stringify(each)}\n`).join(''))).toEqual(
      await read(collection(...features)),
    );
});

test('osmium writes a closed way as a line and as a polygon, and it is kept once, as what it is', async () => {
  const ring = square(0, 0, 1);
  const twice = (tags) =>
    collection(feature(line(ring), tags), feature(polygon([...ring.slice(1), ring[1]].toReversed()), tags));
  expect(await read(twice({ building: 'yes' }))).toMatchObject([{ shape: Shape.AREA, ringSizes: [4] }]);
  expect(await read(twice({ highway: 'primary' }))).toMatchObject([{ shape: Shape.LINE }]);
  expect(await read(twice({ barrier: 'fence' }))).toMatchObject([{ shape: Shape.LINE }]);
});

test("a multipolygon keeps its holes and its parts, and a relation's id", async () => {
  const coordinates = [polygon(square(0, 0, 3), square(1, 1, 1)), polygon(square(5, 0, 1))].map(
    (part) => part.coordinates,
  );
  for (const [properties, id] of [[{ osm_id: '7', osm_way_id: null }], [{}, 'a15']]) {
    const [plaza] = await read(
      feature({ type: 'MultiPolygon', coordinates }, { highway: 'pedestrian', ...properties }, id),
    );
    expect(plaza).toMatchObject({ featureId: 'relation/7', tags: { area: 'yes' } });
    expect([at(0.5, 0.5), at(1.5, 1.5), at(5.5, 0.5)].map((point) => holds(plaza, point))).toEqual([
      true,
      false,
      true,
    ]);
  }
});

test("the pieces of one way all stay, and each of OSMnx's two directions only once", async () => {
  const edges = [
    [
      [0, 0],
      [1, 0],
    ],
    [
      [1, 0],
      [0, 0],
    ],
    [
      [1, 0],
      [2, 0],
    ],
  ].map((places) => feature(line(places), { osmid: 7, highway: 'path' }));
  expect((await read(collection(...edges))).map(pointsOf)).toEqual([
    [at(0, 0), at(1, 0)],
    [at(1, 0), at(2, 0)],
  ]);
});

test('things that share only a place, or only an id, stay apart', async () => {
  const point = (east) => ({ type: 'Point', coordinates: position(east, 0) });
  expect(
    await read(collection(feature(point(0), { name: 'A' }), feature(point(0), { name: 'B' }))),
  ).toHaveLength(2);
  expect(
    await read(feature(point(0), { name: 'A' }, 'n1'), feature(point(9), { name: 'B' }, 'n1')),
  ).toHaveLength(2);
});

test('features without a geometry or without properties are passed over', async () => {
  expect(await read(collection(feature(null, TAGS), feature(PATH, null), feature(line([]), TAGS)))).toEqual(
    [],
  );
});

test('projected coordinates are converted by their declared system, and refused without one', async () => {
  const projected = feature({ type: 'Point', coordinates: [612_491.6, 4_842_050.1] }, { name: 'Tower' });
  const crs = { type: 'name', properties: { name: 'urn:ogc:def:crs:EPSG::32632' } };
  expect((await read({ crs, ...collection(projected) })).flatMap(pointsOf)).toEqual([
    { latitude: expect.closeTo(43.72295, 5), longitude: expect.closeTo(10.3966, 5) },
  ]);
  await expect(read(projected)).rejects.toThrow(/612491.6.*projected/);
});
