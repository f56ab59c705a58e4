import { ReasonKind } from '@forage/api';
import { expect, test } from 'vitest';
import { planWalk } from '../src/walks/plan-walk.ts';
import { at, gridOfSpots, idsOf, minutes, plannerOn } from './support.ts';

test('a taste leaves out a famous spot that does not suit it, unless little else does', async () => {
  const spots = [
    { id: 'famous', east: -50 },
    ...gridOfSpots(3).map((spot) => ({ ...spot, popularity: 0.05 })),
  ];
  const { context } = plannerOn({ spots });
  const walkWith = (suitingCount, fields = {}) =>
    planWalk(
      context(
        fields,
        spots.map((_, index) => (index > 0 && index <= suitingCount ? 0.5 : 0)),
      ),
    );
  const walk = await walkWith(8);
  expect(walk.stops.map(({ tasteSimilarity }) => tasteSimilarity)).not.toContain(0);
  expect(walk.omissions[0]).toMatchObject({ spotId: 'famous', reason: { kind: ReasonKind.OFF_TASTE } });
  expect(idsOf(await walkWith(1))).toContain('famous');
  expect(idsOf(await walkWith(8, { requiredSpotIds: ['famous'] }))).toContain('famous');
});

test("a round walk takes a sight's views together, though one lies on the way back", async () => {
  const spots = [
    { id: 'a1', east: 100, sight: 'a' },
    { id: 'b', east: 400 },
    { id: 'c', east: 400, north: 200 },
    { id: 'a2', east: 80, north: 150, sight: 'a' },
  ];
  const ids = idsOf(await plannerOn({ spots }).plan({ requiredSpotIds: spots.map(({ id }) => id) }));
  expect(Math.abs(ids.indexOf('a1') - ids.indexOf('a2'))).toBe(1);
});

test('a walk comes back to a sight for the light on its other front, and says so', async () => {
  const spots = [
    { id: 'east-front', east: 100, sight: 'a', bearing: 270 },
    { id: 'west-front', east: -100, sight: 'a', bearing: 90 },
    ...gridOfSpots(6, 500).map((spot) => ({
      ...spot,
      north: spot.north! + 300,
      popularity: 0.1 * spot.popularity!,
    })),
  ];
  const walk = await plannerOn({ spots }).plan({
    localStartTime: '2027-05-01T09:00',
    duration: minutes(600),
  });
  expect([idsOf(walk)[0], idsOf(walk).at(-1)]).toEqual(['east-front', 'west-front']);
  expect(walk.stops.at(-1)!.visitReason!.message).toMatch(/, now in better light$/);
});

test("a day prefers a park across town to its like beside the centre's great sight; an hour does not", async () => {
  const spots = [
    { id: 'cathedral', east: 100 },
    { id: 'square', east: -150, popularity: 0.2 },
    { id: 'park', east: 1300, popularity: 0.2 },
  ];
  const { plan } = plannerOn({ spots });
  expect(idsOf(await plan({ maxStopCount: 2, duration: minutes(480) })).sort()).toEqual([
    'cathedral',
    'park',
  ]);
  expect(idsOf(await plan({ maxStopCount: 2 })).sort()).toEqual(['cathedral', 'square']);
});

test('a walk goes inside the cathedral that people come to see from within, and not the station', async () => {
  const spots = ['cathedral', 'station'].flatMap((sight, side) => [
    { id: `in-${sight}`, sight, east: 100 - 300 * side, inside: true },
    { id: `at-${sight}`, sight, east: 60 - 300 * side, popularity: 0.4 },
  ]);
  const others = gridOfSpots(5).map((spot) => ({ ...spot, north: spot.north! + 200, popularity: 0.5 }));
  const sights = { cathedral: { kind: 'cathedral' }, station: { kind: 'train_station' } };
  const ids = idsOf(
    await plannerOn({ spots: [...spots, ...others], sights }).plan({
      start: at(-240),
      duration: minutes(90),
    }),
  );
  expect(ids.filter((id) => id.startsWith('in-'))).toEqual(['in-cathedral']);
});

test("a large park's fame draws a walk to its middle, and not just to its gate", async () => {
  const spots = [
    { id: 'cathedral', east: 100 },
    { id: 'pond', sight: 'park', east: 2300, popularity: 0.02 },
    { id: 'gate', sight: 'park', east: 900, popularity: 0.02 },
  ];
  const { plan } = plannerOn({ spots, sights: { park: { location: at(2300), popularity: 0.4 } } });
  expect(idsOf(await plan({ maxStopCount: 2, duration: minutes(480) })).sort()).toEqual([
    'cathedral',
    'pond',
  ]);
});
