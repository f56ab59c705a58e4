import { Walk } from '@forage/api';
import { expect, test } from 'vitest';
import { walkToGeoJson, walkToGpx } from '../src/walks/index.ts';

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
