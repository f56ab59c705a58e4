import { Random } from '@forage/random';
import { expect, test } from 'vitest';
import { leaders, leadersInTurn } from '../src/index.ts';

test('positive scores come best first, and ties by index', () => {
  const scores = [1, 0, 3, NaN, 1, -2, Infinity];
  expect(leaders(scores)).toEqual([6, 2, 0, 4]);
  expect(leaders(scores, 2)).toEqual([6, 2]);
  expect([...leadersInTurn(scores)]).toEqual([6, 2, 0, 4]);
});

test.each([2, 30, 1e6])(
  'ranking in turn loses and repeats nothing among %i different scores',
  (valueCount) => {
    const random = new Random(1);
    const scores = Array.from({ length: 30_000 }, () => random.index(valueCount));
    expect([...leadersInTurn(scores)]).toEqual(leaders(scores));
  },
);
