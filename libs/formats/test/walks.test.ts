import { Walk } from '@forage/api';
import { describe, expect, test } from 'vitest';
import { readWays, walkToGeoJson, walkToGpx } from '../src/walks/index.ts';

const [start, stop] = [
  { latitude: -16.8, longitude: 179.999 },
  { latitude: -16.801, longitude: 180 },
];
const walk = Walk.create({
  siteDisplayName: 'Tom & <Jerry>\u0000',
  timeZone: 'Pacific/Fiji',
  start,
  end: stop,
  startTime: new Date('2027-05-01T11:58Z'),
  endTime: new Date('2027-05-01T12:06Z'),
  stops: [
    {
      spotId: 'a',
      location: stop,
      arriveTime: new Date('2027-05-01T12:01Z'),
      stayDuration: { seconds: 300 },
    },
  ],
  legs: [{ points: [start, stop], duration: { seconds: 180 }, distanceMeters: 154 }],
});

test("GeoJSON has longitude first, the site's clock and every alternative", () => {
  const { features } = JSON.parse(walkToGeoJson({ ...walk, alternatives: [walk] }));
  expect(features[1]).toMatchObject({
    geometry: { type: 'Point', coordinates: [180, -16.801] },
    properties: { kind: 'stop', name: 'Spot a', time: '2027-05-02T00:01:00+12:00', staySeconds: 300 },
  });
  expect(features[3].geometry).toEqual({
    type: 'LineString',
    coordinates: [
      [179.999, -16.8],
      [180, -16.801],
    ],
  });
  expect(features.map(({ properties }) => properties.alternative)).toEqual([0, 0, 0, 0, 1, 1, 1, 1]);
});

test("GPX keeps text as text, and longitudes within the schema's range", () => {
  const gpx = walkToGpx(walk);
  expect(gpx).toContain('<name>Photo walk: Tom &#38; &#60;Jerry&#62; </name>');
  expect(gpx).toContain(
    '<wpt lat="-16.8010000" lon="-180.0000000"><time>2027-05-01T12:01:00.000Z</time><name>1. Spot a</name><desc>00:01, stay 5 min</desc></wpt>',
  );
});

describe('reading ways', () => {
  const LINE = [
    [10, 43],
    [10.1, 43.1, 25],
  ];
  const read = (text: string) => readWays(Buffer.from(text));
  const feature = (properties: object | null, type = 'LineString', coordinates: unknown = LINE) => ({
    type: 'Feature',
    properties,
    geometry: { type, coordinates },
  });
  const collection = (...features: unknown[]) => JSON.stringify({ type: 'FeatureCollection', features });
  const path = feature({ highway: 'path' });

  test.each([
    [{ highway: 'residential', oneway: 'yes' }, true],
    [{ tags: { highway: 'footway' } }, true],
    [{ highway: 'service', access: 'private' }, false],
    [{ highway: 'service', access: 'no', foot: 'yes' }, true],
    [{ highway: 'primary', foot: 'no' }, false],
    [{ highway: 'motorway' }, false],
    [{ highway: 'trunk', sidewalk: 'both' }, true],
    [{ highway: 'construction', foot: 'yes' }, false],
    [{ waterway: 'river' }, false],
    [null, false],
  ])('%j is walkable: %s', (tags, isWalkable) => {
    expect(read(collection(path, feature(tags))).ways).toHaveLength(isWalkable ? 2 : 1);
  });

  test('takes lines and the edges of squares, after a byte order mark, and skips the rest', () => {
    const square = feature({ highway: 'pedestrian' }, 'MultiPolygon', [[LINE], [LINE]]);
    const others = [feature({ highway: 'crossing' }, 'Point', [10, 43]), { ...path, geometry: null }, null];
    const { ways, skippedCount } = read(
      `\uFEFF${collection(feature({ highway: 'steps' }), square, ...others)}`,
    );
    expect([ways.length, skippedCount]).toEqual([3, 3]);
    expect(ways[0]).toEqual({
      points: [
        { latitude: 43, longitude: 10 },
        { latitude: 43.1, longitude: 10.1 },
      ],
      steps: true,
      tunnel: false,
    });
  });

  test.each([
    ['<osm/>', 'as GeoJSON'],
    ['{"elements":[]}', 'FeatureCollection'],
    [collection(feature({ name: 'Lane' })), 'no walkable way'],
    [collection(path, feature({ highway: 'path' }, 'LineString', [[551_000, 4_180_000]])), 'Feature 2'],
  ])('refuses %s', (text, advice) => {
    expect(() => read(text)).toThrow(advice);
  });
});
