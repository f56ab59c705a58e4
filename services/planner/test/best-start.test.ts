import { expect, test } from 'vitest';
import { suggestStartTime } from '../src/walks/best-start.ts';
import { draftWalk } from '../src/walks/plan-walk.ts';
import { gridOfSpots, minutes, plannerOn } from './support.ts';

test('the best start has golden light, within opening hours', async () => {
  const { context } = plannerOn({ spots: gridOfSpots(4), hours: '09:00-23:00' });
  const { walk, options } = await suggestStartTime(context({}), '2027-05-01');
  // In Pisa the sun sets at about 20:20 that day, so the golden hour runs from about 19:40 to 20:40.
  expect(['19:30', '20:00'].map((time) => new Date(`2027-05-01T${time}+02:00`))).toContainEqual(
    walk!.startTime,
  );
  expect(options[0].startTime).toEqual(new Date('2027-05-01T08:30+02:00'));
  expect(Math.max(...options.map(({ score }) => score))).toBe(1);
});

test('a day without any possible start is refused', async () => {
  const { context } = plannerOn({ spots: gridOfSpots(2), hours: 'Tu 09:00-18:00' });
  await expect(suggestStartTime(context({}), '2027-05-01')).rejects.toMatchObject({ reason: 'SITE_CLOSED' });
  await expect(suggestStartTime(context({}), 'May Day')).rejects.toMatchObject({ reason: 'INVALID_DATE' });
});

test('a refusal names what the open hours lack, not that the site closes at night', async () => {
  const { context } = plannerOn({ spots: [{ id: 'a', east: 2000 }], hours: '09:00-18:00' });
  await expect(suggestStartTime(context({ requiredSpotIds: ['a'] }), '2027-05-01')).rejects.toMatchObject({
    reason: 'REQUIRED_SPOTS_DO_NOT_FIT',
  });
});

test('the best start does not wait for hours at the gate', async () => {
  const { context } = plannerOn({ spots: [{ id: 'a', east: 100 }], hours: '06:00-12:00' });
  const { walk } = await suggestStartTime(context({ duration: minutes(240) }), '2027-05-01');
  expect(walk!.startTime).toEqual(new Date('2027-05-01T06:00+02:00'));
});

test.each(['11:00', '15:00'])('a draft for %s is the same with an earlier one as without', async (time) => {
  const spots = gridOfSpots(3);
  const { context } = plannerOn({
    spots: spots
      .with(0, { ...spots[0], hours: '09:00-13:00' })
      .with(4, { ...spots[4], hours: '14:00-18:00' }),
  });
  const later = context({ localStartTime: `2027-05-01T${time}` });
  expect(await draftWalk(later, await draftWalk(context({})))).toEqual(await draftWalk(later));
});
