import { Random } from '@forage/random';
import { formatMonths } from '@forage/time';
import { expect, test } from 'vitest';
import { Seasons } from '../src/seasons.ts';

const day = (year, month) => Date.UTC(year, month - 1, 15) / 86_400_000;
const crowd = (count, month, years = [2020, 2021, 2022]) =>
  Array.from({ length: count }, (_, person) => day(years[person % years.length], month));
const allYear = (years?) => Array.from({ length: 12 }, (_, month) => crowd(30, month + 1, years)).flat();

/** Every photo is by another person, unless one took all of the subject's. */
function seasonOf(subject, site = allYear(), byOnePerson = false) {
  const days = [...subject, ...site];
  const people = days.map((_, row) => (byOnePerson && row < subject.length ? 0 : row));
  return new Seasons(days, people).seasonOf([...subject.keys()]);
}

test('a season may cross New Year, and takes in a busy month at its edge', () => {
  expect(seasonOf([...crowd(4, 11), ...crowd(30, 12), ...crowd(14, 1), ...crowd(1, 7)])).toEqual([11, 12, 1]);
});

test('a few people, one person, one year or a short record make no season', () => {
  expect(seasonOf(crowd(3, 12))).toEqual([]);
  expect(seasonOf(crowd(40, 12), allYear(), true)).toEqual([]);
  expect(seasonOf(crowd(20, 6, [2021]))).toEqual([]);
  expect(seasonOf(crowd(20, 12), [...crowd(200, 10), ...crowd(200, 11)])).toEqual([]);
  expect(seasonOf([NaN, NaN], [NaN])).toEqual([]);
});

test('a site of one year has seasons too', () => {
  expect(seasonOf(crowd(20, 4, [2021]), allYear([2021]))).toEqual([4]);
});

test('chance seldom makes a season', () => {
  const random = new Random(1);
  const subjects = Array.from({ length: 400 }, () =>
    Array.from({ length: 3 + random.index(20) }, () => day(2020 + random.index(3), 1 + random.index(12))),
  );
  expect(subjects.filter((subject) => seasonOf(subject).length > 0).length).toBeLessThanOrEqual(4);
});

test('each person counts once among the months', () => {
  const seasons = new Seasons([day(2020, 1), day(2021, 3), day(1969, 3), NaN], [0, 0, 1, 2]);
  expect(seasons.peopleByMonth([0, 1, 2, 3])).toEqual([0.5, 0, 1.5, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect(seasons.peopleByMonth([3])).toEqual([]);
});

test('months are named in runs', () => {
  expect(formatMonths([11, 12, 1])).toBe('November to January');
  expect(formatMonths([12, 4, 5, 6, 11])).toBe('April to June, November and December');
});
