import { toSeconds, Walk } from '@forage/api';
import { METERS_PER_DEGREE } from '@forage/geo';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withBreakAt } from '../src/page/walk/breaks.ts';
import { clockChangeNote, legMinutes, stayMinutes } from '../src/page/walk/minutes.ts';
import {
  afterNextStop,
  begin,
  requestForRest,
  timeInHand,
  withoutNextStop,
} from '../src/page/walking/progress.ts';

const START_MS = Date.parse('2027-05-01T10:00Z');
const minute = (count: number) => START_MS + 60_000 * count;
const north = (meters: number) => ({ latitude: meters / METERS_PER_DEGREE, longitude: 0 });

/** Due north at 1 m/s, with an open end. Each step is a leg, a wait and a stay, in seconds. */
function walkOf(steps: [number, number, number, object?][]) {
  const walk = Walk.create({ timeZone: 'UTC', start: north(0), startTime: new Date(START_MS) });
  let [meters, seconds] = [0, 0];
  for (const [index, [leg, wait, stay, details]] of steps.entries()) {
    const points = [north(meters), north((meters += leg))];
    const arriveTime = new Date(START_MS + 1000 * (seconds += leg + wait));
    const stop = { spotId: `spot${index}`, sightId: `sight${index}`, location: points[1], arriveTime };
    walk.legs.push({
      points,
      streets: [],
      distanceMeters: leg,
      duration: { seconds: leg, nanos: 0 },
      waitDuration: wait ? { seconds: wait, nanos: 0 } : undefined,
    });
    walk.stops.push({ ...stop, stayDuration: { seconds: stay, nanos: 0 }, ...details });
    seconds += stay;
  }
  return { ...walk, end: north(meters), endTime: new Date(START_MS + 1000 * seconds) };
}

/** Ten minutes to each stop and five there, so it ends at 10:45 and has 15 of its 60 minutes to spare. */
const walk = walkOf([
  [600, 0, 300],
  [600, 0, 300],
  [600, 0, 300],
]);
const LUNCH = { fixed: true, spotId: '', sightId: '', displayName: 'Lunch' };
/** Lunch is from 10:30 to 10:40, after a wait of five minutes. */
const withLunch = walkOf([
  [600, 0, 300],
  [600, 300, 600, LUNCH],
  [300, 0, 300],
]);
const minutesInHand = (...args) => Math.round(timeInHand(...args).seconds / 60);

test("a timeline's minutes add up to the walk's length, and each is within a minute of the truth", () => {
  const steps = fc.array(fc.tuple(fc.nat(900), fc.nat(200), fc.integer({ min: 60, max: 900 })), {
    minLength: 1,
  });
  const check = (each) => {
    const planned = walkOf(each);
    const shown = planned.stops.flatMap((stop, index) => [
      ...Object.values(legMinutes(planned, index)),
      stayMinutes(stop),
    ]);
    expect(shown.reduce((a, b) => a + b)).toBe(Math.floor(each.flat().reduce((a, b) => a + b) / 60));
    for (const [index, seconds] of each.flat().entries())
      expect(Math.abs(shown[index] - seconds / 60)).toBeLessThan(1);
  };
  fc.assert(fc.property(steps, check), { seed: 1 });
});

test('a clock change is noted only on a walk that spans it', () => {
  const noteFor = (from: string) => {
    const startTime = new Date(from);
    return clockChangeNote({
      timeZone: 'Europe/London',
      startTime,
      endTime: new Date(+startTime + 3_600_000),
    });
  };
  expect(noteFor('2027-03-28T00:30Z')).toContain('forward by 1 h');
  expect(noteFor('2027-10-31T00:30Z')).toContain('back by 1 h');
  expect(noteFor('2027-10-31T01:30Z')).toBeUndefined();
});

test('the time in hand shrinks only once she overstays, or is seen to lag', () => {
  const progress = begin(walk, 3600, minute(0));
  expect([0, 15, 20, 40].map((now) => minutesInHand(progress, minute(now)))).toEqual([15, 15, 10, -10]);
  // 480 m short of the stop takes ten minutes, with a quarter for detours.
  expect(minutesInHand(progress, minute(8), north(120))).toBe(7);
  expect(minutesInHand(progress, minute(6), north(590))).toBe(19);
  expect(minutesInHand(afterNextStop(progress, minute(12)), minute(12))).toBe(18);
  expect(minutesInHand(withoutNextStop(progress), minute(0))).toBe(20);
});

test('before a break the time in hand is until the break, and during it until the end', () => {
  const toLunch = afterNextStop(begin(withLunch, 3600, minute(0)), minute(17));
  expect(timeInHand(toLunch, minute(17))).toMatchObject({ seconds: 180, beforeBreak: LUNCH });
  expect(timeInHand(toLunch, minute(35))).toEqual({ seconds: 600 });
});

test('a walk of another time is previewed on its own clock', () => {
  const offsets = [-31, -29, 59, 61].map((now) => begin(walk, 3600, minute(now)).clockOffsetMs / 60_000);
  expect(offsets).toEqual([31, 0, 0, -61]);
  expect(afterNextStop(begin(walk, 3600, minute(-100)), minute(0)).clockOffsetMs).toBe(115 * 60_000);
});

test('the rest keeps the deadline, the breaks to come and the pins that are left, and no skipped sight', () => {
  const request = { openEnd: true, requiredSpotIds: ['sight0', 'sight2'], avoidedSpotIds: ['x'] };
  const otherDays = [{ stops: [{ sightId: 'tomorrow' }] }];
  const progress = withoutNextStop(begin(withLunch, 3600, minute(0)));
  const rest = requestForRest(progress, request, { nowMs: minute(4), position: north(200), otherDays });
  expect(rest).toMatchObject({
    start: north(200),
    end: undefined,
    startTime: new Date(minute(4)),
    breaks: [{ localTime: '2027-05-01T10:30', displayName: 'Lunch', duration: { seconds: 600 } }],
    requiredSpotIds: ['sight2'],
    avoidedSpotIds: ['x', 'sight0', 'tomorrow'],
    plannedSpotIds: ['spot2'],
  });
  expect(toSeconds(rest.duration)).toBe(56 * 60);
});

test('a new break falls in the middle of the time that is left, also past midnight', () => {
  const breaks = withBreakAt(north(0), { breaks: [], minutes: 480 }, '09:00');
  expect(withBreakAt(north(0), { breaks, minutes: 480 }, '09:00')).toMatchObject([
    { time: '12:30', minutes: 60 },
    { time: '15:00', minutes: 45 },
  ]);
  expect(withBreakAt(north(0), { breaks: [], minutes: 180 }, '23:00')).toMatchObject([
    { time: '00:15', minutes: 30 },
  ]);
});
