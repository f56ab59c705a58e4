import { expect, test } from 'vitest';
import { Random, seedFrom } from '../src/index.ts';

const draw = (count: number, next: () => number) => Array.from({ length: count }, next);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('a seed fixes the sequence, and its neighbour gives another', () => {
  const sequence = (seed: number) => {
    const random = new Random(seed);
    return draw(5, () => random.next());
  };
  expect(sequence(7)).toEqual(sequence(7));
  expect(sequence(7)).not.toEqual(sequence(8));
});

test('normal draws have the asked mean and deviation', () => {
  const random = new Random(1);
  const values = draw(50_000, () => random.normal(10, 2));
  expect(mean(values)).toBeCloseTo(10, 1);
  expect(Math.sqrt(mean(values.map((value) => (value - 10) ** 2)))).toBeCloseTo(2, 1);
});

test('weighted draws follow the weights and never pick a zero', () => {
  const random = new Random(2);
  const picks = draw(40_000, () => random.weightedIndex([1, 0, 3, 0]));
  expect(new Set(picks)).toEqual(new Set([0, 2]));
  expect(mean(picks.map((pick) => Number(pick === 2)))).toBeCloseTo(0.75, 2);
});

test('a shuffle reaches every order about equally often', () => {
  const random = new Random(3);
  const counts = new Map<string, number>();
  for (let round = 0; round < 6000; round++) {
    const items = ['a', 'b', 'c'];
    random.shuffle(items);
    counts.set(items.join(''), (counts.get(items.join('')) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  expect(Math.min(...counts.values())).toBeGreaterThan(900);
});

test('a seed is the start of the SHA-256 digest, read little-endian', () => {
  // SHA-256("abc") begins ba 78 16 bf (FIPS 180-2).
  expect(seedFrom('abc')).toBe(0xbf1678ba);
});
