import { LocalFrame } from '@forage/geo';
import { Random } from '@forage/random';
import { expect, test } from 'vitest';
import { strayMetersPerHour } from '../src/straying.ts';

const frame = new LocalFrame({ latitude: 43, longitude: 10 });

test.each([150, 1200])('a planted scale of %i meters an hour is found', (scale) => {
  const random = new Random(1);
  const places = Array.from({ length: 200 }, () => [random.between(0, 2500), random.between(0, 2500)]);
  const spots = places.map(([east, north]) => ({
    location: frame.pointAt(east, north),
    photographerCount: 3 + random.index(40),
  }));
  const meters = (a, b) => Math.hypot(places[a][0] - places[b][0], places[a][1] - places[b][1]);
  const routes = Array.from({ length: 250 }, (_, contributor) => {
    const [first, last, hours] = [random.index(200), random.index(200), random.between(0.5, 3)];
    const weights = spots.map(({ photographerCount }, spot) => {
      const detour = meters(first, spot) + meters(spot, last) - meters(first, last);
      return spot === first || spot === last ? 0 : photographerCount / (1 + detour / (scale * hours)) ** 2;
    });
    let left = random.next() * weights.reduce((sum, weight) => sum + weight);
    const passed = weights.findIndex((weight) => (left -= weight) < 0);
    return { contributor, seconds: 3600 * hours, spots: [first, passed, last] };
  });
  expect(Math.abs(Math.log(strayMetersPerHour(routes, spots) / scale))).toBeLessThan(0.3);
});

test('without a trip through three spots nothing is claimed', () => {
  expect(strayMetersPerHour([{ contributor: 0, seconds: 3600, spots: [0, 1] }], [])).toBe(0);
});
