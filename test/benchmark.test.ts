import { expect, test } from 'vitest';
import { untimed } from '../bench/commands/coverage.ts';

test('the benchmark times every command and method', () => {
  expect(untimed()).toEqual([]);
});
