import { NoticeKind, Pace, ReasonKind, Strategy, toSeconds } from '@forage/api';
import { describe, expect, test } from 'vitest';
import { planWalk } from '../src/walks/plan-walk.ts';
import { at, gridOfSpots, idsOf, minutes, noticesOf, plannerOn, staysOf } from './support.ts';

const grid = plannerOn({ spots: gridOfSpots(6) });
const STRATEGIES = [Strategy.OPTIMAL, Strategy.PAPER];

describe('the default strategy', () => {
  test('leaves every spot at the same marginal rate', async () => {
    const { plan } = plannerOn({
      spots: [
        { id: 'a', east: 100 },
        { id: 'b', east: 200, alpha: 0.375 },
      ],
    });
    // 400 s of walking leave 900. The slope goes with the root of alpha, over the stay, so stays are as 1 to 0.5.
    const walk = await plan({ duration: { seconds: 1300 }, end: at(399.5) });
    expect(idsOf(walk)).toEqual(['a', 'b']);
    expect(staysOf(walk)).toEqual([expect.closeTo(600, -0.7), expect.closeTo(300, -0.7)]);
  });

  test('visits each spot near its best hour', async () => {
    const { plan } = plannerOn({
      spots: [
        { id: 'dawn', east: 100, bestHour: 6 },
        { id: 'dusk', east: -100, bestHour: 19 },
      ],
    });
    expect(idsOf(await plan({ localStartTime: '2027-05-01T06:00', maxStopCount: 1 }))).toEqual(['dawn']);
    expect(idsOf(await plan({ localStartTime: '2027-05-01T19:00', maxStopCount: 1 }))).toEqual(['dusk']);
  });

  test('values a stop at its arrival, not at the start', async () => {
    const spots = [
      { id: 'early', east: 2900, bestHour: 8 },
      { id: 'late', east: -2900, bestHour: 11 },
    ];
    const walk = await plannerOn({ spots }).plan({
      localStartTime: '2027-05-01T09:40',
      openEnd: true,
      duration: minutes(70),
    });
    expect(idsOf(walk)).toEqual(['late']);
  });

  test('takes one of two spots with the same view, and says so', async () => {
    const spots = [
      { id: 'a', east: 100 },
      { id: 'twin', east: 110, popularity: 0.9 },
      { id: 'b', east: 200, popularity: 0.3 },
    ];
    const walk = await plannerOn({ spots }).plan();
    expect(idsOf(walk).sort()).toEqual(['a', 'b']);
    expect(walk.omissions).toMatchObject([{ spotId: 'twin', reason: { kind: ReasonKind.SAME_VIEW } }]);
  });

  test('ends early rather than go far for a weak spot', async () => {
    const spots = [
      { id: 'a', east: 100 },
      { id: 'far', east: 2000, popularity: 0.05 },
    ];
    const walk = await plannerOn({ spots }).plan({ duration: minutes(240) });
    expect(idsOf(walk)).toEqual(['a']);
    expect(noticesOf(walk)).toContain(NoticeKind.ENDS_EARLY);
    // 1,900 m there and back, and the shortest stay.
    expect(toSeconds(walk.omissions[0].extraDuration)).toBeCloseTo(3800 + 60, -1);
  });

  test.for([20, 90, 300])('in %i minutes among many spots, few stays are the shortest', async (budget) => {
    const spots = gridOfSpots(8, 80).map((spot, rank) => ({ ...spot, popularity: 1 / (1 + rank) }));
    const stays = staysOf(await plannerOn({ spots }).plan({ duration: minutes(budget) }));
    expect(Math.min(...stays)).toBeGreaterThan(60);
    const shortest = stays.filter((stay) => stay <= Math.min(...stays) + 10);
    expect(shortest.length).toBeLessThanOrEqual(Math.max(1, stays.length / 3));
  });

  test("is worth more than the paper's walk", async () => {
    expect((await grid.plan()).value).toBeGreaterThan((await grid.plan({ strategy: Strategy.PAPER })).value);
  });

  test('answers with the best so far when the deadline is near', async () => {
    const walk = await planWalk({ ...grid.context({}), answerByMs: 0 });
    expect(noticesOf(walk)).toContain(NoticeKind.SEARCH_CUT_SHORT);
    expect(walk.stops.length).toBeGreaterThan(0);
  });
});

