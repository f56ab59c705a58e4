import { Spot } from '@forage/api';
import { METERS_PER_DEGREE } from '@forage/geo';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatWish, parseWish } from '../src/page/app/address.ts';
import { requestOf } from '../src/page/app/wish.ts';
import { COLORS } from '../src/page/map/colors.ts';
import { legFeatures } from '../src/page/map/features.ts';
import { layOutLabels } from '../src/page/map/label-layout.ts';
import { spotMarkers } from '../src/page/map/markers.ts';
import { shadowFeatures } from '../src/page/map/shadows.ts';
import { groupStops, markerText } from '../src/page/map/stop-markers.ts';
import { tilesAlong } from '../src/page/offline/walk-tiles.ts';
import { coordinatesIn } from '../src/page/places/suggestions.ts';

const SEEDED = { seed: 1 };
const SCREEN = { width: 400, height: 300 };

test('any wish comes back from the address bar as it went in', () => {
  const degrees = (limit: number) =>
    fc.integer({ min: -limit * 1e6, max: limit * 1e6 }).map((micro) => micro / 1e6);
  const point = fc.record({ latitude: degrees(90), longitude: degrees(180) });
  const word = fc.string({ unit: 'grapheme' }).map((text) => text.replaceAll(',', '').trim());
  const words = fc.uniqueArray(word.filter(Boolean), { maxLength: 3 });
  const place = fc.oneof(
    point,
    fc.tuple(point, fc.string({ unit: 'grapheme', minLength: 1 })).map(([each, name]) => ({ ...each, name })),
  );
  const wish = fc.record({
    site: fc.stringMatching(/^[a-z0-9_-]{1,9}$/),
    from: fc.oneof(place, fc.constantFrom('here', undefined)),
    to: fc.oneof(place, fc.constantFrom('here', 'open', undefined)),
    at: fc.constantFrom('', '09:30', '2027-05-01T09:30'),
    minutes: fc.nat(1440),
    pace: fc.nat(2),
    audience: fc.nat(2),
    interests: words,
    must: words,
    avoid: words,
    walk: fc.nat(2),
    days: fc.integer({ min: 1, max: 7 }),
    breaks: fc.array(fc.record({ time: fc.constant('12:30'), minutes: fc.nat(600), place }), {
      maxLength: 2,
    }),
    indoors: fc.nat(2),
    wheelchair: fc.boolean(),
    keep: words,
    tab: fc.constantFrom('sights', 'walking', undefined),
    spot: word,
  });
  fc.assert(
    fc.property(wish, (each) => {
      expect(parseWish(new URL(formatWish(each), 'http://localhost').hash)).toEqual(each);
    }),
    SEEDED,
  );
});

test('what cannot be read in an address is left out', () => {
  expect(
    parseWish(
      '#from=91,0&to=there&minutes=-5&pace=1&audience=constructor&walk=x&must=,&tab=x&break=noon&days=0',
    ),
  ).toEqual(parseWish(''));
});

test('however the stops lie, each gets a badge above the controls, and no label covers another', () => {
  const label = fc.record({
    anchor: fc.record({ x: fc.nat(400), y: fc.nat(300) }),
    textWidth: fc.nat(40),
    captionWidth: fc.nat(200),
  });
  const overlap = (a, b) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  const check = (labels) => {
    const { placed } = layOutLabels(labels, [labels.map(({ anchor }) => anchor)], SCREEN);
    const boxes = placed.flatMap(({ badge, caption }) => (caption ? [badge, caption] : [badge]));
    expect(placed).toHaveLength(labels.length);
    expect(placed.filter(({ badge }) => badge.y > SCREEN.height)).toEqual([]);
    expect(boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b)))).toBe(false);
  };
  fc.assert(fc.property(fc.array(label, { maxLength: 80, size: 'max' }), check), SEEDED);
  check(Array.from({ length: 50 }, () => ({ anchor: { x: 0, y: 0 }, textWidth: 0, captionWidth: 30 })));
});

test('a caption keeps off the route', () => {
  const route = [0, 400].map((x) => ({ x, y: 100 }));
  const [{ badge, caption }] = layOutLabels(
    [{ anchor: { x: 200, y: 100 }, textWidth: 7, captionWidth: 30 }],
    [route],
    SCREEN,
  ).placed;
  expect(badge).toMatchObject({ x: 200, y: 100 });
  expect(caption).toMatchObject({ x: 200, y: 78 });
});

test('a leg over the 180th meridian goes the short way', () => {
  const points = [179.75, -179.75].map((longitude) => ({ latitude: -16, longitude }));
  expect(legFeatures({ legs: [{ points }] })[0].geometry.coordinates.map(([longitude]) => longitude)).toEqual(
    [179.75, 180.25],
  );
});

