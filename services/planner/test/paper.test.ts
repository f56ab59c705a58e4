import { Strategy } from '@forage/api';
import { Random } from '@forage/random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { annealOrder } from '../src/walks/search/paper/annealing.ts';
import { optimalStaySeconds } from '../src/walks/search/paper/marginal-value.ts';
import { gridOfSpots, idsOf, minutes, plannerOn, staysOf } from './support.ts';

const strategy = Strategy.PAPER;

test('equation 14 agrees with trying every second', () => {
  const holds = fc.property(
    fc.integer({ min: 1, max: 50 }),
    fc.integer({ min: 0, max: 5 }),
    fc.integer({ min: 0, max: 2000 }),
    (tenths, first, reach) => {
      const alpha = tenths / 10;
      const rate = (stay: number) => (first + alpha * Math.log(stay / 60)) / (reach + stay);
      const best = Math.max(...Array.from({ length: 811 }, (_, extra) => rate(90 + extra)));
      const curve = { alpha, betaSeconds: 60, gamma: first - alpha * Math.log(60) };
      expect(rate(optimalStaySeconds(curve, reach, 90, 900))).toBeCloseTo(best, 8);
    },
  );
  fc.assert(holds, { seed: 1 });
});

test('annealing finds the way round a circle', () => {
  const size = 14;
  const chord = (cell: number) =>
    Math.abs(Math.sin((Math.PI * (Math.floor(cell / size) - (cell % size))) / size));
  const problem = {
    places: Array.from({ length: size }, () => ({ prize: 1, minStaySeconds: 0 })),
    travelSeconds: Float64Array.from({ length: size ** 2 }, (_, cell) => 100 * chord(cell)),
    startPlace: 0,
    endPlace: size - 1,
    budgetSeconds: 1000,
  };
  const shuffled = [7, 2, 11, 4, 9, 1, 12, 6, 3, 10, 5, 8];
  expect(annealOrder(problem, shuffled, new Random(1))).toEqual(shuffled.toSorted((a, b) => a - b));
});

test("equation 13's weights choose the spot", async () => {
  const { plan } = plannerOn({
    spots: [
      { id: 'visited', east: 100, popularity: 1, social: 0, meanGain: 1 },
      { id: 'liked', east: 200, popularity: 0.1, social: 1, meanGain: 1 },
      { id: 'rich', east: 300, popularity: 0.1, social: 0, meanGain: 10 },
      { id: 'rounded', east: 400, popularity: 0.6, social: 0.6, meanGain: 6 },
    ],
  });
  const first = async (gainWeight?: number, socialWeight?: number, locationWeight?: number) =>
    idsOf(
      await plan({ strategy, maxStopCount: 1, paperSettings: { gainWeight, socialWeight, locationWeight } }),
    )[0];
  expect([await first(0, 0, 1), await first(0, 1, 0), await first(1, 0, 0), await first()]).toEqual([
    'visited',
    'liked',
    'rich',
    'rounded',
  ]);
});

test('Algorithm 1 stops at the first spot that does not fit, though a later one would', async () => {
  const spots = [
    { id: 'a', east: 300 },
    { id: 'b', east: -300, popularity: 0.9 },
    { id: 'c', east: 150, popularity: 0.1 },
  ];
  const walk = await plannerOn({ spots }).plan({
    strategy,
    duration: minutes(25),
    paperSettings: { meanStays: true },
  });
  expect([idsOf(walk), staysOf(walk)]).toEqual([['a'], [300]]);
});

test('the random baseline depends on its seed alone', async () => {
  const { plan } = plannerOn({ spots: gridOfSpots(6) });
  const draw = async (randomSeed: number) => idsOf(await plan({ strategy, paperSettings: { randomSeed } }));
  expect(await draw(1)).toEqual(await draw(1));
  expect(await draw(1)).not.toEqual(await draw(2));
});
