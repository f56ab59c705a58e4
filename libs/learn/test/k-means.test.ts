import { Random } from '@forage/random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitKMeans, NearestCenters } from '../src/k-means/index.ts';

const rowsOf = (numbers, dimensions) =>
  Array.from({ length: numbers.length / dimensions }, (_, row) =>
    Array.from(numbers.subarray(row * dimensions, (row + 1) * dimensions)),
  );
const squaredDistance = (first, second) =>
  first.reduce((sum, value, axis) => sum + (value - second[axis]) ** 2, 0);

test('the nearest center and its distance are those of a plain search, at any shape', () => {
  const shape = [fc.integer({ min: 1, max: 131 }), fc.integer({ min: 1, max: 40 }), fc.nat(600), fc.nat()];
  const property = fc.property(...shape, (dimensions, centerCount, pointCount, seed) => {
    const random = new Random(seed);
    const bytes = (count) => new Int8Array(count * dimensions).map(() => random.index(256));
    const [centers, points] = [bytes(centerCount), bytes(pointCount)];
    const found = new Float32Array(pointCount);
    const labels = NearestCenters.of(centers, dimensions).assign(points, found);
    const centerRows = rowsOf(centers, dimensions);
    const table = rowsOf(points, dimensions).map((point) =>
      centerRows.map((center) => squaredDistance(point, center)),
    );
    expect([...labels]).toEqual(table.map((row) => row.indexOf(Math.min(...row))));
    const lengths = rowsOf(points, dimensions).map((point) =>
      point.reduce((sum, value) => sum + value ** 2, 0),
    );
    expect(lengths.map((length, point) => length + found[point])).toEqual(
      table.map((row) => Math.min(...row)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('the largest coordinates do not overflow', () => {
  const corner = (value) => Array.from({ length: 1024 }, () => value);
  const nearest = NearestCenters.of([...corner(127), ...corner(-128)], 1024);
  expect([...nearest.assign(Int8Array.from([...corner(-128), ...corner(127)]))]).toEqual([1, 0]);
});

test('separate clouds each get a center at their mean, and a seed repeats', () => {
  const random = new Random(3);
  const means = Array.from({ length: 10 }, () => Array.from({ length: 16 }, () => random.between(-100, 100)));
  const points = new Int8Array(5000 * 16).map((_, at) =>
    Math.round(random.normal(means[Math.floor(at / 16) % 10][at % 16], 1)),
  );
  const centers = fitKMeans(points, { dimensions: 16, centerCount: 10, seed: 1 });
  for (const mean of means) {
    expect(Math.min(...rowsOf(centers, 16).map((center) => squaredDistance(center, mean)))).toBeLessThan(1);
  }
  expect(fitKMeans(points, { dimensions: 16, centerCount: 10, seed: 1 })).toEqual(centers);
});

test('many centers, which each point meets only some of, come within 3% of twenty Lloyd iterations', () => {
  const [dimensions, centerCount, random] = [8, 200, new Random(5)];
  const points = new Int8Array(20_000 * dimensions).map((_, at) =>
    random.normal(0, 20 / (1 + (at % dimensions))),
  );
  const rows = rowsOf(points, dimensions);
  const inertiaOf = (centers) => {
    const labels = NearestCenters.of(centers.flat(), dimensions).assign(points);
    return rows.reduce((sum, row, at) => sum + squaredDistance(row, centers[labels[at]]), 0);
  };
  let lloyd = rows.slice(0, centerCount);
  for (let iteration = 0; iteration < 20; iteration++) {
    const members = lloyd.map(() => []);
    NearestCenters.of(lloyd.flat(), dimensions)
      .assign(points)
      .forEach((label, at) => members[label].push(rows[at]));
    lloyd = members.map((some) =>
      some[0].map((_, axis) => some.reduce((sum, row) => sum + row[axis], 0) / some.length),
    );
  }
  const ours = rowsOf(fitKMeans(points, { dimensions, centerCount, seed: 1 }), dimensions);
  expect(ours).toHaveLength(centerCount);
  expect(inertiaOf(ours) / inertiaOf(lloyd)).toBeLessThan(1.03);
});

test('copies of three points give three centers', () => {
  const points = new Int8Array(300).map((_, at) => [5, -7, 90][at % 3]);
  const centers = fitKMeans(points, { dimensions: 1, centerCount: 50, seed: 1 });
  expect([...centers.sort()]).toEqual([-7, 5, 90]);
});

test('no points are refused', () => {
  expect(() => fitKMeans(new Int8Array(), { dimensions: 4, centerCount: 2, seed: 1 })).toThrow('got 0 and 2');
});
