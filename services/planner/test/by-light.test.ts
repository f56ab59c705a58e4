import { NoticeKind, Pace, ReasonKind, Strategy, TasteMatch, toSeconds } from '@forage/api';
import { horizonOf, sunAt } from '@forage/sun';
import { describe, expect, test } from 'vitest';
import { favoredLights, isPhotographedAfterDark } from '../src/light/evidence.ts';
import { occasionOf, sunLift, tallyOf } from '../src/light/lift.ts';
import { planWalk } from '../src/walks/plan-walk.ts';
import { at, idsOf, minutes, noticesOf, plannerOn } from './support.ts';

const FRONTS = [
  { id: 'east-front', east: 150, bearing: 270 },
  { id: 'west-front', east: -150, bearing: 90 },
];
const oneStopAt = async (layout, localStartTime, fields = {}) =>
  (await plannerOn(layout).plan({ localStartTime, maxStopCount: 1, duration: minutes(30), ...fields }))
    .stops[0];
const walled = (altitudeDegrees) =>
  horizonOf(() => ({ altitudeDegrees, estimated: false, unknownDegrees: 0 }));

describe('by rule', () => {
  test('an east front is for the morning, and the answer calls that a rule', async () => {
    expect(await oneStopAt({ spots: FRONTS }, '2027-05-01T08:00')).toMatchObject({
      spotId: 'east-front',
      lightReason: {
        kind: ReasonKind.LIGHT_RULE,
        message: 'good light by rule of thumb: the sun is behind you',
      },
    });
    expect((await oneStopAt({ spots: FRONTS }, '2027-05-01T17:00')).spotId).toBe('west-front');
  });

  test('a day takes each front in its light, whichever is nearer', async () => {
    const spots = [
      { ...FRONTS[0], east: 2500 },
      { ...FRONTS[1], east: -2400 },
    ];
    const walk = await plannerOn({ spots }).plan({
      localStartTime: '2027-05-01T11:00',
      duration: minutes(240),
    });
    expect(idsOf(walk)).toEqual(['east-front', 'west-front']);
  });

  test('south of the equator the north front has the midday sun', async () => {
    const spots = [
      { id: 'south-front', east: 150, bearing: 0 },
      { id: 'north-front', east: -150, bearing: 180 },
    ];
    const place = { latitude: -33.86, longitude: 151.21, timeZone: 'Australia/Sydney' };
    expect((await oneStopAt({ spots, place }, '2027-06-21T12:00')).spotId).toBe('north-front');
    expect((await oneStopAt({ spots }, '2027-12-21T12:00')).spotId).toBe('south-front');
  });

  test('a subject in the sun beats a better-known one in shade', async () => {
    const spots = [
      { ...FRONTS[0], id: 'shaded', horizon: walled(0), subjectHorizon: walled(60) },
      { ...FRONTS[0], east: -150, popularity: 0.8, horizon: walled(0), subjectHorizon: walled(0) },
    ];
    expect((await oneStopAt({ spots }, '2027-05-01T08:00')).spotId).toBe('east-front');
    expect((await oneStopAt({ spots }, '2027-05-01T08:00', { strategy: Strategy.PAPER })).spotId).toBe(
      'shaded',
    );
  });

  test('a walk waits a few minutes for a shadow to lift, if it has them', async () => {
    const skyline = sunAt(at(150), new Date('2027-05-01T09:08+02:00')).altitudeDegrees;
    const { plan } = plannerOn({
      spots: [{ ...FRONTS[0], horizon: walled(0), subjectHorizon: walled(skyline) }],
    });
    const fields = { localStartTime: '2027-05-01T09:00', pace: Pace.BRISK };
    const { stops, legs } = await plan(fields);
    expect(stops[0]).toMatchObject({
      arriveTime: new Date('2027-05-01T09:10+02:00'),
      light: { subjectSunlit: true },
    });
    expect([legs[0].waitsForLight, toSeconds(legs[0].duration) + toSeconds(legs[0].waitDuration)]).toEqual([
      true,
      600,
    ]);
    for (const other of [{ duration: minutes(12) }, { localStartTime: '2027-05-01T08:40' }])
      expect((await plan({ ...fields, ...other })).legs[0].waitDuration).toBeUndefined();
  });

  test('a site without times keeps out of parks at night, and says that it guesses', async () => {
    const spots = [
      { id: 'park', east: 150 },
      { id: 'church', east: -150, popularity: 0.7 },
    ];
    const { plan } = plannerOn({ spots, sights: { 's-park': { kind: 'park' } } });
    const [day, night] = await Promise.all(
      ['12:00', '02:00'].map((time) => plan({ localStartTime: `2027-12-01T${time}`, maxStopCount: 1 })),
    );
    expect([idsOf(day), idsOf(night)]).toEqual([['park'], ['church']]);
    expect(night.stops[0].light!.floodlit).toBe(false);
    expect([day, night].map((walk) => noticesOf(walk).includes(NoticeKind.DARKNESS_UNKNOWN))).toEqual([
      false,
      true,
    ]);
  });
});

