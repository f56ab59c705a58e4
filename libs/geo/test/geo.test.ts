import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  areaHolds,
  boxAt,
  boxCenter,
  boxContains,
  boxSize,
  distanceMeters,
  distanceToBoxMeters,
  extendBox,
  LocalFrame,
} from '../src/index.ts';

const at = (latitude: number, longitude: number) => ({ latitude, longitude });
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const taveuni = { west: 179.9, south: -16.9, east: -179.9, north: -16.7 };

test('the pole is a quarter of a great circle from the equator', () => {
  expect(distanceMeters(at(0, 30), at(90, 0))).toBeCloseTo((Math.PI / 2) * 6_371_008.8, 3);
});

test('a local frame keeps distances and returns to the same point', () => {
  const offset = between(-2000, 2000);
  fc.assert(
    fc.property(between(-70, 70), between(-180, 180), offset, offset, (latitude, longitude, east, north) => {
      const frame = new LocalFrame(at(latitude, longitude));
      const point = frame.pointAt(east, north);
      expect(frame.eastMeters(point.longitude)).toBeCloseTo(east, 3);
      expect(frame.northMeters(point.latitude)).toBeCloseTo(north, 3);
      expect(Math.abs(distanceMeters(at(latitude, longitude), point) - Math.hypot(east, north))).toBeLessThan(
        1,
      );
    }),
    { seed: 1 },
  );
});

test('a box works across the 180th meridian', () => {
  expect(boxContains(taveuni, at(-16.8, -179.95))).toBe(true);
  expect(boxContains(taveuni, at(-16.8, 0))).toBe(false);
  expect(Math.abs(boxCenter(taveuni).longitude)).toBeCloseTo(180);
  // 0.2 degrees of 111,195 m, times cos 16.8 degrees.
  expect(boxSize(taveuni).widthMeters).toBeCloseTo(21_290, -1);
  expect(distanceToBoxMeters(taveuni, at(-16.8, 180))).toBe(0);
  expect(distanceToBoxMeters(taveuni, at(-16.8, -179.8))).toBeCloseTo(10_645, -1);
});

test('a box grows the short way round', () => {
  expect(extendBox(boxAt(at(-16.9, 179.9)), at(-16.7, -179.9))).toEqual(taveuni);
  expect(extendBox(boxAt(at(-16.7, -179.9)), at(-16.9, 179.9))).toEqual(taveuni);
  expect(extendBox(taveuni, at(-16.8, 180))).toEqual(taveuni);
});

test('an outline leaves out its holes and the corners of its box', () => {
  const triangle = { points: [at(-16.9, 179.9), at(-16.9, -179.9), at(-16.7, 180)] };
  const hole = { points: [at(-16.86, 179.99), at(-16.86, -179.99), at(-16.84, 180)] };
  const area = { bounds: taveuni, outline: [triangle, hole], anchor: undefined };
  expect(areaHolds(area, at(-16.8, -179.99))).toBe(true);
  expect(areaHolds(area, at(-16.71, 179.91))).toBe(false);
  expect(areaHolds(area, at(-16.855, 180))).toBe(false);
});

test('an anchored area reaches 50 km, whatever its bounds', () => {
  const area = { bounds: boxAt(at(0, 0)), outline: [], anchor: at(0, 0) };
  expect(areaHolds(area, at(0.44, 0))).toBe(true);
  expect(areaHolds(area, at(0.46, 0))).toBe(false);
});
