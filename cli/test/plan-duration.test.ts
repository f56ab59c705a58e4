import { expect, test } from 'vitest';
import { parseDuration } from '../src/commands/plan/duration.ts';

test.each(['90m', '1h30m', '1.5h', '1h30', '1 h 30 min', '90 Minutes', '5400s'])(
  '%s is 90 minutes',
  (text) => {
    expect(parseDuration(text)).toBe(5400);
  },
);

test.each(['90', '', '-1h', '1h5', '1,5h', '1 30m', '30m1h', 'h'])('"%s" is refused', (text) => {
  expect(() => parseDuration(text)).toThrow('with its unit');
});
