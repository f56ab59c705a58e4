import { ListSightTimesRequest, NoticeKind, ReasonKind } from '@forage/api';
import { afterEach, expect, test, vi } from 'vitest';
import { suggestStartTime } from '../src/walks/best-times/best-start.ts';
import { pageOfSightTimes } from '../src/walks/best-times/sight-times.ts';
import { trialContextOf } from '../src/walks/best-times/trial-context.ts';
import { draftWalk } from '../src/walks/plan-walk.ts';
import { dayOf } from '../src/walks/request/day.ts';
import { at, gridOfSpots, minutes, plannerOn } from './support.ts';

const suggest = async (context, date) => suggestStartTime(context, dayOf(date, context.clock));
const clockOf = (time, timeZone = 'Europe/Rome') =>
  time.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });

afterEach(() => vi.useRealTimers());

test('the best start has golden light, within opening hours', async () => {
  const { context } = plannerOn({ spots: gridOfSpots(4), hours: '09:00-23:00' });
  const { walk, options } = await suggest(context({}), '2027-05-01');
  // In Pisa the sun sets at about 20:20 that day, so the golden hour runs from about 19:40 to 20:40.
  expect(['19:30', '20:00'].map((time) => new Date(`2027-05-01T${time}+02:00`))).toContainEqual(
    walk!.startTime,
  );
  expect(options[0].startTime).toEqual(new Date('2027-05-01T08:30+02:00'));
  expect(Math.max(...options.map(({ score }) => score))).toBe(1);
});

test('a day without any possible start is refused', async () => {
  const { context } = plannerOn({ spots: gridOfSpots(2), hours: 'Tu 09:00-18:00' });
  await expect(suggest(context({}), '2027-05-01')).rejects.toMatchObject({ reason: 'SITE_CLOSED' });
  await expect(suggest(context({}), 'May Day')).rejects.toMatchObject({ reason: 'INVALID_DATE' });
});

test('a refusal names what the open hours lack, not that the site closes at night', async () => {
  const { context } = plannerOn({ spots: [{ id: 'a', east: 2000 }], hours: '09:00-18:00' });
  await expect(suggest(context({ requiredSpotIds: ['a'] }), '2027-05-01')).rejects.toMatchObject({
    reason: 'REQUIRED_SPOTS_DO_NOT_FIT',
  });
});

test('the best start does not wait for hours at the gate', async () => {
  const { context } = plannerOn({ spots: [{ id: 'a', east: 100 }], hours: '06:00-12:00' });
  const { walk } = await suggest(context({ duration: minutes(240) }), '2027-05-01');
  expect(['06:00', '06:30']).toContain(clockOf(walk!.startTime));
});

test.each(['11:00', '15:00'])(
  'a trial for %s has the legs and the hours of the full problem',
  async (time) => {
    const spots = gridOfSpots(3);
    const { context } = plannerOn({ spots: spots.with(0, { ...spots[0], hours: '09:00-13:00' }) });
    const full = context({ localStartTime: `2027-05-01T${time}`, end: at(300) });
    const trial = await trialContextOf(full, dayOf('2027-05-01', full.clock));
    expect((await draftWalk(trial)).problem).toEqual((await draftWalk(full)).problem);
  },
);

test('a long June walk ends in the golden hour, and does not begin at noon', async () => {
  const { context } = plannerOn({ spots: gridOfSpots(5, 300) });
  const { walk, options, notices } = await suggest(context({ duration: minutes(240) }), '2027-06-21');
  expect(clockOf(walk!.startTime)).toMatch(/^1[789]:/);
  expect(options.find(({ score }) => score === 1)!.goldenStopCount).toBeGreaterThan(2);
  expect(options.find(({ startTime }) => clockOf(startTime) === '12:00')!.score).toBeLessThan(0.8);
  expect(notices).toEqual([]);
});

test.each(['', '2027-05-01'])('today, given as "%s", has no start that has passed', async (date) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-05-01T21:40+02:00') });
  const { context } = plannerOn({ spots: gridOfSpots(2) });
  const { options, notices } = await suggest(context({}), date);
  expect(options.map(({ startTime }) => clockOf(startTime))).toEqual(['22:00', '22:30', '23:00', '23:30']);
  expect(notices).toEqual([{ kind: NoticeKind.NO_GOLDEN_HOUR, message: "Today's golden hour has passed." }]);
  expect((await suggest(context({}), '2027-04-30')).options).toHaveLength(48);
  vi.setSystemTime(new Date('2027-05-01T23:40+02:00'));
  await expect(suggest(context({}), date)).rejects.toMatchObject({ reason: 'INVALID_DATE' });
});

