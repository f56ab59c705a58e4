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

test('exports group stops by sight, say where to face, and credit the map, on every day', () => {
  const view = { ...walk.stops[0], sightId: 's-a', displayName: 'Dom', subject: 'Dom', bearingDegrees: 92 };
  const day = Walk.create({
    ...walk,
    attribution: '© OpenStreetMap contributors',
    stops: [view, { ...view, inside: true, needsTicket: true, closeTime: new Date('2027-05-02T06:00Z') }],
    legs: [{ ...walk.legs[0], streets: ['High Street'] }, walk.legs[0]],
  });
  const trip = { ...day, laterDays: [day] };
  expect(walkToGpx(trip)).toMatch(
    /<copyright author="© OpenStreetMap[^]*Day 2: 1. Dom \(1 of 2\).*face E, get there by High Street[^]*ticket needed, open until 18:00/,
  );
  const { attribution, features } = JSON.parse(walkToGeoJson(trip));
  expect(attribution).toBe(day.attribution);
  expect(features.filter(({ properties }) => properties.kind === 'stop').at(-1).properties).toMatchObject({
    day: 2,
    number: 2,
    sightNumber: 1,
    bearingDegrees: 92,
  });
});

test('a track is timed by distance along each leg, and stands still for a wait and a stay', () => {
  const north = (degrees: number) => ({ latitude: degrees, longitude: 0 });
  const gpx = walkToGpx(
    Walk.create({
      ...walk,
      start: north(0),
      stops: [{ ...walk.stops[0], location: north(0.004), light: { description: 'front-lit' } }],
      legs: [
        { points: [0, 0.001, 0.004].map(north), duration: { seconds: 120 }, waitDuration: { seconds: 60 } },
        { points: [0.004, 0.004].map(north), duration: { seconds: 0 } },
      ],
    }),
  );
  const times = [...gpx.matchAll(/<trkpt [^>]*><time>.{11}(.{8})/g)].map(([, time]) => time);
  expect(times).toEqual(['11:58:00', '11:58:30', '12:00:00', '12:06:00', '12:06:00']);
  expect(gpx).toContain('stay 5 min, front-lit');
});
