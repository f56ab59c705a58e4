import { expect, test } from 'vitest';
import { parseMonths, parseYears } from '../src/commands/insights/period.ts';

test.each([
  ['7', [7]],
  ['07', [7]],
  ['Dec', [12]],
  ['june, july', [6, 7]],
  ['11-2,6,1', [11, 12, 1, 2, 6]],
])('--month %s', (text, months) => expect(parseMonths(text)).toEqual(months));

test.each(['', '0', '13', 'ju', '1-', '1-2-3', '2019-07'])('--month "%s" is refused', (text) =>
  expect(() => parseMonths(text)).toThrow('Give months'),
);

test('--year takes a year or a range', () => {
  expect(['2019', '2015-2019'].map(parseYears)).toEqual([
    { firstYear: 2019, lastYear: 2019 },
    { firstYear: 2015, lastYear: 2019 },
  ]);
  for (const text of ['19', '0000', '2019-2015', '2019-07'])
    expect(() => parseYears(text)).toThrow('Give a year');
});