describe('from photos', () => {
  const spots = [
    { id: 'by-day', east: 150, bearing: 0 },
    { id: 'sunset', east: -150, bearing: 290, popularity: 0.6, bestHour: 20 },
    { id: 'lit', east: 0, north: 150, bearing: 0, popularity: 0.5, bestHour: 23 },
  ];

  test.each([
    ['2027-06-21T12:00', 'by-day'],
    ['2027-06-21T20:15', 'sunset'],
    ['2027-12-21T16:00', 'sunset'],
    ['2027-12-21T20:15', 'lit'],
  ])('the sun counts and not the clock: %s is for %s', async (time, id) => {
    expect(await oneStopAt({ spots }, time)).toMatchObject({
      spotId: id,
      lightReason: { kind: ReasonKind.LIGHT_LEARNED },
      light: { floodlit: id === 'lit' },
    });
  });

  test('a spot names the light that people favour', () => {
    const { model } = plannerOn({ spots });
    expect(model.spots.slice(1).map(favoredLights(model.bySun))).toEqual(['around sunset', 'after dark']);
  });

  test('a few photos leave the rule standing, and many overrule it', () => {
    const occasion = occasionOf([1, 0], tallyOf([500, 500], []));
    const liftWith = (people) => sunLift(tallyOf([people, 0], []), occasion, 0.7);
    // The rule weighs as 15 people, and at this site half of any spot's people are expected.
    expect([0, 2, 1000].map(liftWith)).toEqual(
      [0.7, 12.5 / 16, 1010.5 / 515].map((lift) => expect.closeTo(lift, 9)),
    );
  });

  test('cameras on the wrong time do not show a place to be lit', () => {
    const even = (share) => Array(24).fill(share);
    expect(isPhotographedAfterDark(tallyOf([11, 89], []), even(0.01))).toBe(false);
    expect(isPhotographedAfterDark(tallyOf([11, 89], []), even(0))).toBe(true);
    expect(isPhotographedAfterDark(tallyOf([2, 0], [50, 0]), even(0))).toBe(false);
  });
});

describe('seasons', () => {
  const planner = plannerOn({
    spots: [
      { id: 'market', east: 150, season: [11, 12], concepts: ['christmas', 'square'] },
      { id: 'church', east: -150, popularity: 0.6 },
    ],
    conceptSeasons: [{ concept: 'christmas', months: [11, 12] }],
  });
  const [july, december] = ['07', '12'].map((month) => ({
    localStartTime: `2027-${month}-10T12:00`,
    maxStopCount: 1,
  }));

  test('a seasonal spot counts in its season', async () => {
    expect((await planner.plan(december)).stops).toMatchObject([
      { spotId: 'market', concepts: ['christmas', 'square'], visitReason: { kind: ReasonKind.IN_SEASON } },
    ]);
    expect(await planner.plan(july)).toMatchObject({
      stops: [{ spotId: 'church' }],
      omissions: [
        { reason: { kind: ReasonKind.OUT_OF_SEASON, message: 'its season is November and December' } },
      ],
    });
  });

  test('what is asked for out of season says when to come', async () => {
    const taste = TasteMatch.create({
      basis: { seasonalInterests: [{ concept: 'snow', months: [12, 1, 2] }] },
    });
    const walkIn = (fields) =>
      planWalk({ ...planner.context({ ...fields, requiredSpotIds: ['market'] }), taste });
    const { stops, notices } = await walkIn(july);
    expect(stops[0].concepts).toEqual(['square']);
    expect(
      notices.filter(({ kind }) => kind === NoticeKind.OUT_OF_SEASON).map(({ message }) => message),
    ).toEqual([
      '"snow" is out of season: come in December to February, when people photograph it here.',
      '"Sight market" is out of season: come in November and December, when people photograph it here.',
    ]);
    expect(noticesOf(await walkIn(december))).not.toContain(NoticeKind.OUT_OF_SEASON);
  });
});
