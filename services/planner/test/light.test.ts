import { LightPhase } from '@forage/api';
import { expect, test } from 'vitest';
import { lightAt } from '../src/walks/itinerary/light.ts';

const GREENWICH = { latitude: 51.48, longitude: 0 };

test('at midsummer noon the sun is due south, at 90° less the latitude plus the tilt', () => {
  expect(lightAt(GREENWICH, new Date('2027-06-21T12:02Z'))).toMatchObject({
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
