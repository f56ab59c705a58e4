import { Elevation, type MapFeature, Shape } from '@forage/api';
import { featureOf } from '@forage/map';
import { Random } from '@forage/random';
import { isEstimated, isSunlit, packHorizons, spotHorizons } from '@forage/sun';
import { expect, test } from 'vitest';
import { findHorizons } from '../src/horizons/find-horizons.ts';
import { area, at, box, sightsOf, spot } from './sights/scenes.ts';

const RADIANS = Math.PI / 180;
const sun = (altitudeDegrees: number, azimuthDegrees: number) => ({ altitudeDegrees, azimuthDegrees });
const house = (center: number[], tags = {}) => area(center, 20, { building: 'yes', ...tags });
/** Open ground that the map is known to cover. */
const LAWN = area([0, 0], 2000, { landuse: 'grass' });
const horizonAt = (place: number[], features: MapFeature[], elevation?: Elevation) =>
  findHorizons([{ location: at(place), subjectLocation: undefined }], { features }, elevation)[0][0];

/** A height every 10 m, to 600 m each way. */
function elevationOf(heightAt: (east: number, north: number) => number) {
  const [corner, next] = [at([-600, 600]), at([-590, 590])];
  return Elevation.create({
    west: corner.longitude,
    north: corner.latitude,
    columnDegrees: next.longitude - corner.longitude,
    rowDegrees: corner.latitude - next.latitude,
    columnCount: 121,
    heightsMeters: Array.from({ length: 121 ** 2 }, (_, cell) =>
      heightAt(10 * (cell % 121) - 600, 600 - 10 * Math.floor(cell / 121)),
    ),
  });
}

test('a wall as tall as it is far hides the sun up to 45 degrees, and only in its direction', () => {
  const horizon = horizonAt([0, 0], [LAWN, house([0, 40], { height: '30' })]);
  const suns = [sun(44, 0), sun(44, 359.7), sun(46, 0), sun(5, 17), sun(5, 20), sun(5, 180), sun(-1, 180)];
  expect(suns.map((each) => isSunlit(horizon, each))).toEqual([false, false, true, false, true, true, false]);
  expect(suns.some((each) => isEstimated(horizon, each))).toBe(false);
});

test('in a random town on hills, it agrees with marching along each ray', () => {
  const random = new Random(1);
  const groundAt = (east: number, north: number) => 25 * Math.sin(east / 110) + 20 * Math.cos(north / 90);
  const blocks = Array.from({ length: 300 }, () => {
    const [east, north] = [random.between(-450, 450), random.between(-450, 450)];
    const [half, turn, height] = [random.between(4, 18), random.between(0, 2), 5 + 120 * random.next() ** 6];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, y]) => [east + half * (x * cos - y * sin), north + half * (x * sin + y * cos)]);
    if (random.index(2)) corners.reverse();
    return {
      feature: featureOf(Shape.AREA, [corners.map(at)], { building: 'yes', height: String(height) }),
      roof: height + Math.min(...corners.map(([x, y]) => groundAt(x, y))),
      holds: (x: number, y: number) =>
        Math.abs((x - east) * cos + (y - north) * sin) < half &&
        Math.abs((y - north) * cos - (x - east) * sin) < half,
    };
  });
  const isReached = ([east, north]: number[], altitude: number, azimuth: number) => {
    for (let meters = 0.5; ; meters += 0.5) {
      const [x, y] = [
        east + meters * Math.sin(azimuth * RADIANS),
        north + meters * Math.cos(azimuth * RADIANS),
      ];
      const z = groundAt(east, north) + meters * Math.tan(altitude * RADIANS);
      if (Math.max(Math.abs(x), Math.abs(y)) > 600 || z > 170) return true;
      if (z < groundAt(x, y) || blocks.some(({ roof, holds }) => z < roof && holds(x, y))) return false;
    }
  };
  const places = Array.from({ length: 60 }, () => [
    random.between(-400, 400),
    random.between(-400, 400),
  ]).filter(([east, north]) => !blocks.some(({ holds }) => holds(east, north)));
  const packed = packHorizons(
    findHorizons(
      places.map((place) => ({ location: at(place), subjectLocation: undefined })),
      { features: [LAWN, ...blocks.map(({ feature }) => feature)] },
      elevationOf(groundAt),
    ),
  );
  const answers = places.flatMap((place, index) =>
    Array.from({ length: 40 }, () => {
      const [altitude, azimuth] = [random.between(1, 50), random.index(360)];
      const [horizon, subjectHorizon] = spotHorizons(packed, index);
      expect(subjectHorizon).toBeUndefined();
      const ours = isSunlit(horizon, sun(altitude, azimuth));
      // Altitudes are stored to a third of a degree.
      expect(isReached(place, altitude + (ours ? 0.6 : -0.6), azimuth)).toBe(ours);
      return ours;
    }),
  );
  expect(answers.filter(Boolean).length / answers.length).toBeCloseTo(0.65, 0.5);
});

