import { LightPhase } from '@forage/api';
import { horizonOf } from '@forage/sun';
import { expect, test } from 'vitest';
import { lightAt, lightAtSpot } from '../src/walks/itinerary/light.ts';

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

/** A skyline of this altitude between two azimuths. */
const wall = (from: number, to: number, degrees = 90, rest = {}) =>
  horizonOf((azimuth) => ({
    altitudeDegrees: azimuth >= from && azimuth <= to ? degrees : 0,
    estimated: false,
    unknownDegrees: 0,
    ...rest,
  }));
const OPEN = wall(0, 0, 0);
const lightOf = (fields: object, time: string, zone = 'Europe/London', stop = {}) =>
  lightAtSpot(
    {
      location: GREENWICH,
      bearingDegrees: undefined,
      horizon: undefined,
      subjectHorizon: undefined,
      ...fields,
    },
    new Date(time),
    zone,
    stop,
  );

// At Greenwich on 21 June the sun is due south at 12:02 UTC, which is 13:02 on the clocks.
test.for([
  [{}, ''],
  [{ bearingDegrees: 340 }, 'front-lit unless shaded'],
  [{ bearingDegrees: 170 }, 'into the sun'],
  [{ horizon: OPEN }, 'in the sun'],
  [{ horizon: wall(180, 359) }, 'in the sun until 13:05'],
  [{ horizon: wall(0, 179) }, 'in shade until 13:05'],
  [{ horizon: wall(0, 359) }, 'in shade for the rest of the day'],
  [{ horizon: wall(0, 179, 90, { estimated: true }) }, 'in shade until 13:05 (estimate)'],
  [{ horizon: wall(0, 0, 0, { unknownDegrees: 90, estimated: true }) }, ''],
  [{ bearingDegrees: 340, horizon: OPEN, subjectHorizon: OPEN }, 'front-lit'],
  [{ bearingDegrees: 80, horizon: wall(0, 179), subjectHorizon: OPEN }, 'side-lit, from the shade'],
  [{ bearingDegrees: 80, horizon: OPEN, subjectHorizon: wall(0, 179) }, 'subject in shade until 13:05'],
  [{ bearingDegrees: 170, horizon: wall(0, 179) }, 'backlit, in shade until 13:05'],
] as const)('the words for case %#', ([fields, description]) => {
  expect(lightOf(fields, '2027-06-21T11:20Z').description).toBe(description);
});

test('without a map sun and shade are unset, at night too, and floodlight needs the dark and the evidence', () => {
  const night = '2027-06-21T23:00Z';
  expect(lightOf({}, night)).toMatchObject({ sunlit: undefined, description: '' });
  expect(lightOf({ horizon: OPEN }, night, 'UTC', { floodlit: true })).toMatchObject({
    sunlit: false,
    floodlit: true,
    description: 'floodlit',
  });
  expect(lightOf({}, '2027-06-21T12:00Z', 'UTC', { floodlit: true }).floodlit).toBe(false);
});

test('in Sydney the noon sun is in the north, and at the equator overhead', () => {
  const sydney = {
    location: { latitude: -33.86, longitude: 151.21 },
    subjectHorizon: OPEN,
    bearingDegrees: 180,
  };
  expect(lightOf(sydney, '2027-06-21T02:00Z', 'Australia/Sydney').description).toBe('front-lit');
  const equator = { ...sydney, location: { latitude: 0, longitude: 0 } };
  expect(lightOf(equator, '2027-03-20T12:00Z').description).toBe('lit from above');
});

test('in Svalbard a shadow may end after midnight or never, and winter has no sun', () => {
  const at = (horizon: Uint8Array, time: string) =>
    lightOf({ location: { latitude: 78.22, longitude: 15 }, horizon }, time, 'Arctic/Longyearbyen');
  // At 15 degrees east the sun is due north at 23:02 UTC.
  expect(at(wall(180, 359), '2027-06-21T20:00Z').description).toBe('in shade until 01:00');
  expect(at(wall(0, 359), '2027-06-21T20:00Z').sunlitChangeTime).toBeUndefined();
  expect(at(OPEN, '2027-06-21T23:00Z')).toMatchObject({ sunlit: true, sunlitChangeTime: undefined });
  expect(at(OPEN, '2027-12-21T11:00Z')).toMatchObject({ sunlit: false, phase: LightPhase.NIGHT });
});

test('a shadow ends an hour later on the clocks once they have gone forward', () => {
  const on = (day: string) => lightOf({ horizon: wall(0, 179) }, `2027-03-${day}T10:00Z`).description;
  expect([on('27'), on('28')]).toEqual(['in shade until 12:05', 'in shade until 13:05']);
});
