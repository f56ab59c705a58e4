import { NameSource } from '@forage/api';
import { expect, test } from 'vitest';
import { area, at, namesOf, sightsOf, spot, spotNamesOf } from './scenes.ts';

const EVERYWHERE = ['stad', 'himmel', 'nikond300'];
const tagged = (...tags: string[]) => ({ tags: [...EVERYWHERE, ...tags] });
/** The rest of a town, against which a name stands out. */
const TOWN = Array.from({ length: 12 }, (_, block) => spot([1000 + 500 * block, 900], 8, tagged()));
const firstOf = (...crowds: typeof TOWN) => sightsOf([...crowds, ...TOWN]).sights[0];

test('a tag that many use at one place is its name, in whichever languages they write', () => {
  const either = (person: number) => tagged(person % 3 ? 'fyren' : 'lighthouse');
  expect(
    firstOf(spot([0, 0], 15, either), spot([40, 0], 9, either), spot([0, 70], 6, tagged('fyren'))),
  ).toMatchObject({
    displayName: 'Fyren',
    nameSource: NameSource.PHOTOS,
    nameGuessed: false,
    photographerCount: 30,
  });
});

test.for([
  [['Fontana di Trevi', 'At the Fontana di Trevi, again', '#trevi'], 'Fontana di Trevi'],
  [["St. Olaf's Church at dusk", "Inside St. Olaf's Church"], "St. Olaf's Church"],
  [['清水寺の夜', '雨の清水寺', '清水寺'], '清水寺'],
  [['Красная площадь зимой', 'Вечер. Красная площадь'], 'Красная площадь'],
] as const)('titles give the whole name as it is written: %j', ([titles, name]) => {
  const titled = spot([0, 0], 12, (person) => ({ ...tagged(), title: titles[person % titles.length] }));
  expect(firstOf(titled).displayName).toBe(name);
});

test('tags of single words show where the spaces of a name go', () => {
  const split = spot([0, 0], 20, (person) =>
    person < 4 ? tagged('cliff', 'palace') : tagged('cliffpalace'),
  );
  expect(firstOf(split).displayName).toBe('Cliff Palace');
});

test.for([
  ["two people's words", (person: number) => ({ ...tagged('annas hus'), userId: `friend${person % 2}` })],
  ["an app's filter", () => ({ tags: ['instagramapp', 'clarendon'] })],
  ['a code', () => tagged('b170', 'img1234x5')],
  ['a march', () => ({ ...tagged('klimatmarschen'), takenTime: '2019-09-27' })],
  [
    'a yearly festival',
    (person: number) => ({ ...tagged('vårfesten'), takenTime: `20${10 + person}-04-${10 + person}` }),
  ],
] as const)('%s is no name', ([, details]) => {
  const allYear = TOWN.map(({ place }, block) =>
    spot(place, 8, (person) => ({
      ...tagged(),
      takenTime: new Date(Date.UTC(2018, block, 3 * person + 1)).toISOString(),
    })),
  );
  const { sights } = sightsOf([spot([0, 0], 12, details), ...allYear]);
  expect(new Set(sights.map(({ nameSource }) => nameSource))).toEqual(new Set([NameSource.DESCRIPTION]));
});

test('a name from four photographers is a guess', () => {
  const few = spot([0, 0], 9, (person) => (person < 4 ? tagged('kvarnen') : tagged()));
  expect(firstOf(few)).toMatchObject({ displayName: 'Kvarnen', nameGuessed: true });
});

test("of the map's names for a thing, the one that people use is shown", () => {
  const tower = area([0, 0], 20, { name: 'Vattentorn Norra', loc_name: 'Svampen', man_made: 'water_tower' });
  const model = sightsOf([spot([0, -30], 20, tagged('svampen')), ...TOWN], { map: { features: [tower] } });
  expect(namesOf(model)[0]).toBe('Svampen');
});

test('a landmark keeps its name where people call it so in another language', () => {
  const landmarks = [{ name: 'Old Lighthouse', location: at([0, 40]) }];
  const { sights, views } = sightsOf([spot([0, 0], 20, tagged('fyren')), ...TOWN], { landmarks });
  expect([sights[0].displayName, views[0].bearingDegrees]).toEqual(['Old Lighthouse', expect.closeTo(0)]);
});

test('with nothing but places, near spots and those visited together are one sight', () => {
  const same = (person: number) => ({ userId: `tourist${person}` });
  const model = sightsOf([spot([0, 0], 30, same), spot([50, 0]), spot([0, 100], 10, same), spot([0, -100])]);
  expect(model.sights.map(({ photographerCount }) => photographerCount)).toEqual([40, 10]);
  expect(spotNamesOf(model).slice(2)).toEqual([
    'The most photographed place',
    '100 m south of the most photographed place',
  ]);
});

test('on a personal site, what one person wrote at a place on three days is its name', () => {
  const titles = ['Old Mill', 'Swan Bridge', 'Town Gate', ''];
  const crowds = titles.map((title, index) =>
    spot([600 * index, 0], 3, (day) => ({
      ...tagged(),
      title,
      userId: 'me',
      takenTime: `2024-05-0${1 + day}`,
    })),
  );
  expect(spotNamesOf(sightsOf(crowds, {}, true)).slice(0, 3)).toEqual(titles.slice(0, 3));
  expect(sightsOf(crowds).sights.map(({ nameSource }) => nameSource)).not.toContain(NameSource.PHOTOS);
});

test.for([
  ['what is seen at both', 'heron', 'Mill Pool'],
  ["the far one's name", 'heronpond', 'Heron Pond'],
])('at one pond, of a tag that is used most at another: %s', ([, tag, name]) => {
  const pond = (east: number, called: string) =>
    area([east, 25], 30, { natural: 'water', tourism: 'attraction', name: called });
  const crowds = [spot([0, 0], 40, tagged(tag)), spot([200, 0], 20, tagged(tag)), ...TOWN];
  const map = { features: [pond(0, 'Heron Pond'), pond(200, 'Mill Pool')] };
  expect(spotNamesOf(sightsOf(crowds, { map })).slice(0, 2)).toEqual(['Heron Pond', name]);
});
