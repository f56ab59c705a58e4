import { distanceMeters, LocalFrame } from '@forage/geo';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MARKER_RADIUS, placeLabels } from '../src/report/map/labels.ts';
import { HEIGHT, Viewport, WIDTH } from '../src/report/map/viewport.ts';

test('a viewport shows its points to scale, under tiles that exist, also across the 180th meridian', () => {
  const center = fc.record({
    latitude: fc.integer({ min: -70, max: 70 }),
    longitude: fc.constantFrom(-180, -3, 0, 179.999),
  });
  const meters = fc.integer({ min: -5000, max: 5000 });
  const property = fc.property(
    center,
    fc.array(fc.tuple(meters, meters), { minLength: 1 }),
    (origin, offsets) => {
      const points = offsets.map(([east, north]) => new LocalFrame(origin).pointAt(east, north));
      const viewport = new Viewport(points);
      expect(points.filter((point) => !viewport.shows(point, MARKER_RADIUS))).toEqual([]);
      const [from, to] = [points[0], points.at(-1)!].map((point) => viewport.pixelOf(point));
      const apart = distanceMeters(points[0], points.at(-1)!);
      expect(
        Math.abs(Math.hypot(from.x - to.x, from.y - to.y) / viewport.pixelsPerMeter - apart),
      ).toBeLessThanOrEqual(0.01 * apart);
      const tiles = viewport.tiles();
      expect(
        tiles.filter(({ id }) => Math.min(id.x, id.y) < 0 || Math.max(id.x, id.y) >= 2 ** id.zoom),
      ).toEqual([]);
      const [first, last] = [tiles[0], tiles.at(-1)!];
      expect(
        Math.max(
          first.corner.x,
          first.corner.y,
          WIDTH - last.corner.x - last.side,
          HEIGHT - last.corner.y - last.side,
        ),
      ).toBeLessThanOrEqual(0);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('the markers of sights at one place do not cover each other', () => {
  const markers = placeLabels(Array(12).fill({ at: { x: 400, y: 300 }, name: 'Tower' })).map(
    ({ marker }) => marker,
  );
  const gaps = markers.flatMap((one, index) =>
    markers.slice(0, index).map(({ x, y }) => Math.hypot(one.x - x, one.y - y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(2 * MARKER_RADIUS);
});
