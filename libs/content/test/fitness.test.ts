import { expect, test } from 'vitest';
import { photoFitness } from '../src/fitness.ts';
import { inputsOf, times } from './sites.ts';

/** Of three photos with images, and one without. */
function fitnesses(checkedRows: number[], flawedRows: number[] = []) {
  const { snapshot, words } = inputsOf(times(4, (n) => ({ userId: `u${n}` })));
  const fitnessOf = photoFitness(
    { ...snapshot, imageIds: ['a', 'b', 'c', ''] },
    { ...words, checkedRows, flawedRows },
  );
  return times(4, fitnessOf);
}

test('a photo without an image ranks no higher than an image outside the sample', () => {
  expect(fitnesses([0, 1], [1])).toEqual([1, 0, 0.01, 0.01]);
});

test('it loses nothing where every image was checked, or none', () => {
  expect(fitnesses([0, 1, 2], [1])).toEqual([1, 0, 1, 1]);
  expect(fitnesses([])).toEqual([1, 1, 1, 1]);
});
