import fc from 'fast-check';
import { DateTime, FixedOffsetZone } from 'luxon';
import { expect, test } from 'vitest';
import { formatIsoTime, parseIsoTime, secondOfDay, ZoneClock } from '../src/index.ts';

const seconds = (iso: string) => Date.parse(iso) / 1000;

test.each(['2011-04-11', '2011-04-11T10:20:13', '2011-04-11T10:20:13+02:00', '1969-12-31T23:59:59-03:30'])(
  '%s is written as it was read',
  (text) => expect(formatIsoTime(parseIsoTime(text)!)).toBe(text),
);

test('seconds are optional, fractions are dropped and Z is an offset of zero', () => {
  const wallSeconds = seconds('2027-05-01T09:30:00Z');
  expect(parseIsoTime('2027-05-01 09:30')).toEqual({ wallSeconds, hasTimeOfDay: true });
  expect(parseIsoTime('2027-05-01T09:30-01:00')).toEqual({
    wallSeconds,
    hasTimeOfDay: true,
    offsetSeconds: -3600,
  });
  expect(parseIsoTime('2027-05-01T09:30:00.9Z')).toEqual({
    wallSeconds,
    hasTimeOfDay: true,
    offsetSeconds: 0,
  });
});

test.each(['', '0000-00-00', '2011-02-29', '2011-13-01', '2011-04-00', '2011-04-11T24:00', '11/04/2011'])(
  '"%s" is not a time',
  (text) => expect(parseIsoTime(text)).toBeUndefined(),
);

test('the time of day is never negative', () => {
  expect(secondOfDay(seconds('1969-12-31T23:00:00Z'))).toBe(82_800);
});

test('a skipped reading moves forward and a repeated one is its first occurrence', () => {
  const rome = ZoneClock.of('Europe/Rome');
  expect(rome.toEpochSeconds(seconds('2027-03-28T02:30:00Z'))).toBe(seconds('2027-03-28T03:30:00+02:00'));
  expect(rome.toEpochSeconds(seconds('2027-10-31T02:30:00Z'))).toBe(seconds('2027-10-31T02:30:00+02:00'));
  expect(rome.toEpochSeconds(seconds('2027-10-31T03:00:00Z'))).toBe(seconds('2027-10-31T03:00:00+01:00'));
});

test('the cached clock agrees with an uncached look-up', () => {
  const zones = fc.constantFrom('Europe/Rome', 'America/Los_Angeles', 'Australia/Lord_Howe', 'Pacific/Fiji');
  fc.assert(
    fc.property(zones, fc.integer({ min: 0, max: 2e9 }), (zone, epochSeconds) => {
      const clock = ZoneClock.of(zone);
      const wallSeconds = clock.toWallSeconds(epochSeconds);
      expect(wallSeconds - epochSeconds).toBe(DateTime.fromSeconds(epochSeconds, { zone }).offset * 60);
      expect(clock.toWallSeconds(clock.toEpochSeconds(wallSeconds))).toBe(wallSeconds);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['2011-04-11T10:20:13', '2011-04-11T10:20:13+02:00'],
  ['2011-01-11T23:20:13Z', '2011-01-12T00:20:13+01:00'],
  ['2011-04-11', '2011-04-11'],
])('in Rome, %s is %s', (given, local) => {
  expect(formatIsoTime(ZoneClock.of('Europe/Rome').localize(parseIsoTime(given)!))).toBe(local);
});

test('any instant is read and written as luxon does', () => {
  const instants = fc.integer({ min: -2e10, max: 2e11 });
  const property = fc.property(instants, fc.integer({ min: -1439, max: 1439 }), (epochSeconds, minutes) => {
    const text = DateTime.fromSeconds(epochSeconds, { zone: FixedOffsetZone.instance(minutes) }).toFormat(
      "yyyy-MM-dd'T'HH:mm:ssZZ",
    );
    const time = {
      wallSeconds: epochSeconds + minutes * 60,
      hasTimeOfDay: true,
      offsetSeconds: minutes * 60,
    };
    expect(parseIsoTime(text)).toEqual(time);
    expect(formatIsoTime(time)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a date is read exactly when the calendar has it', () => {
  const twoDigits = fc.integer({ min: 0, max: 33 }).map((value) => String(value).padStart(2, '0'));
  const property = fc.property(fc.constantFrom(1900, 2000, 2011, 2012), twoDigits, twoDigits, (...parts) => {
    const date = DateTime.fromISO(parts.join('-'), { zone: 'utc' });
    expect(parseIsoTime(parts.join('-'))?.wallSeconds).toBe(date.isValid ? date.toSeconds() : undefined);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