describe.each(STRATEGIES)('strategy %i', (strategy) => {
  test('has a stop whenever a single photo fits', async () => {
    const { plan } = plannerOn({
      spots: [
        { id: 'far', east: 900 },
        { id: 'near', east: 49.5, popularity: 0.01 },
      ],
    });
    expect(staysOf(await plan({ strategy, duration: { seconds: 160 } }))).toEqual([60]);
    const walk = await plan({ strategy, duration: { seconds: 159 } });
    expect(walk).toMatchObject({ stops: [], suggestedStart: at(900) });
    expect(noticesOf(walk)).toContain(NoticeKind.NO_SPOT_IN_REACH);
  });

  test('says how long the required spots need, and that long is enough', async () => {
    const { plan } = plannerOn({
      spots: [
        { id: 'a', east: 599.5 },
        { id: 'b', east: -299.5 },
      ],
    });
    const request = { strategy, requiredSpotIds: ['a', 'b'] };
    // Half an hour of walking, and two shortest stays, which in the paper's strategy are the spots' own.
    const needed = strategy === Strategy.PAPER ? 34 : 32;
    await expect(plan({ ...request, duration: minutes(20) })).rejects.toMatchObject({
      reason: 'REQUIRED_SPOTS_DO_NOT_FIT',
      message: expect.stringContaining(`${needed} min`),
    });
    expect(idsOf(await plan({ ...request, duration: minutes(needed) })).sort()).toEqual(['a', 'b']);
  });

  test('waits for a spot to open, and leaves when it closes', async () => {
    const walk = await plannerOn({ spots: [{ id: 'a', east: 299.5, hours: '10:15-10:17' }] }).plan({
      strategy,
    });
    expect(walk.legs[0].waitDuration).toEqual(minutes(10));
    expect(walk.stops).toMatchObject([
      {
        arriveTime: new Date('2027-05-01T10:15+02:00'),
        stayDuration: minutes(2),
        stayReason: { kind: ReasonKind.CLOSING },
      },
    ]);
  });
});