test('from afar a sight is one marker, close up each view that has room is one, and a break always is', () => {
  const stops = [
    ['a', 0],
    ['a', 10],
    ['a', 50],
    ['', 0],
    ['b', 5],
    ['c', 200],
  ].map(([sightId, x]) => ({ sightId, pixel: { x, y: 0 } }));
  expect(groupStops(stops, true)).toEqual([[0, 1, 2, 4], [3], [5]]);
  expect(groupStops(stops, false)).toEqual([[0, 1], [2], [3], [4], [5]]);
  expect([[4], [4, 5, 6], [1, 2, 9], [1, 5, 9]].map(markerText)).toEqual(['4', '4–6', '1–2, 9', '1, 5…']);
});

test('a place is in a drawn shadow exactly when a ray from it to the sun hits the building', () => {
  // At 60° north, a block of 40 m and 15 m high, around a courtyard of 20 m.
  const at = (east, north) => [(2 * east) / METERS_PER_DEGREE, 60 + north / METERS_PER_DEGREE];
  const square = (half) =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ].map(([x, y]) => at(half * x, half * y));
  const isBuilt = (east, north) => Math.abs(Math.max(Math.abs(east), Math.abs(north)) - 15) < 5;
  const holds = (ring, [x, y]) =>
    ring.slice(1).filter(([x2, y2], index) => {
      const [x1, y1] = ring[index];
      return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
    }).length %
      2 ===
    1;
  const meters = fc.integer({ min: -45, max: 45 }).map((each) => each + 0.5);
  const check = (east, north, sunAltitudeDegrees, sunAzimuthDegrees, isReversed) => {
    fc.pre(!isBuilt(east, north));
    const [altitude, azimuth] = [sunAltitudeDegrees, sunAzimuthDegrees].map((each) => (each * Math.PI) / 180);
    const steps = Array.from({ length: 5000 }, (_, step) => ((step + 1) / 5000) * (15 / Math.tan(altitude)));
    const isHit = steps.some((far) =>
      isBuilt(east + far * Math.sin(azimuth), north + far * Math.cos(azimuth)),
    );
    const rings = [square(20), square(10)].map((ring) => (isReversed ? ring.toReversed() : ring));
    const shadows = shadowFeatures([{ rings, heightMeters: 15 }], { sunAltitudeDegrees, sunAzimuthDegrees });
    expect(shadows.some(({ geometry }) => holds(geometry.coordinates[0], at(east, north)))).toBe(isHit);
  };
  const azimuth = fc.nat(359).map((each) => each + 0.3);
  fc.assert(fc.property(meters, meters, fc.integer({ min: 10, max: 50 }), azimuth, fc.boolean(), check), {
    ...SEEDED,
    numRuns: 300,
  });
  expect(
    shadowFeatures([{ rings: [square(20)], heightMeters: 15 }], {
      sunAltitudeDegrees: -1,
      sunAzimuthDegrees: 0,
    }),
  ).toEqual([]);
});

test('the tiles that are kept cover a long straight leg without a gap, also over the 180th meridian', () => {
  // A tile of zoom 16 is 360 / 65,536 degrees wide, so these ends lie 3.64 tiles to either side.
  const points = [179.98, -179.98].map((longitude) => ({ latitude: 0.001, longitude }));
  const finest = tilesAlong({ legs: [{ points }] }).filter(({ zoom }) => zoom === 16);
  expect([...new Set(finest.map(({ x }) => x))]).toEqual([
    65_531, 65_532, 65_533, 65_534, 65_535, 0, 1, 2, 3, 4,
  ]);
  expect(new Set(finest.map(({ y }) => y))).toEqual(new Set([32_767, 32_768]));
});

test('coordinates are read as maps apps write them, and nothing else is', () => {
  for (const text of ['53.4,-2.98', ' 53.4 -2.98', '(53.4, -2.98)', '53.4° N, 2.98° W'])
    expect(coordinatesIn(text)).toEqual({ latitude: 53.4, longitude: -2.98 });
  for (const text of ['', '53.4', '95, 10', '10 Downing Street']) expect(coordinatesIn(text)).toBeUndefined();
});

test("a break's long name is not cut within a character", () => {
  const wish = parseWish(`#from=1,2&break=12:00,30,1,2,${'a'.repeat(98)}${'🍕'.repeat(3)}`);
  const [{ displayName }] = requestOf(wish, { from: { latitude: 1, longitude: 2 } })!.breaks!;
  expect(displayName).toBe(`${'a'.repeat(98)}…`);
});

test('no spot is called the usual mix of locals while that mix is not known', () => {
  const spot = Spot.create({ location: { latitude: 1, longitude: 2 }, localShare: 0.9 });
  const look = { showsAudiences: true, wish: parseWish('') };
  const colorBeside = (usualLocalShare?: number) =>
    spotMarkers([spot], { ...look, usualLocalShare })[0].properties!.color;
  expect([undefined, 0.9, 0.3].map(colorBeside)).toEqual([COLORS.unknown, COLORS.mixed, COLORS.locals]);
});