test.each([
  ['the site', { spots: gridOfSpots(2), hours: '09:00-18:00' }],
  [
    'a required spot',
    {
      spots: [
        { id: 's0', east: 100, hours: '09:00-18:00' },
        { id: 'b', east: 200 },
      ],
    },
  ],
])('the hours of %s may rule out the golden hour', async (_, layout) => {
  const { notices } = await suggest(plannerOn(layout).context({ requiredSpotIds: ['s0'] }), '2027-05-01');
  expect(notices).toEqual([
    {
      kind: NoticeKind.GOLDEN_HOUR_CLOSED,
      message:
        'Opening hours rule out the golden hour, which is from 05:50 to 06:50 and from 19:45 to 20:40.',
    },
  ]);
});

test.each([
  ['2027-06-21', 'well above', /^(2[123]|0[01]):/],
  ['2027-12-21', 'well below', /./],
])('on %s in Svalbard the sun stays %s the horizon', async (date, side, start) => {
  const place = { latitude: 78.22, longitude: 15.65, timeZone: 'Arctic/Longyearbyen' };
  const { walk, notices } = await suggest(plannerOn({ place, spots: gridOfSpots(2) }).context({}), date);
  expect(walk!.stops).toHaveLength(4);
  expect(notices).toEqual([{ kind: NoticeKind.NO_GOLDEN_HOUR, message: expect.stringContaining(side) }]);
  expect(clockOf(walk!.startTime)).toMatch(start);
});

test.each([
  ['2027-03-28', 46, '19:'],
  ['2027-10-31', 50, '17:'],
])('the clocks change on %s, which has %i half hours', async (date, count, hour) => {
  const { context } = plannerOn({ spots: [{ id: 'a', east: 100, bearing: 90 }] });
  const { walk, options } = await suggest(context({ duration: minutes(20) }), date);
  expect(options).toHaveLength(count);
  expect(clockOf(walk!.startTime)).toContain(hour);
});

test("the best months are a required spot's season, and none where all months are alike", async () => {
  const { context } = plannerOn({
    spots: [
      { id: 'a', east: 100 },
      { id: 'market', east: 200, season: [11, 12] },
    ],
  });
  expect((await suggest(context({ requiredSpotIds: ['market'] }), '2027-05-01')).bestMonths).toEqual([
    11, 12,
  ]);
  expect((await suggest(context({ avoidedSpotIds: ['market'] }), '2027-05-01')).bestMonths).toEqual([]);
});

test("a sight's best times follow its fronts, within its hours", async () => {
  const planner = plannerOn({
    spots: [
      { id: 'east-front', east: 100, bearing: 270 },
      { id: 'west-front', east: -100, bearing: 90 },
      { id: 'gated', east: 500, bearing: 90, hours: '09:00-18:00' },
      { id: 'shut', east: 900, hours: 'off' },
    ],
  });
  const timesOf = async (fields = {}) =>
    (
      await pageOfSightTimes(
        planner,
        ListSightTimesRequest.create({ date: '2027-05-01', ...fields }),
        () => undefined,
      )
    ).sights;
  const [east, west, gated, shut] = (await timesOf()).map(({ bestTimes }) => bestTimes);
  const holds = ({ startTime, endTime }, time) => clockOf(startTime) <= time && time <= clockOf(endTime);
  expect([holds(east[0], '07:10'), holds(west[0], '19:30')]).toEqual([true, true]);
  expect(west[0]).toMatchObject({ score: 1, spotId: 'west-front', reason: { kind: ReasonKind.LIGHT_RULE } });
  expect(clockOf(gated[0].endTime)).toBe('18:00');
  expect(shut).toEqual([]);
  expect(await timesOf({ sight: 's-gated' })).toMatchObject([{ sightId: 's-gated' }]);
  await expect(timesOf({ sight: 'nowhere' })).rejects.toMatchObject({ reason: 'SPOT_NOT_FOUND' });
});
