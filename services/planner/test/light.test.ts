import { LightPhase } from '@forage/api';
import { expect, test } from 'vitest';
import { suggestStartTime } from '../src/walks/best-start.ts';
import { lightAt } from '../src/walks/light.ts';
import { gridOfSpots, plannerOn } from './support.ts';

const GREENWICH = { latitude: 51.48, longitude: 0 };

test('at midsummer noon the sun is due south, at 90° less the latitude plus the tilt', () => {
  expect(lightAt(GREENWICH, new Date('2027-06-21T12:02Z'))).toEqual({
    sunAltitudeDegrees: expect.closeTo(90 - 51.48 + 23.44, 0),
    sunAzimuthDegrees: expect.closeTo(180, 0),
    phase: LightPhase.DAY,
  });
});

test('on the equator at an equinox the sun sinks a degree in four minutes, from about 18:07', () => {
  const phaseAt = (time: string) =>
    LightPhase[lightAt({ latitude: 0, longitude: 0 }, new Date(`2027-03-20T${time}Z`)).phase];
  expect(['17:35', '17:50', '18:20', '18:29', '18:40'].map(phaseAt)).toEqual([
    'DAY',
    'GOLDEN_HOUR',
    'GOLDEN_HOUR',
    'BLUE_HOUR',
    'NIGHT',
  ]);
});

test('the best start has golden light, within opening hours', async () => {
  const { outing } = plannerOn({ spots: gridOfSpots(4), hours: '09:00-23:00' });
  const { walk, options } = await suggestStartTime(outing({}), '2027-05-01');
  // In Pisa the sun sets at about 20:20 that day, so the golden hour runs from about 19:40 to 20:40.
  expect(['19:30', '20:00'].map((time) => new Date(`2027-05-01T${time}+02:00`))).toContainEqual(
    walk!.startTime,
  );
  expect(options[0].startTime).toEqual(new Date('2027-05-01T08:30+02:00'));
  expect(Math.max(...options.map(({ score }) => score))).toBe(1);
});

test('a day without any possible start is refused', async () => {
  const { outing } = plannerOn({ spots: gridOfSpots(2), hours: 'Tu 09:00-18:00' });
  await expect(suggestStartTime(outing({}), '2027-05-01')).rejects.toMatchObject({ reason: 'SITE_CLOSED' });
  await expect(suggestStartTime(outing({}), 'May Day')).rejects.toMatchObject({ reason: 'INVALID_DATE' });
});
