import { Audience, Site } from '@forage/api';
import { expect, test } from 'vitest';
import { sitesApartFrom } from '../src/answers/elsewhere.ts';
import { audiencesByMonths, audiencesBySpan } from '../src/model/audiences.ts';
import { enclosingSite } from '../src/model/enclosing-site.ts';
import { inputsOf } from './support.ts';

const { LOCALS, TOURISTS, UNSPECIFIED } = Audience;
const datesOf = (days: string[], userId = 'u') =>
  inputsOf(days.map((takenTime) => ({ userId, takenTime }))).snapshot;

test.each([
  ['30 days', ['2020-01-01', '2020-01-31'], TOURISTS, TOURISTS],
  ['31 days', ['2020-01-01', '2020-02-01'], LOCALS, TOURISTS],
  ['30 days that touch three months', ['2021-01-31', '2021-02-15', '2021-03-02'], TOURISTS, TOURISTS],
  ['a tourist who came back', ['2015-07-01', '2015-07-02', '2019-07-01'], LOCALS, TOURISTS],
  ['the same month of three years', ['2015-07-01', '2016-07-01', '2019-07-01'], LOCALS, LOCALS],
  ['one date among undated photos', ['', '2020-01-01', ''], TOURISTS, TOURISTS],
  ['no dates', ['', ''], UNSPECIFIED, UNSPECIFIED],
])('%s', (_, days, byPaper, byDefault) => {
  expect([audiencesBySpan(datesOf(days)), audiencesByMonths(datesOf(days))]).toEqual([
    [byPaper],
    [byDefault],
  ]);
});

test("days at the enclosing site add to a photographer's own, and to nobody else's", () => {
  const here = datesOf(['2020-01-01']);
  expect(audiencesByMonths(here, datesOf(['2020-03-01', '2020-06-01']))).toEqual([LOCALS]);
  expect(audiencesByMonths(here, datesOf(['2020-03-01', '2020-06-01'], 'other'))).toEqual([TOURISTS]);
});

const square = (siteId: string, halfSide: number, { longitude = 10, servingVersion = 1 } = {}) => {
  const wrap = (degrees: number) => ((degrees + 540) % 360) - 180;
  const [west, east] = [wrap(longitude - halfSide), wrap(longitude + halfSide)];
  return Site.create({
    siteId,
    servingVersion,
    area: { bounds: { west, east, south: 50 - halfSide, north: 50 + halfSide } },
  });
};

test('the enclosing site is the largest built one up to the size of a city', () => {
  const piazza = square('piazza', 0.001);
  const others = [
    square('old-town', 0.01),
    square('city', 0.1),
    square('unbuilt', 0.2, { servingVersion: 0 }),
    square('next-city', 0.3, { longitude: 11 }),
    square('region', 1),
  ];
  expect(enclosingSite(piazza, datesOf(['']), [piazza, ...others])?.siteId).toBe('city');
  expect(enclosingSite(others[1], datesOf(['']), [piazza, ...others])).toBeUndefined();
});

test('sites that share ground are compared only once, across the 180th meridian too', () => {
  const sites = [
    square('piazza', 0.001),
    square('city', 0.1),
    square('island', 0.1, { longitude: 180 }),
    square('beach', 0.01, { longitude: -179.95 }),
    square('unbuilt', 0.1, { longitude: 20, servingVersion: 0 }),
  ];
  expect(sitesApartFrom(sites[0], sites).map(({ siteId }) => siteId)).toEqual(['island']);
  expect(sitesApartFrom(sites[3], sites).map(({ siteId }) => siteId)).toEqual(['city']);
});