describe('the visit', () => {
  test('a relaxed pace has fewer and longer stays than a brisk one', async () => {
    const [relaxed, brisk] = [await grid.plan({ pace: Pace.RELAXED }), await grid.plan({ pace: Pace.BRISK })];
    expect(Math.min(...staysOf(relaxed))).toBeGreaterThanOrEqual(300);
    expect(Math.max(...staysOf(brisk))).toBeLessThanOrEqual(300);
    expect(relaxed.stops.length).toBeLessThan(brisk.stops.length);
  });

  test('a given speed sets the legs, with a quarter added for detours', async () => {
    const walk = await plannerOn({ spots: [{ id: 'a', east: 399.9 }] }).plan({
      walkingMetersPerSecond: 0.5,
      openEnd: true,
    });
    expect(walk).toMatchObject({
      legs: [{ duration: { seconds: 1000 }, distanceMeters: 400 }],
      end: at(399.9),
    });
  });

  test('planning again on schedule keeps the rest of the walk', async () => {
    const walk = await grid.plan({ duration: minutes(120) });
    const ids = idsOf(walk);
    for (const [index, stop] of walk.stops.entries()) {
      if (index === ids.length - 1) continue;
      const nowMs = stop.arriveTime!.getTime() + 1000 * toSeconds(stop.stayDuration);
      const again = await grid.plan({
        start: stop.location,
        end: at(0),
        startTime: new Date(nowMs),
        duration: { seconds: 7200 - (nowMs - walk.startTime!.getTime()) / 1000 },
        seenSpotIds: ids.slice(0, index + 1),
        plannedSpotIds: ids,
      });
      expect(idsOf(again)).toEqual(ids.slice(index + 1));
    }
  });

  test('planning again when late drops stops, and adds none', async () => {
    const ids = idsOf(await grid.plan({ duration: minutes(120) }));
    const again = idsOf(await grid.plan({ duration: minutes(40), plannedSpotIds: ids }));
    expect(again.length).toBeLessThan(ids.length);
    expect(again).toEqual(ids.filter((id) => again.includes(id)));
  });

  test('alternatives share at most half of their stops with each earlier walk', async () => {
    const walk = await plannerOn({ spots: gridOfSpots(8, 60) }).plan({
      start: at(200, 200),
      alternativeCount: 3,
    });
    const all = [walk, ...walk.alternatives].map(idsOf);
    expect(all).toHaveLength(4);
    all.forEach((ids, index) => {
      for (const earlier of all.slice(0, index)) {
        expect(ids.filter((id) => earlier.includes(id)).length).toBeLessThanOrEqual(ids.length / 2);
      }
    });
  });

  test('each omission names its cause', async () => {
    const spots = [
      { id: 'a', east: 100 },
      { id: 'b', east: 200 },
      { id: 'c', east: 300, hours: 'off' },
      { id: 'd', east: 2900 },
      { id: 'e', east: 400 },
      { id: 'f', east: 500, hidden: true },
    ];
    const walk = await plannerOn({ spots }).plan({ avoidedSpotIds: ['b'], maxStopCount: 1 });
    expect(walk.omissions.map(({ spotId, reason }) => [spotId, ReasonKind[reason!.kind]])).toEqual([
      ['b', 'AVOIDED'],
      ['c', 'CLOSED'],
      ['d', 'OUT_OF_REACH'],
      ['e', 'STOP_LIMIT'],
    ]);
  });

  test('a walk says what it rests on', async () => {
    const { plan } = plannerOn({ spots: [{ id: 'a', east: 100, popularity: 0.04 }], staysAssumed: true });
    const walk = await plan({
      duration: minutes(15),
      userId: 'ada',
      avoidSteps: true,
      avoidedSpotIds: ['gone'],
      alternativeCount: 1,
    });
    expect(noticesOf(walk).map((kind) => NoticeKind[kind])).toEqual([
      'THIN_EVIDENCE',
      'STAYS_ASSUMED',
      'STRAIGHT_LINES',
      'STEPS_UNKNOWN',
      'UNKNOWN_SPOTS',
      'GENERAL_WALK',
      'FEWER_ALTERNATIVES',
    ]);
    expect(noticesOf(await grid.plan())).toEqual([NoticeKind.STRAIGHT_LINES]);
  });
});

test.each([
  ['2027-05-01T09:30', '2027-05-01T07:30Z'],
  ['2027-01-01 9:30', '2027-01-01T08:30Z'],
  ['2027-05-01T09:30Z', '2027-05-01T09:30Z'],
  ['2027-03-28T02:30', '2027-03-28T01:30Z'],
  ['2027-10-31T02:30', '2027-10-31T00:30Z'],
])("%s on the site's clocks is %s", async (localStartTime, instant) => {
  expect((await grid.plan({ localStartTime })).startTime).toEqual(new Date(instant));
});