test('a courtyard has the sky above it, and a roof on posts casts no shade', () => {
  const court = featureOf(Shape.AREA, [box([0, 0], 80), box([0, 0], 40)], { building: 'yes', height: '20' });
  const horizon = horizonAt([0, 0], [LAWN, court, area([0, 10], 5, { building: 'roof', height: '50' })]);
  expect([sun(44, 90), sun(46, 90), sun(46, 0)].map((each) => isSunlit(horizon, each))).toEqual([
    false,
    true,
    true,
  ]);
});

test.for([
  ['its levels', { 'building:levels': '10' }, 0, 30],
  ['its neighbors', {}, 6, 40],
  ['the usual, when few neighbors have one', {}, 2, 12],
] as const)(
  'a building without a height gets one from %s, and the answer is an estimate',
  ([, tags, count, meters]) => {
    const neighbors = Array.from({ length: count }, (_, index) =>
      house([60 + 25 * index, 40], { height: '40' }),
    );
    const horizon = horizonAt([0, 0], [LAWN, house([0, 40], tags), ...neighbors]);
    const degrees = Math.atan(meters / 30) / RADIANS;
    expect([degrees - 1, degrees + 1].map((altitude) => isSunlit(horizon, sun(altitude, 0)))).toEqual([
      false,
      true,
    ]);
    expect([0, 70, 180].map((azimuth) => isEstimated(horizon, sun(20, azimuth)))).toEqual([
      true,
      false,
      false,
    ]);
  },
);

test('a map of monuments alone knows their shadows and open water, and no other sunshine', () => {
  const features = [
    house([0, 40], { name: 'Dom', height: '30' }),
    area([2000, 0], 1500, { natural: 'water' }),
  ];
  const inTown = horizonAt([0, 0], features);
  expect([sun(40, 0), sun(60, 0), sun(60, 180), sun(-5, 180)].map((each) => isSunlit(inTown, each))).toEqual([
    false,
    undefined,
    undefined,
    false,
  ]);
  expect(isSunlit(horizonAt([2000, 0], features), sun(5, 180))).toBe(true);
});

test('a map of one district is sure within it, estimates at its edge, and says nothing beyond', () => {
  const district = Array.from({ length: 400 }, (_, block) =>
    house([-100 * (block % 20) - 50, 100 * Math.floor(block / 20) - 950], { height: '5' }),
  );
  const answerAt = (east: number, altitude: number) => {
    const horizon = horizonAt([east, 0], district);
    return [isSunlit(horizon, sun(altitude, 90)), isEstimated(horizon, sun(altitude, 90))];
  };
  expect(answerAt(-1000, 3)).toEqual([true, false]);
  expect(answerAt(-50, 30)).toEqual([true, true]);
  expect(answerAt(-50, 3)[0]).toBeUndefined();
  expect(answerAt(400, 60)[0]).toBeUndefined();
});

test('a spot just within a wall stands before it, and of one deep within nothing is known', () => {
  const features = [LAWN, house([0, 0], { height: '30' })];
  const [byWall, deep] = [horizonAt([0, -8], features), horizonAt([0, 0], features)];
  expect([sun(30, 180), sun(30, 0)].map((each) => isSunlit(byWall, each))).toEqual([true, false]);
  expect(isEstimated(byWall, sun(30, 180))).toBe(true);
  expect(isSunlit(deep, sun(80, 180))).toBeUndefined();
});

test("a subject's light is that on the middle of the wall that faces the camera", () => {
  const tags = { building: 'cathedral', name: 'Dom', height: '60' };
  const dom = featureOf(Shape.AREA, [box([0, 0], 60), box([0, 0], 30)], tags);
  const map = { features: [LAWN, dom, house([100, 0], { height: '40' })] };
  const { views } = sightsOf([spot([60, 0]), spot([-60, 0])], { map });
  const [[stand, east], [, west]] = findHorizons(views, map);
  // The house's roof is 10 m above the middle of the east front, and 60 m from it.
  expect([sun(8, 90), sun(11, 90), sun(40, 270)].map((each) => isSunlit(east, each))).toEqual([
    false,
    true,
    false,
  ]);
  expect(isSunlit(stand, sun(11, 90))).toBe(false);
  expect([sun(40, 90), sun(2, 270)].map((each) => isSunlit(west, each))).toEqual([false, true]);
});

test('nothing is said of a wall whose middle lies within a neighbor', () => {
  const view = { location: at([80, 0]), subjectLocation: at([0, 0]) };
  const isLitBehind = (height: string) => {
    const features = [LAWN, house([0, 0], { height: '40' }), house([20, 0], { height })];
    return isSunlit(findHorizons([view], { features })[0][1], sun(50, 90));
  };
  expect([isLitBehind('10'), isLitBehind('30')]).toEqual([true, undefined]);
});
