import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatWish, parseWish } from '../src/page/app/wish.ts';
import { legFeatures } from '../src/page/map/features.ts';
import { layOutLabels } from '../src/page/map/label-layout.ts';

const SEEDED = { seed: 1 };
const SCREEN = { width: 400, height: 300 };

test('any wish comes back from the address bar as it went in', () => {
  const degrees = (limit: number) =>
    fc.integer({ min: -limit * 1e6, max: limit * 1e6 }).map((micro) => micro / 1e6);
  const point = fc.record({ latitude: degrees(90), longitude: degrees(180) });
  const word = fc.string({ unit: 'grapheme' }).map((text) => text.replaceAll(',', '').trim());
  const words = fc.uniqueArray(word.filter(Boolean), { maxLength: 3 });
  const wish = fc.record({
    site: fc.stringMatching(/^[a-z0-9_-]{1,9}$/),
    from: fc.option(point, { nil: undefined }),
    to: fc.oneof(point, fc.constantFrom('open', undefined)),
    at: fc.constantFrom('', '09:30', '2027-05-01T09:30'),
    minutes: fc.nat(1440),
    pace: fc.nat(2),
    audience: fc.nat(2),
    interests: words,
    must: words,
    avoid: words,
    walk: fc.nat(2),
  });
  fc.assert(
    fc.property(wish, (each) => {
      expect(parseWish(new URL(formatWish(each), 'http://localhost').hash)).toEqual(each);
    }),
    SEEDED,
  );
});

test('what cannot be read in an address is left out', () => {
  expect(parseWish('#from=91,0&to=here&minutes=-5&pace=1&audience=constructor&walk=x&must=,')).toEqual(
    parseWish(''),
  );
});

test('however the stops lie, each gets a badge above the controls, and no label covers another', () => {
  const label = fc.record({
    anchor: fc.record({ x: fc.nat(400), y: fc.nat(300) }),
    captionWidth: fc.nat(200),
  });
  const overlap = (a, b) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  const check = (labels) => {
    const { placed } = layOutLabels(labels, [labels.map(({ anchor }) => anchor)], SCREEN);
    const boxes = placed.flatMap(({ badge, caption }) => (caption ? [badge, caption] : [badge]));
    expect(placed).toHaveLength(labels.length);
    expect(placed.filter(({ badge }) => badge.y > SCREEN.height)).toEqual([]);
    expect(boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b)))).toBe(false);
  };
  fc.assert(fc.property(fc.array(label, { maxLength: 80, size: 'max' }), check), SEEDED);
  check(Array.from({ length: 50 }, () => ({ anchor: { x: 0, y: 0 }, captionWidth: 30 })));
});

test('a caption keeps off the route', () => {
  const route = [0, 400].map((x) => ({ x, y: 100 }));
  const [{ badge, caption }] = layOutLabels(
    [{ anchor: { x: 200, y: 100 }, captionWidth: 30 }],
    [route],
    SCREEN,
  ).placed;
  expect(badge).toMatchObject({ x: 200, y: 100 });
  expect(caption).toMatchObject({ x: 200, y: 78 });
});

test('a leg over the 180th meridian goes the short way', () => {
  const points = [179.75, -179.75].map((longitude) => ({ latitude: -16, longitude }));
  expect(legFeatures({ legs: [{ points }] })[0].geometry.coordinates.map(([longitude]) => longitude)).toEqual(
    [179.75, 180.25],
  );
});
