import { expect, test } from 'vitest';
import { TripLifts } from '../src/sites/trip-lifts.ts';
import { at, idsOf, plannerOn } from './support.ts';

// Twenty people went from the pier to the dock, and twenty from the station to the shops.
const SPOTS = [
  { id: 'shops', east: -400 },
  { id: 'dock', east: 400, popularity: 0.8 },
  { id: 'pier', east: 0, popularity: 0.01 },
  { id: 'station', east: -2500, popularity: 0.01 },
];
const TRIPS = Array.from({ length: 40 }, (_, person) => (person < 20 ? [1, 2] : [0, 3]));

test("a lift is a spot's share of the trips past a place over its usual share, with five people's doubt", () => {
  const lifts = new TripLifts(
    TRIPS.map((spots) => ({ spots, weight: 1 })),
    SPOTS.map(({ east }) => at(east)),
    50,
  );
  const usualShare = 20.5 / 40.5;
  const [shops, dock, pier] = lifts.from(at(0));
  expect(shops).toBeCloseTo(5 / 25);
  expect(dock).toBeCloseTo((20 / usualShare + 5) / 25);
  expect(pier).toBeCloseTo(1);
  expect([...lifts.from(at(0, 2000))]).toEqual([1, 1, 1, 1]);
});

test('a stroll goes where people went from its start, and without trips to what is more popular', async () => {
  const choice = async (trips?: number[][]) =>
    idsOf(await plannerOn({ spots: SPOTS, trips }).plan({ maxStopCount: 1 }));
  expect(await choice(TRIPS)).toEqual(['dock']);
  expect(await choice()).toEqual(['shops']);
});
