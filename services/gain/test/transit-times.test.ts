import { expect, test } from 'vitest';
import { crowd, modelOfShots } from './sites.ts';

/** One person for each time: they cover the 110 m between two spots in it, then take 60 s to set up. */
const walkers = ([from, to], walkSeconds, firstUser) =>
  crowd(
    walkSeconds.length,
    (index) => [
      { spot: from, seconds: 0 },
      { spot: to, seconds: walkSeconds[index] + 60 },
    ],
    firstUser,
  );
const times = (count, ...seconds) => seconds.flatMap((value) => Array(count).fill(value));
const usual = walkers([0, 1], times(100, 90, 99, 110), 0);
/** The median of `usual`, leaning on the default by 5 votes in 305. */
const USUAL_SPEED = 1.1 * (110 / 99 / 1.1) ** (300 / 305);
const transitOf = (...groups) => modelOfShots(groups.flat()).transit;

test("the site's speed is the walkers' median, leaning on the default by five votes", () => {
  const { metersPerSecond } = transitOf(walkers([0, 1], times(15, 70, 80, 150), 0));
  expect(metersPerSecond).toBeCloseTo(1.375 ** 0.9 * 1.1 ** 0.1, 5);
});

test('lunches, rides and false gaps change nothing', () => {
  const odd = [walkers([0, 1], times(400, 2400), 1000), walkers([1, 2], times(9, 20, -59), 2000)];
  expect(transitOf(usual, ...odd)).toEqual({ metersPerSecond: expect.closeTo(USUAL_SPEED, 5), transits: [] });
});

test('a pair that takes everybody longer is listed once, whichever way they went', () => {
  const detours = [walkers([1, 2], times(10, 180), 1000), walkers([2, 1], times(10, 180), 2000)];
  const seconds = Math.ceil(180 ** 0.8 * 99 ** 0.2);
  expect(transitOf(usual, ...detours).transits).toEqual([
    { firstSpot: 1, secondSpot: 2, seconds, observedCount: 20 },
  ]);
});

test('where most people dawdle, a few more who do make no detour', () => {
  const dawdlers = [walkers([0, 1], times(600, 500), 1000), walkers([1, 2], times(10, 500), 2000)];
  expect(transitOf(usual, ...dawdlers).transits).toEqual([]);
});

test('one person cannot make a shortcut by repeating it', () => {
  const runs = crowd(200, (day) => [
    { user: 'runner', spot: 1, seconds: day * 86_400 },
    { user: 'runner', spot: 2, seconds: day * 86_400 + 115 },
  ]);
  expect(transitOf(usual, runs)).toEqual({ metersPerSecond: expect.closeTo(USUAL_SPEED, 4), transits: [] });
});

test('a crowd of joggers does not make a walk faster than a person walks', () => {
  expect(transitOf(walkers([0, 1], times(200, 55), 0)).metersPerSecond).toBe(1.6);
  const [pair] = transitOf(usual, walkers([1, 2], times(45, 55), 1000)).transits;
  expect(pair.seconds).toBe(Math.ceil((110 / 1.6) ** 0.9 * 99 ** 0.1));
});
