import { expect, test } from 'vitest';
import { sampleTrips } from '../src/sample-trips.ts';

test("a trip keeps its spots without their order, and one person's trips weigh 1", () => {
  const routes = [
    { contributor: 0, seconds: 600, spots: [12, 3, 12] },
    { contributor: 0, seconds: 600, spots: [1, 2] },
    { contributor: 1, seconds: 600, spots: [2, 1] },
  ];
  expect(sampleTrips(routes)).toEqual([
    { spots: [3, 12], weight: 0.5 },
    { spots: [1, 2], weight: 0.5 },
    { spots: [1, 2], weight: 1 },
  ]);
});

test('of many trips at most 3,000 are kept, from the first person to the last', () => {
  const routes = Array.from({ length: 9000 }, (_, person) => ({
    contributor: person,
    seconds: 600,
    spots: [person],
  }));
  const sample = sampleTrips(routes);
  expect([sample.length, sample[0].spots, sample.at(-1)!.spots]).toEqual([3000, [0], [8997]]);
});
