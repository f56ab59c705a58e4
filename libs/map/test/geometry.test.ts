import { Shape } from '@forage/api';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaSquareMeters, centerOf, featureOf, heightMeters, holds } from '../src/index.ts';
import { Window } from '../src/read/window.ts';
import { at, boxBetween, square } from './support.ts';

const points = (places) => places.map((place) => at(...place));
const area = (...rings) =>
  featureOf(
    Shape.AREA,
    rings.map((ring) => points(ring.slice(0, -1))),
    {},
  );

test('an area leaves out its holes, and counts the islands in them', () => {
  // One square of the grid is 111.2 m by 80.36 m.
  const squares =
    areaSquareMeters(area(square(1, 1, 3), square(0, 0, 5), square(2, 2, 1))) / (111.195 * 80.36);
  expect(squares).toBeCloseTo(25 - 9 + 1, 2);
});

test('the center of an area is its centroid, and that of a line is halfway along it', () => {
  const near = ({ latitude, longitude }) => ({
    latitude: expect.closeTo(latitude, 7),
    longitude: expect.closeTo(longitude, 7),
  });
  expect(
    centerOf(
      area(
        [
          [0, 0],
          [1, 0],
          [3, 0],
          [0, 3],
          [0, 0],
        ],
        square(8, 8, 1),
      ),
    ),
  ).toEqual(near(at(1, 1)));
  expect(
    centerOf(
      featureOf(
        Shape.LINE,
        [
          points([
            [0, 0],
            [0, 1],
            [0, 6],
          ]),
        ],
        {},
      ),
    ),
  ).toEqual(near(at(0, 3)));
});

test.for([
  [{ height: '56.7' }, 56.7],
  [{ height: '12,5 m', 'building:levels': '9' }, 12.5],
  [{ height: `10'6"` }, 3.2004],
  [{ height: '100 ft' }, 30.48],
  [{ height: 'tall', 'building:levels': '4', 'roof:levels': '1' }, 15],
  [{ height: '4500' }, undefined],
  [{}, undefined],
])('the height of %j is %s', ([tags, meters]) => {
  expect(heightMeters(tags)?.toFixed(4)).toBe(meters?.toFixed(4));
});

test('cutting an area changes nothing inside the window, and leaves nothing outside it', () => {
  const window = new Window(boxBetween(at(0, 0), at(10, 10)));
  const place = fc.tuple(fc.integer({ min: -10, max: 20 }), fc.integer({ min: -10, max: 20 }));
  fc.assert(
    fc.property(fc.array(place, { minLength: 3, maxLength: 9 }), place, (corners, [east, north]) => {
      const whole = area([...corners, corners[0]]);
      // Off every edge between points of the grid.
      const probe = at(east + 0.3183, north + 0.7071);
      const isInWindow = Math.min(east, north) >= 0 && Math.max(east, north) < 10;
      expect(window.cut(whole).some((part) => holds(part, probe))).toBe(isInWindow && holds(whole, probe));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
