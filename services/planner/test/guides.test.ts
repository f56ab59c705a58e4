import { EditSpotRequest, type Fields, type SpotEdit } from '@forage/api';
import { ZoneClock } from '@forage/time';
import { expect, test } from 'vitest';
import { checkedHours, OpeningHours } from '../src/guides/opening-hours.ts';
import { spotOfEdit, withEdit } from '../src/guides/spot-edits.ts';
import { openSpans } from '../src/walks/candidates/open-spans.ts';
import { at } from './support.ts';

const hoursOn = (text: string, date: string) =>
  new OpeningHours(text)
    .timesOn(Date.parse(date) / 86_400_000)
    .flat()
    .map((seconds) => seconds / 3600);

// 1 May 2027 is a Saturday.
test.each([
  ['24/7', '2027-05-01', [0, 24]],
  ['Mo-Fr 09:00-18:00', '2027-05-01', []],
  ['Fr-Mo 9:30 – 12:00, 14:00-18:00;', '2027-05-02', [9.5, 12, 14, 18]],
  ['mo,we,SA 20:00-02:00', '2027-05-01', [20, 26]],
  ['09:00-17:00; Apr-Sep 08:00-20:00', '2027-09-30', [8, 20]],
  ['09:00-17:00; Apr-Sep 08:00-20:00', '2027-10-01', [9, 17]],
  ['Nov 15-Feb 10: Sa 10:00-16:00', '2027-01-02', [10, 16]],
  ['09:00-17:00; Jan 01,Dec 25 off', '2027-12-25', []],
  ['09:00-17:00; Dec 24-26 closed', '2027-12-26', []],
  ['09:00-17:00; Dec 24-26 closed', '2027-12-27', [9, 17]],
  ['09:00-17:00; Mo off', '2027-05-03', []],
])('"%s" on %s', (text, date, hours) => {
  expect(hoursOn(text, date)).toEqual(hours);
});

test.each(['9-5', 'Mo-Fr', '25:00-26:00', 'sunrise-sunset', 'PH off', ';', 'Feb 32 off', 'off;'.repeat(100)])(
  '"%s" is refused',
  (text) => {
    expect(() => new OpeningHours(text)).toThrow('such as');
  },
);

test('hours follow the clocks across midnight and a clock change', () => {
  const start = Date.parse('2027-03-28T00:00+01:00') / 1000;
  const [first] = openSpans(
    new OpeningHours('Sa 22:00-04:00; Su 04:00-05:00'),
    ZoneClock.of('Europe/Rome'),
    start,
  );
  expect(first).toEqual({ openSeconds: 0, closeSeconds: 4 * 3600 });
});

const spots = [
  { spotId: 'a', location: at(0) },
  { spotId: 'b', location: at(100) },
];
const edit = (edits: SpotEdit[], fields: Fields<EditSpotRequest>, among = spots) =>
  withEdit(edits, EditSpotRequest.create(fields), among);

test('an edit follows its place to a spot with another id, but not far', () => {
  const [named] = edit([], { spotId: 'a', displayName: 'Gate' });
  expect(
    spotOfEdit(named, [
      { spotId: 'x', location: at(20) },
      { spotId: 'y', location: at(-8) },
    ])?.spotId,
  ).toBe('y');
  expect(spotOfEdit(named, [{ spotId: 'x', location: at(40) }])).toBeUndefined();
});

test.each(['Mo off', 'Dec 25 off; Su closed'])(
  '"%s" alone is refused, but loads if it was stored',
  (text) => {
    expect(() => edit([], { spotId: 'a', openingHours: text })).toThrow(`such as "24/7; ${text}"`);
    expect(hoursOn(checkedHours(`24/7; ${text}`), '2027-05-01')).toEqual([0, 24]);
    const [closed] = edit([], { spotId: 'a', openingHours: 'off' });
    expect(edit([{ ...closed, openingHours: text }], { spotId: 'a', displayName: 'Gate' })).toMatchObject([
      { openingHours: text },
    ]);
  },
);

test('edits add up, and one that is undone is dropped even when its spot has gone', () => {
  const edits = edit(edit([], { spotId: 'a', displayName: ' Gate ' }), { spotId: 'a', hidden: true });
  expect(edits).toMatchObject([{ displayName: 'Gate', hidden: true }]);
  expect(edit(edits, { spotId: 'a', displayName: '', hidden: false }, [])).toEqual([]);
  expect(() => edit(edits, { spotId: 'z', hidden: true })).toThrow('no spot "z"');
  expect(() => edit(edits, { spotId: 'a', displayName: 'two\nlines' })).toThrow('on one line');
});
