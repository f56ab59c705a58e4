import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LinearRegression } from '../src/regression.ts';

function regressionOf(points) {
  const regression = new LinearRegression();
  for (const [x, y, weight] of points) regression.add(x, y, weight);
  return regression;
}

const squaredError = (points, { slope, intercept }) =>
  points.reduce((sum, [x, y, weight]) => sum + weight * (y - slope * x - intercept) ** 2, 0);

const value = fc.integer({ min: -20, max: 20 });
const pointSets = fc.array(fc.tuple(value, value, fc.integer({ min: 1, max: 5 })), { minLength: 1 });

test("gives the published fit of Anscombe's first set", () => {
  const xs = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5];
  const ys = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68];
  const regression = regressionOf(xs.map((x, index) => [x, ys[index]]));
  const line = regression.fit();
  expect(line.slope).toBeCloseTo(0.5001, 4);
  expect(line.intercept).toBeCloseTo(3.0001, 4);
  expect(regression.rSquared(line)).toBeCloseTo(0.6665, 4);
});

test('stays exact far from the origin', () => {
  const regression = regressionOf([0, 1, 2, 3].map((step) => [1e9 + step, 2 * step]));
  expect(regression.fit().slope).toBeCloseTo(2, 9);
});

test('is flat where x never varies, and has no R² where y never does', () => {
  expect(regressionOf([1, 3].map((y) => [5, y])).fit()).toEqual({ slope: 0, intercept: 2 });
  expect(regressionOf([1, 3].map((x) => [x, 5])).rSquared({ slope: 0, intercept: 5 })).toBeUndefined();
});

test('no line on a grid within the bounds beats the bounded fit', () => {
  fc.assert(
    fc.property(pointSets, value, value, (points, slope, intercept) => {
      const line = regressionOf(points).fit({ slope: slope / 10, intercept });
      expect(line.slope).toBeGreaterThanOrEqual(slope / 10);
      expect(line.intercept).toBeGreaterThanOrEqual(intercept);
      const steps = Array.from({ length: 40 }, (_, step) => step);
      const rivals = steps.flatMap((up) =>
        steps.map((over) => squaredError(points, { slope: (slope + up) / 10, intercept: intercept + over })),
      );
      expect(squaredError(points, line)).toBeLessThanOrEqual(Math.min(...rivals) + 1e-6);
    }),
    { seed: 1 },
  );
});

test('merging a scaled set equals adding its points with scaled weights', () => {
  fc.assert(
    fc.property(pointSets, pointSets, (first, second) => {
      const merged = regressionOf([[0, 30, 1], ...first]);
      merged.addAll(regressionOf(second), 3);
      const scale = 3 / second.reduce((sum, [, , weight]) => sum + weight, 0);
      const points = [[0, 30, 1], ...first, ...second.map(([x, y, weight]) => [x, y, weight * scale])];
      const line = { slope: 0.5, intercept: -2 };
      const variation = squaredError(points, { slope: 0, intercept: regressionOf(points).meanY });
      expect(merged.rSquared(line)).toBeCloseTo(1 - squaredError(points, line) / variation, 8);
    }),
    { seed: 1 },
  );
});
