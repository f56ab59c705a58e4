import { expect, test } from 'vitest';
import { crowd, modelOfShots } from './sites.ts';

/** People who cover the 110 m between two spots in that time, then take 60 s to set up. */
const walkers = (count, [from, to], walkSeconds, firstUser) =>
  crowd(
    count,
    () => [
      { spot: from, seconds: 0 },
      { spot: to, seconds: walkSeconds + 60 },
    ],
    firstUser,
  );
const usual = walkers(45, [0, 1], 100, 0);
const transitOf = (...groups) => modelOfShots(groups.flat()).transit;

test("the site's speed is the walkers' median, leaning on the default by five votes", () => {
  expect(transitOf(walkers(45, [0, 1], 80, 0)).metersPerSecond).toBeCloseTo(1.375 ** 0.9 * 1.1 ** 0.1, 5);
});

test('lunches, rides and false gaps change nothing', () => {
  const odd = [walkers(40, [0, 1], 2400, 100), walkers(9, [1, 0], 20, 200), walkers(9, [1, 2], -59, 300)];
  const { metersPerSecond, transits } = transitOf(usual, ...odd);
  expect(metersPerSecond).toBeCloseTo(1.1, 5);
  expect(transits).toEqual([]);
});

test('a pair that takes everybody longer is listed once, whichever way they went', () => {
  const { transits } = transitOf(usual, walkers(10, [1, 2], 180, 100), walkers(10, [2, 1], 180, 200));
  const seconds = Math.ceil(180 ** 0.8 * 100 ** 0.2);
  expect(transits).toEqual([{ firstSpot: 1, secondSpot: 2, seconds, observedCount: 20 }]);
});

test('one person cannot make a shortcut by repeating it', () => {
  const runs = crowd(200, (day) => [
    { user: 'runner', spot: 1, seconds: day * 86_400 },
    { user: 'runner', spot: 2, seconds: day * 86_400 + 115 },
  ]);
  expect(transitOf(usual, runs)).toEqual({ metersPerSecond: expect.closeTo(1.1, 5), transits: [] });
});

test('a crowd of joggers does not make a walk faster than a person walks', () => {
  expect(transitOf(walkers(200, [0, 1], 55, 0)).metersPerSecond).toBeLessThanOrEqual(1.6);
  const [pair] = transitOf(usual, walkers(40, [1, 2], 55, 100)).transits;
  expect(110 / pair.seconds).toBeGreaterThan(1.4);
  expect(110 / pair.seconds).toBeLessThanOrEqual(1.6);
});
