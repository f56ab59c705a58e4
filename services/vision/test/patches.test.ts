import { Random } from '@forage/random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { halvedLab } from '../src/pixels/lab.ts';
import { embedPatches, PATCH_DIMENSIONS } from '../src/pixels/patches.ts';
import { findSuperpixels } from '../src/pixels/superpixels.ts';
import { paint } from './support.ts';

test.each([
  [
    [255, 255, 255],
    [100, 0, 0],
  ],
  [
    [255, 0, 0],
    [53.24, 80.09, 67.2],
  ],
  [
    [0, 0, 255],
    [32.3, 79.19, -107.86],
  ],
])('sRGB %j is CIELAB %j', (rgb, lab) => {
  expect([
    ...halvedLab(
      paint(2, () => rgb),
      2,
    ).colors,
  ]).toEqual(lab.map((value) => expect.closeTo(value, 0)));
});

test('no superpixel crosses the edge of a disc, wherever it lies', () => {
  const place = fc.integer({ min: 30, max: 80 });
  const property = fc.property(place, place, (centerX, centerY) => {
    const isInside = (x, y) => Math.hypot(x - centerX, y - centerY) < 29;
    const rgb = paint(224, (x, y) => (isInside(x >> 1, y >> 1) ? [220, 30, 30] : [40, 90, 220]));
    const labels = [...findSuperpixels(halvedLab(rgb, 224))];
    const on = (side) => new Set(labels.filter((_, at) => isInside(at % 112, Math.floor(at / 112)) === side));
    expect(on(true).size + on(false).size).toBe(new Set(labels).size);
    expect(new Set(labels).size).toBeGreaterThan(56);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

const rowsOf = (patches) =>
  Array.from({ length: patches.length / PATCH_DIMENSIONS }, (_, patch) =>
    Array.from(patches.subarray(patch * PATCH_DIMENSIONS, (patch + 1) * PATCH_DIMENSIONS)),
  );

test('a patch is the mean of the map under it, and a speck is none', () => {
  // The left half of the map is (1, 0, 1) and the right half (0, 1, 1).
  const map = { channels: 3, height: 1, width: 2, values: Float32Array.of(1, 0, 0, 1, 1, 1) };
  const labels = new Uint8Array(32 * 32).map((_, at) => (at % 32 < 24 ? 0 : 1)).fill(2, 1023);
  const magnitudes = rowsOf(embedPatches(map, labels, 32)).map((row) => row.slice(0, 4).map(Math.abs));
  // (2, 1, 3) and (0, 1, 1), at a length of 240 and clipped to a byte.
  expect(magnitudes).toEqual([
    [127, 64, 127, 0],
    [0, 127, 127, 0],
  ]);
});

test('the projection of 512 channels keeps the angle between two patches', () => {
  const random = new Random(1);
  const values = new Float32Array(2 * 512).map(() => Math.max(0, random.normal(0.5)));
  const cosine = (first, second) =>
    first.reduce((sum, value, at) => sum + value * second[at], 0) /
    Math.hypot(...first) /
    Math.hypot(...second);
  const labels = new Uint8Array(16 * 16).map((_, at) => (at % 16) >> 3);
  const projected = rowsOf(embedPatches({ channels: 512, height: 1, width: 2, values }, labels, 16));
  const original = [0, 1].map((cell) => values.filter((_, at) => at % 2 === cell));
  expect(Math.abs(cosine(...projected) - cosine(...original))).toBeLessThan(0.15);
});
