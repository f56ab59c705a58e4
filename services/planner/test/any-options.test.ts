import { ForageError, Pace, Strategy, toSeconds, type Walk } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, idsOf, type Layout, plannerOn, wayThrough } from './support.ts';

/** Each with the minutes of the day at which it is open, written out apart from the parser. */
const HOURS: Record<string, number[][]> = {
  '': [[0, 2880]],
  off: [],
  '09:00-10:20': [[540, 620]],
  '10:30-11:00,11:30-18:00': [
    [630, 660],
    [690, 1080],
  ],
  '22:00-10:45': [[0, 645]],
};
const IDS = 'abcdefghijklmn'.split('');
const GRID = [-400, -200, 0, 200, 400].flatMap((line) => [
  wayThrough(
    [-400, -200, 0, 200, 400].map((along) => [line, along]),
    { steps: line === 200 },
  ),
  wayThrough(
    [-400, -200, 0, 200, 400].map((along) => [along, line]),
    { steps: line === 0 },
  ),
]);

const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const meters = fc.integer({ min: -600, max: 600 });
const point = fc.tuple(meters, meters).map(([east, north]) => at(east, north));
const hours = fc.oneof({ arbitrary: fc.constant(''), weight: 2 }, fc.constantFrom(...Object.keys(HOURS)));
const spot = fc.record({
  east: meters,
  north: meters,
  popularity: fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100),
  alpha: fc.constantFrom(0.2, 1.5, 6),
  bestHour: sometimes(fc.integer({ min: 8, max: 14 })),
  hidden: fc.integer({ min: 0, max: 9 }).map((draw) => draw === 5),
  sight: sometimes(fc.constantFrom('one', 'two')),
  inside: fc.integer({ min: 0, max: 9 }).map((draw) => draw === 5),
  hours,
});
const layouts = fc.record({
  spots: fc
    .array(spot, { minLength: IDS.length, maxLength: IDS.length })
    .map((spots) => spots.map((each, index) => ({ ...each, id: IDS[index] }))),
  hours,
  ways: sometimes(fc.constant(GRID)),
});
const requests = fc.record({
  start: point,
  ending: fc.oneof(
    fc.constant({}),
    fc.constant({ openEnd: true }),
    point.map((end) => ({ end })),
  ),
  duration: fc.record({ seconds: fc.integer({ min: 60, max: 3 * 3600 }), nanos: fc.constantFrom(0, 5e8) }),
  strategy: fc.constantFrom(Strategy.OPTIMAL, Strategy.PAPER),
  requiredSpotIds: fc.oneof(fc.constant([]), fc.subarray(IDS.slice(0, 3))),
  avoidedSpotIds: fc.subarray(IDS.slice(3), { maxLength: 3 }),
  seenSpotIds: fc.subarray(IDS, { maxLength: 3 }),
  plannedSpotIds: fc.oneof(fc.constant([]), fc.shuffledSubarray(IDS)),
  maxStopCount: sometimes(fc.integer({ min: 1, max: 8 })),
  pace: fc.constantFrom(Pace.UNSPECIFIED, Pace.RELAXED, Pace.BRISK),
  walkingMetersPerSecond: sometimes(fc.constantFrom(0.6, 1.4, 2)),
  avoidSteps: fc.boolean(),
  alternativeCount: fc.integer({ min: 0, max: 3 }),
  breaks: fc.oneof(
    { arbitrary: fc.constant([]), weight: 2 },
    point.map((location) => [{ location, localTime: '10:25', duration: { seconds: 300 } }]),
  ),
  effort: fc.constant(0.2),
});
type Request = typeof requests extends fc.Arbitrary<infer Value> ? Value : never;

function expectTimesToAddUp(walk: Walk, request: Request) {
  let clock = walk.startTime!.getTime();
  let here = walk.start!;
  expect(walk.legs).toHaveLength(walk.stops.length + ('openEnd' in request.ending ? 0 : 1));
  walk.legs.forEach(({ points, duration, waitDuration }, index) => {
    const { location = walk.end!, arriveTime = walk.endTime!, stayDuration } = walk.stops[index] ?? {};
    expect([points[0], points.at(-1)]).toEqual([here, location]);
    expect(1.01 * toSeconds(duration) * (request.walkingMetersPerSecond ?? 1.5)).toBeGreaterThanOrEqual(
      walk.legs[index].distanceMeters - 1,
    );
    expect(walk.legs[index].distanceMeters + 1).toBeGreaterThan(distanceMeters(here, location));
    clock += 1000 * (toSeconds(duration) + toSeconds(waitDuration));
    expect(arriveTime.getTime()).toBe(clock);
    clock += 1000 * toSeconds(stayDuration);
    here = location;
  });
  expect(walk.endTime!.getTime()).toBe(clock);
  expect(clock - walk.startTime!.getTime()).toBeLessThanOrEqual(1000 * toSeconds(request.duration));
}

function expectWishesToHold(walk: Walk, request: Request, layout: Layout) {
  const ids = idsOf(walk).filter(Boolean);
  expect(walk.stops.filter(({ fixed }) => fixed).map(({ arriveTime }) => arriveTime)).toEqual(
    request.breaks.map(() => new Date('2027-05-01T10:25+02:00')),
  );
  const hidden = layout.spots.filter((each) => each.hidden).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.length).toBeLessThanOrEqual(request.maxStopCount ?? Infinity);
  expect(ids).toEqual(
    expect.arrayContaining(request.requiredSpotIds.filter((id) => !request.seenSpotIds.includes(id))),
  );
  expect(
    ids.filter((id) => [...request.avoidedSpotIds, ...request.seenSpotIds, ...hidden].includes(id)),
  ).toEqual([]);
  for (const { spotId, arriveTime, stayDuration } of walk.stops.filter(({ fixed }) => !fixed)) {
    const begin = 600 + (arriveTime!.getTime() - walk.startTime!.getTime()) / 60_000;
    const end = begin + toSeconds(stayDuration) / 60;
    const isOpen = (text = '') =>
      HOURS[text].some(([open, close]) => begin >= open - 1e-9 && end <= close + 1e-9);
    expect(isOpen(layout.hours) && isOpen(layout.spots.find(({ id }) => id === spotId)!.hours)).toBe(true);
    expect(toSeconds(stayDuration)).toBeGreaterThanOrEqual(60);
  }
}

test('any mix of options gives a walk that keeps every rule, the same twice, or a clear refusal', async () => {
  const numRuns = 400;
  let walksWithStops = 0;
  const holds = fc.asyncProperty(layouts, requests, async (layout, request) => {
    const { plan } = plannerOn(layout);
    const answer = () =>
      plan({ ...request, ...request.ending }).catch((error) => {
        if (error instanceof ForageError && !/NaN|Infinity|undefined/.test(error.message)) return error;
        throw error;
      });
    const walk = await answer();
    expect(await answer()).toEqual(walk);
    if (walk instanceof ForageError) return;
    if (walk.stops.length > 0) walksWithStops++;
    for (const each of [walk, ...walk.alternatives]) {
      expectTimesToAddUp(each, request);
      expectWishesToHold(each, request, layout);
      expect(JSON.stringify(each)).not.toMatch(/null|NaN|Infinity|undefined/);
    }
  });
  await fc.assert(holds, { seed: 1, numRuns });
  expect(walksWithStops).toBeGreaterThan(numRuns / 4);
});
