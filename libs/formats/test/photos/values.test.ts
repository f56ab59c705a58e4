import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { usableLocation } from '../../src/location.ts';
import { parseDegrees } from '../../src/values/degrees.ts';
import { parseCount } from '../../src/values/numbers.ts';
import { splitPosition } from '../../src/values/position.ts';
import { isoTime } from '../../src/values/times.ts';

describe('locations', () => {
  test.each([
    [0, 0, 'NO_LOCATION'],
    [-1, -1, 'NO_LOCATION'],
    [NaN, 10, 'NO_LOCATION'],
    [0, 10, { latitude: 0, longitude: 10 }],
    [51.48, 0, { latitude: 51.48, longitude: 0 }],
    [90.000003, 10, { latitude: 90, longitude: 10 }],
    [17056881, 10, 'LOCATION_OUT_OF_RANGE'],
    [10, 190, 'LOCATION_OUT_OF_RANGE'],
  ])('(%d, %d) is %j', (latitude, longitude, expected) => {
    expect(usableLocation({ latitude, longitude })).toEqual(expected);
  });

  test.each([
    [`43 deg 28' 5.68" N`, '', 43.468244444],
    [`43 deg 28' 5.68" S`, 'South', -43.468244444],
    [`43°28′5,68″S`, '', -43.468244444],
    [`S 43° 30.0'`, '', -43.5],
    ['-0 30 0', '', -0.5],
    ['43,5', 's', -43.5],
    ['-43.5', 'S', -43.5],
    ['−43.5', '', -43.5],
    ['4,35E+01', '', 43.5],
    ['４３.５', '', 43.5],
    ['43.5 E', '', NaN],
    ['43.722.900', '', NaN],
    [`43 deg 78' 5"`, '', NaN],
    ['0/0', '', NaN],
    ['', '', NaN],
  ])('latitude %j with hemisphere %j is %d', (text, hemisphere, degrees) => {
    expect(parseDegrees(text, 'latitude', hemisphere)).toBe(degrees);
  });

  test('degrees, minutes and seconds give the point that they were written from', () => {
    const property = fc.property(fc.integer({ min: -64_800_000, max: 64_800_000 }), (hundredths) => {
      const seconds = Math.abs(hundredths) / 100;
      const text = `${Math.floor(seconds / 3600)} deg ${Math.floor(seconds / 60) % 60}' ${(seconds % 60).toFixed(2)}" ${hundredths < 0 ? 'W' : 'E'}`;
      expect(parseDegrees(text, 'longitude')).toBeCloseTo(hundredths / 360_000, 8);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each(['43.5,10.5', '(43.5, 10.5)', '43.5 10.5', 'POINT (10.5 43.5)'])('%s is a position', (text) => {
    expect(splitPosition(text)).toEqual(['43.5', '10.5']);
  });
});

describe('times', () => {
  test.each([
    ['2008:10:22 16:46:53', '2008-10-22T16:46:53'],
    ['2008:10:22 16:46:53.12+02:00', '2008-10-22T16:46:53+02:00'],
    ['2011-04-11 10:20:13.0', '2011-04-11 10:20:13.0'],
    ['2011-04-11 10:20:13+02', '2011-04-11T10:20:13+02:00'],
    ['2011-04-11 10:20:13 UTC', '2011-04-11T10:20:13Z'],
    ['2011/4/11 9:05', '2011-04-11T09:05:00'],
    ['1302510013', '2011-04-11T08:20:13.000Z'],
    ['1302510013000', '2011-04-11T08:20:13.000Z'],
    ['20110411_102013', '2011-04-11T10:20:13'],
    ['40644', '2011-04-11'],
    ['40644.5', '2011-04-11T12:00:00'],
    ['11.04.2011 10:20', '2011-04-11T10:20:00'],
    ['4/13/11 12:20 AM', '2011-04-13T00:20:00'],
    ['11 April 2011, 10:20:13', '2011-04-11T10:20:13'],
    ['Mon, 11 Apr 2011 10:20:13 -0700', '2011-04-11T10:20:13-07:00'],
    ['April 11, 2011 at 1:20 PM', '2011-04-11T13:20:00'],
    ['null', ''],
    ['2011', '2011'],
    ['last spring', 'last spring'],
  ])('%j is %j', (text, iso) => {
    expect(isoTime(text)).toBe(iso);
  });

  test('no text makes it throw', () => {
    const text = fc.oneof(fc.string(), fc.stringMatching(/^[\d.,:/e+ -]{1,22}$/));
    fc.assert(
      fc.property(text, (given) => {
        expect(isoTime(given)).toBeTypeOf('string');
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test.each([
  ['1204', 1204],
  ['1,204', 1204],
  ['1.204', 1204],
  ['1\u00A0204', 1204],
  ['12.0', 12],
  ['12,0', 12],
  ['1.2E+03', 1200],
  ['0', 0],
  ['-1', undefined],
  ['1.5', undefined],
  ['many', undefined],
  ['99999999999', undefined],
])('the count %j is %j', (text, count) => {
  expect(parseCount(text)).toBe(count);
});
