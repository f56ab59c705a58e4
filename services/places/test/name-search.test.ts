import { Shape, SiteMap } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { featureOf } from '@forage/map';
import { expect, test } from 'vitest';
import { NameSearch } from '../src/drawing/name-search.ts';
import { at } from './sights/scenes.ts';

const way = (name: string, east: number) =>
  featureOf(Shape.LINE, [[at([east, 0]), at([east + 100, 0])]], { name, highway: 'residential' });
const point = (name: string, tags: object, east: number) =>
  featureOf(Shape.POINT, [[at([east, 0])]], { name, ...tags });

const search = new NameSearch(
  SiteMap.create({
    features: [
      point('Café am Münzweg', { amenity: 'cafe' }, 0),
      ...[0, 100, 200, 5000].map((east) => way('Münzweg', east)),
      point('Münzweg', { railway: 'station' }, 50),
      ...Array.from({ length: 20 }, (_, index) => point('Kiosk', { building: 'yes' }, 500 * index)),
    ],
  }),
);
const found = (query: string) => search.find(query).map(({ name, kind }) => `${name}: ${kind}`);

test('a street of many ways is found once, apart from its namesakes, and before longer names', () => {
  expect(found('munz')).toEqual([
    'Münzweg: street',
    'Münzweg: street',
    'Münzweg: station',
    'Café am Münzweg: cafe',
  ]);
  expect(distanceMeters(search.find('munz')[1].location!, at([5050, 0]))).toBeLessThan(1);
});

test('words may come in any order, and answers are few', () => {
  expect(found('MÜNZ, cafe')).toEqual(['Café am Münzweg: cafe']);
  expect(found('kiosk')).toEqual(Array(8).fill('Kiosk: '));
  expect([found(' .*'), found('tower')]).toEqual([[], []]);
});
