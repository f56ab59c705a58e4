import { expect, test } from 'vitest';
import { PLATFORM_SETTINGS, readConfig } from '../src/index.ts';

test('an option beats a variable, which beats the default; an empty variable is unset', () => {
  const environment = { FORAGE_PORT: '1', FORAGE_LEASE_SECONDS: '30', FORAGE_LOG_LEVEL: '' };
  expect(readConfig(PLATFORM_SETTINGS, { port: 0 }, environment)).toMatchObject({
    port: 0,
    leaseSeconds: 30,
    logLevel: 'info',
  });
});

test('every bad variable is named at once', () => {
  expect(() => readConfig(PLATFORM_SETTINGS, {}, { FORAGE_PORT: 'http', FORAGE_LOG_LEVEL: 'loud' })).toThrow(
    /FORAGE_LOG_LEVEL .*FORAGE_PORT/,
  );
});