test.each([
  [{ start: undefined }, 'MISSING_START'],
  [{ start: { latitude: NaN } }, 'INVALID_LOCATION'],
  [{ end: { longitude: 181 } }, 'INVALID_LOCATION'],
  [{ duration: undefined }, 'INVALID_DURATION'],
  [{ duration: minutes(-5) }, 'INVALID_DURATION'],
  [{ duration: minutes(25 * 60) }, 'INVALID_DURATION'],
  [{ startTime: new Date(NaN) }, 'INVALID_START_TIME'],
  [{ startTime: new Date('9999-01-01') }, 'INVALID_START_TIME'],
  [{ localStartTime: '2027-02-30T10:00' }, 'INVALID_START_TIME'],
  [{ localStartTime: '2027-05-01' }, 'INVALID_START_TIME'],
  [{ startTime: new Date(), localStartTime: '10:00' }, 'INVALID_START_TIME'],
  [{ start: at(20_000), duration: minutes(1440) }, 'START_TOO_FAR'],
  [{ start: at(4000) }, 'START_TOO_FAR'],
  [{ localEndTime: '11:00' }, 'INVALID_END_TIME'],
  [{ duration: undefined, localEndTime: '09:00' }, 'INVALID_END_TIME'],
  [{ indoors: 9 }, 'INVALID_INDOORS'],
  [{ dayCount: 2, alternativeCount: 1 }, 'TOO_MANY_ALTERNATIVES'],
  [{ end: at(3700) }, 'END_UNREACHABLE'],
  [{ end: at(10), openEnd: true }, 'CONFLICTING_END'],
  [{ strategy: 9 }, 'INVALID_STRATEGY'],
  [{ pace: 9 }, 'INVALID_PACE'],
  [{ paperSettings: {} }, 'INVALID_PAPER_SETTINGS'],
  [{ strategy: Strategy.PAPER, paperSettings: { gainWeight: NaN } }, 'INVALID_PAPER_SETTINGS'],
  [{ effort: 0 }, 'INVALID_EFFORT'],
  [{ effort: 5 }, 'INVALID_EFFORT'],
  [{ walkingMetersPerSecond: -1 }, 'INVALID_SPEED'],
  [{ maxStopCount: 0 }, 'INVALID_STOP_COUNT'],
  [{ alternativeCount: 4 }, 'TOO_MANY_ALTERNATIVES'],
  [{ seenSpotIds: Array(1001).fill('s1') }, 'TOO_MANY_SPOTS'],
  [{ requiredSpotIds: ['nowhere'] }, 'SPOT_NOT_FOUND'],
  [{ requiredSpotIds: ['s1'], avoidedSpotIds: ['s1'] }, 'CONFLICTING_SPOTS'],
  [{ requiredSpotIds: ['s1', 's2'], maxStopCount: 1 }, 'CONFLICTING_SPOTS'],
])('bad request %# is refused', async (request, reason) => {
  await expect(grid.plan(request)).rejects.toMatchObject({ reason });
});

test('swapped coordinates are named as such', async () => {
  await expect(grid.plan({ start: { latitude: 10.39, longitude: 43.72 } })).rejects.toThrow('latitude first');
});

test.each([
  [at(8100), 'takes 2 h 15 min; allow more time'],
  [at(0, 100_000), 'is 100 km away, too far for any walk; choose a nearer one'],
  [{ latitude: 10.39, longitude: 43.72 }, 'too far for any walk; give the latitude first'],
])('an end out of reach at %j says why', async (end, message) => {
  await expect(grid.plan({ end, walkingMetersPerSecond: 1.2501 })).rejects.toThrow(message);
});

test.each([
  ['09:00-10:10', 'the site closes'],
  ['09:00-18:00', 'no other spot is worth'],
])('with the hours %s a walk ends early because %s', async (hours, cause) => {
  const { notices } = await plannerOn({ spots: [{ id: 'a', east: 100 }], hours }).plan();
  expect(notices.find(({ kind }) => kind === NoticeKind.ENDS_EARLY)!.message).toContain(cause);
});

test('a closed site, or a closed spot that is required, is refused', async () => {
  const { plan } = plannerOn({
    hours: 'Mo-Fr 09:00-18:00',
    spots: [{ id: 'a', east: 100, hours: '15:00-18:00' }],
  });
  await expect(plan()).rejects.toMatchObject({ reason: 'SITE_CLOSED' });
  await expect(plan({ localStartTime: '2027-05-03T10:00', requiredSpotIds: ['a'] })).rejects.toMatchObject({
    reason: 'REQUIRED_SPOT_CLOSED',
  });
});
