import { type Fields, type Photo, type SightModel, SiteMap } from '@forage/api';
import { expect, test } from 'vitest';
import { area, passerBy, point, sightsOf, spot } from './scenes.ts';

const PARK = area([0, 0], 1000, { leisure: 'park', name: 'Kings Park' });
const POND = area([300, 0], 60, { natural: 'water', water: 'pond', name: 'Swan Pond' });
const PALACE = area([0, 300], 40, { building: 'palace', name: 'Summer Palace' });
const STATUE = point([3000, 0], { tourism: 'attraction', name: 'The Rider' });
const map = SiteMap.create({ features: [PARK, POND, PALACE, STATUE] });

/** Eighteen people, each alone, in two rows across the south of the park. */
const strollers = (details: (person: number) => Fields<Photo> = () => ({})) =>
  Array.from({ length: 18 }, (_, person) =>
    passerBy([100 * (person % 9) - 400, person < 9 ? -100 : -450], 1, details(person)),
  );
const peopleAt = ({ sights }: SightModel) =>
  sights.map(({ displayName, photographerCount }) => `${displayName} ${photographerCount}`);

test('a park counts everyone in it and takes in its pond, while its palace stays a sight', () => {
  const spots = [spot([3000, 5], 20), spot([0, 270], 6), spot([300, 35], 4), spot([-300, 200], 3)];
  const outside = passerBy([0, -600]);
  const byPalace = passerBy([30, 260]);
  const model = sightsOf([...spots, ...strollers(), outside, byPalace], { map });
  expect(peopleAt(model)).toEqual([`Kings Park ${4 + 3 + 18}`, 'The Rider 20', 'Summer Palace 6']);
  expect(model.sights[0]).toMatchObject({
    spotIds: ['300,35', '-300,200'],
    photoCount: 25,
    meanViewCount: 1,
  });
});

test('the grounds of a greater sight are only its setting', () => {
  const model = sightsOf([spot([0, 270], 40), spot([-300, 200], 3), ...strollers()], { map });
  expect(peopleAt(model)).toEqual(['Summer Palace 40', 'Kings Park 3']);
});

test('neither a pin nor a festival makes a park popular', () => {
  const own = spot([-300, 200], 3);
  expect(peopleAt(sightsOf([own, passerBy([100, 100], 30)], { map }))).toEqual(['Kings Park 3']);
  const on = (day: (person: number) => number) =>
    peopleAt(sightsOf([own, ...strollers((person) => ({ takenTime: `2020-06-${day(person)}` }))], { map }));
  expect(on((person) => (person < 15 ? 10 : person))).toEqual([`Kings Park ${3 + 3}`]);
  expect(on((person) => 10 + person)).toEqual([`Kings Park ${3 + 18}`]);
});

test('without a map, a name that is written all over a park and nowhere else makes it a sight', () => {
  const town = spot([5000, 0], 100, { tags: ['town'] });
  const tags = ['kingspark'];
  const wide = Array.from({ length: 12 }, (_, person) =>
    passerBy([600 * Math.cos(person / 2), 600 * Math.sin(person / 2)], 1, { tags }),
  );
  const spots = [spot([0, 0], 3, (person) => ({ tags: person ? [] : tags })), spot([620, 30], 3)];
  const untagged = [passerBy([560, 0]), passerBy([0, 2000])];
  const { sights } = sightsOf([town, ...spots, ...wide, ...untagged]);
  expect(sights[1]).toMatchObject({
    displayName: 'Kingspark',
    spotIds: ['0,0', '620,30'],
    photographerCount: 3 + 3 + 12 + 1,
  });
});
