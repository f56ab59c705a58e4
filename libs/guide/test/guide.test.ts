import { EditSpotRequest, type Fields, Site, type SpotEdit } from '@forage/api';
import { boxAt, LocalFrame } from '@forage/geo';
import { afterEach, expect, test, vi } from 'vitest';
import { HoursReader, spotOfEdit, withEdit } from '../src/index.ts';

const PISA = { latitude: 43.72, longitude: 10.39 };
const at = (east: number) => new LocalFrame(PISA).pointAt(east, 0);
const readerAt = (timeZone = 'Europe/Rome', place = PISA) =>
  new HoursReader(Site.create({ timeZone, area: { bounds: boxAt(place) } }));
const hoursOn = (text: string | string[], date: string, reader = readerAt()) =>
  reader
    .read(...[text].flat().map((each) => reader.checked(each)))!
    .timesOn(Date.parse(date) / 86_400_000)
    .flat()
    .map((seconds) => seconds / 3600);

afterEach(() => vi.unstubAllEnvs());

// 1 May 2027 is a Saturday.
test.each([
  ['24/7', '2027-05-01', [0, 24]],
  ['Mo-Fr 09:00-18:00', '2027-05-01', []],
  ['Fr-Mo 9:30 – 12:00, 14:00-18:00;', '2027-05-02', [9.5, 12, 14, 18]],
  ['mo,we,SA 20:00-02:00', '2027-05-01', [20, 24]],
  ['mo,we,SA 20:00-02:00', '2027-05-02', [0, 2]],
  ['09:00-17:00; Apr-Sep 08:00-20:00', '2027-09-30', [8, 20]],
  ['09:00-17:00; Apr-Sep 08:00-20:00', '2027-10-01', [9, 17]],
  ['Nov 15-Feb 10: Sa 10:00-16:00', '2027-01-02', [10, 16]],
  ['09:00-17:00; Jan 01,Dec 25 off', '2027-12-25', []],
  ['09:00-17:00; Dec 24-26 closed', '2027-12-26', []],
  ['09:00-17:00; Dec 24-26 closed', '2027-12-27', [9, 17]],
  ['09:00-17:00; Mo off', '2027-05-03', []],
  ['Nov 15-Mar 10:00-12:00', '2027-03-31', [10, 12]],
  ['Jan-Mar 15 10:00-12:00', '2027-03-16', []],
  ['Apr 1-Sep 31 9:00-12:00', '2027-10-01', []],
  ['24/7; Dec 24-02 off', '2027-07-01', []],
  ['24/7; Dec 24-02 off', '2027-12-03', [0, 24]],
  ['24/7; Apr 31 off', '2027-05-01', [0, 24]],
  ['Nov 15-Feb 10:00-12:00', '2027-03-01', []],
  ['Nov 15-Feb 10:00-12:00', '2028-02-29', [10, 12]],
  ['Dec 24-26,Jan 10:00-12:00', '2027-01-20', [10, 12]],
  ['Fr 10:00-12:00,24:00-03:00', '2027-05-01', [0, 3]],
  ['2027 Apr 30-2027 May 02 10:00-12:00', '2028-05-01', []],
  ['off', '2027-05-03', []],
  ['Mo off', '2027-05-03', []],
  ['Dec 24,Dec 25 off; Mo closed', '2027-05-04', [0, 24]],
  ['Tu 10:00-12:00, Mo off', '2027-05-05', []],
  ['We-Fr 10:00-18:00, Sa,Su 11:00-16:00', '2027-05-02', [11, 16]],
  ['Tu-Su 09:00-18:00 "tickets until five"', '2027-05-01', [9, 18]],
  ['08:00-19:00; 13:00-14:00 off', '2027-05-01', [8, 13, 14, 19]],
  ['Mar-Sep:09:00-19:00', '2027-05-01', [9, 19]],
  ['10:00-17:00; Nov Th[4] off', '2027-11-25', []],
  ['10:00-17:00; Nov Th[4] off', '2027-11-18', [10, 17]],
  // Italy's Republic Day.
  ['10:00-18:00; PH off', '2027-06-02', []],
  ['10:00-18:00; PH off; SH 08:00-20:00', '2027-06-03', [10, 18]],
])('"%s" on %s', (text, date, hours) => {
  expect(hoursOn(text, date)).toEqual(hours);
});

test.each(['9-5', '25:70-26:00', ';', 'ask Maria', 'Feb 32 off', 'off;'.repeat(100)])(
  '"%s" is refused',
  (text) => {
    expect(() => readerAt().checked(text)).toThrow('such as');
  },
);

test("a map's hours that cannot be read restrict nothing", () => {
  expect(readerAt().read('ask Maria', '')).toBeUndefined();
});

test('several hours allow only what each does', () => {
  expect(hoursOn(['09:00-12:00,14:00-19:00', '', '11:00-15:00'], '2027-05-01')).toEqual([11, 12, 14, 15]);
});

test.each(['UTC', 'America/Los_Angeles', 'Asia/Tokyo'])("sunset is the site's on a server in %s", (zone) => {
  vi.stubEnv('TZ', zone);
  // In Pisa the sun sets at about 21:03 in midsummer and 16:44 in midwinter.
  expect(hoursOn('08:00-sunset', '2027-06-21')).toEqual([8, expect.closeTo(21.05, 1)]);
  expect(hoursOn('08:00-sunset', '2027-12-21')).toEqual([8, expect.closeTo(16.73, 1)]);
});

test('where holidays are not known, the rules for other days still hold', () => {
  const singapore = readerAt('Asia/Singapore', { latitude: 1.29, longitude: 103.85 });
  for (const text of [
    'Sa,PH 10:00-18:00',
    'PH,Sa 10:00-18:00',
    '10:00-18:00; PH off',
    'Sa 10:00-18:00, PH 12:00-19:00',
  ])
    expect(hoursOn(text, '2027-05-08', singapore)).toEqual([10, 18]);
  expect(hoursOn('10:00-18:00; PH off', '2027-12-25', readerAt('Europe/London'))).toEqual([]);
});

const spots = [
  { spotId: 'a', location: at(0) },
  { spotId: 'b', location: at(100) },
];
const edit = (edits: SpotEdit[], fields: Fields<EditSpotRequest>, among = spots) =>
  withEdit(edits, EditSpotRequest.create(fields), among, readerAt());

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

test('edits add up, and one that is undone is dropped even when its spot has gone', () => {
  const edits = edit(edit([], { spotId: 'a', displayName: ' Gate ' }), { spotId: 'a', hidden: true });
  expect(edits).toMatchObject([{ displayName: 'Gate', hidden: true }]);
  expect(edit(edits, { spotId: 'a', displayName: '', hidden: false }, [])).toEqual([]);
  expect(() => edit(edits, { spotId: 'z', hidden: true })).toThrow('no spot "z"');
  expect(() => edit(edits, { spotId: 'a', displayName: 'two\nlines' })).toThrow('on one line');
});
