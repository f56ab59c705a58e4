import { Shape } from '@forage/api';
import { VectorTile } from '@mapbox/vector-tile';
import { PbfReader } from 'pbf';
import { expect, test } from 'vitest';
import { featureOf } from '../src/index.ts';
import { TileCutter } from '../src/tiles/tile-cutter.ts';
import { at, position, square } from './support.ts';

const points = (places) => places.map((place) => at(...place));
const area = (tags, ...rings) =>
  featureOf(
    Shape.AREA,
    rings.map((ring) => points(ring.slice(0, -1))),
    tags,
  );
const way = (tags, ...places) => featureOf(Shape.LINE, [points(places)], tags);

/** The tile around a place, as another library reads it: GeoJSON features by layer. */
function tileAt(features, zoom, { latitude, longitude } = at(1, 1)) {
  const x = Math.floor(((longitude + 180) / 360) * 2 ** zoom);
  const y = Math.floor(((1 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / Math.PI) / 2) * 2 ** zoom);
  const { layers } = new VectorTile(new PbfReader(new TileCutter({ features }).cut(zoom, x, y)));
  const read = (layer) =>
    Array.from({ length: layer.length }, (_, index) => layer.feature(index).toGeoJSON(x, y, zoom));
  return Object.fromEntries(Object.entries(layers).map(([name, layer]) => [name, read(layer)]));
}

const near = (...place) => position(...place).map((degrees) => expect.closeTo(degrees, 4));
const PALACE = area(
  { building: 'palace', name: 'Palazzo' },
  square(0.8, 0.8, 0.4),
  square(0.5, 0.5, 1).toReversed(),
);

test('a building has its courtyard and its name where they are, whatever the order of its rings', () => {
  const { buildings, names } = tileAt([PALACE], 14);
  expect(buildings).toMatchObject([{ properties: { kind: 'notable' }, geometry: { type: 'Polygon' } }]);
  expect(buildings[0].geometry.coordinates).toEqual([
    expect.arrayContaining([near(0.5, 0.5), near(1.5, 1.5)]),
    expect.arrayContaining([near(0.8, 0.8)]),
  ]);
  expect(tileAt([PALACE], 16).names).toMatchObject([
    { properties: { name: 'Palazzo' }, geometry: { coordinates: near(1, 1) } },
  ]);
  // It is 33 pixels across there.
  expect(names).toBeUndefined();
});

test("a street's ways are one line, and tunnels are not drawn", () => {
  const tags = { highway: 'residential', name: 'Via Roma' };
  const features = [
    way(tags, [0, 1], [1, 1]),
    way(tags, [1, 2], [1, 1]),
    way({ ...tags, tunnel: 'yes' }, [0, 0], [1, 1]),
  ];
  expect(tileAt(features, 14).ways).toMatchObject([
    {
      properties: { kind: 'street', name: 'Via Roma' },
      geometry: { coordinates: [near(0, 1), near(1, 1), near(1, 2)] },
    },
  ]);
});

test('a tile within a lake is all water, small things vanish from afar, and elsewhere there is nothing', () => {
  const features = [
    area({ natural: 'water' }, square(-100, -100, 200)),
    PALACE,
    way({ highway: 'steps' }, [0, 1], [1, 1]),
  ];
  expect(tileAt(features, 22, at(50, 50)).water[0].geometry.coordinates[0]).toHaveLength(5);
  expect(Object.keys(tileAt(features, 10))).toEqual(['water']);
  expect(tileAt(features, 14, at(500, 500))).toEqual({});
  expect(tileAt([], 0)).toEqual({});
});

test('every building has a height, and says when that is an estimate', () => {
  const heights = [{ height: "100'" }, { 'building:levels': '5' }, {}].map(
    (tags) => tileAt([area({ building: 'yes', ...tags }, square(0.5, 0.5, 1))], 16).buildings[0].properties,
  );
  expect(heights).toEqual([
    { kind: 'plain', height: 30.5 },
    { kind: 'plain', height: 15, estimated: true },
    { kind: 'plain', height: 12, estimated: true },
  ]);
});
