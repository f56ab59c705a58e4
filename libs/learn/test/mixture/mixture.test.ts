import { Random } from '@forage/random';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { buildCellTree } from '../../src/mixture/cells.ts';
import { EmPass, EXACT_MARGIN } from '../../src/mixture/em-pass.ts';
import { Component } from '../../src/mixture/gaussian.ts';
import { fitMixture } from '../../src/mixture/index.ts';
import { startingComponents } from '../../src/mixture/start.ts';
import { covarianceOf, denseExpectation, denseMoments, meanOf, pointsOf, type Row, sum } from './dense.ts';

const varianceFloors = [0.01, 0.02, 0.03] as const;
const fit = (rows: Row[], period?: number) => fitMixture(pointsOf(rows), { varianceFloors, period, seed: 1 });
const closeTo = (values: number[], digits = 8) => values.map((value) => expect.closeTo(value, digits));

/** A cloud in which y and z both lean on x. */
function cloud(random: Random, count: number, [x, y, z]: number[]): Row[] {
  return Array.from({ length: count }, () => {
    const along = random.normal();
    return [x + along, y + 0.5 * along + random.normal(), z + 0.3 * along + random.normal(0, 0.5), 1];
  });
}

describe('a pass of EM', () => {
  test('tries only nearby components at each point, even the first time, and loses nothing by it', () => {
    const random = new Random(5);
    const rows = Array.from({ length: 400 }, (_, at) =>
      cloud(random, 25, [50 * (at % 20), 50 * Math.floor(at / 20), 0]),
    ).flat();
    const space = { varianceFloors };
    const [tree, untouched] = [1, 2].map(() => buildCellTree(pointsOf(rows), space));
    const components = startingComponents(tree, space);
    const evaluate = vi.spyOn(Component.prototype, 'logDensities');
    const result = new EmPass(tree, space).run(components, 6);
    const evaluationCount = sum(evaluate.mock.calls.map(([, start, end]) => end - start));
    evaluate.mockRestore();
    expect(components.length).toBeGreaterThan(50);
    expect(evaluationCount / rows.length).toBeLessThan(10);
    expect(result).toEqual(new EmPass(untouched, space).run(components, 6));
  });

  test.for([3, 2])('equals the dense step in %i dimensions, even after the components jump', (dimensions) => {
    const random = new Random(3);
    const centers = Array.from({ length: 12 }, () => [
      random.between(0, 60),
      random.between(0, 20),
      random.between(0, 9),
    ]);
    const rows = centers
      .flatMap((center) => cloud(random, 60, center))
      .map(([x, y, z]): Row => [x, y, dimensions === 3 ? z : NaN, random.between(0.1, 2)]);
    const space = { varianceFloors };
    const pass = new EmPass(buildCellTree(pointsOf(rows), space), space);

    for (const shift of [0, 0.5, 7]) {
      const shape = {
        varianceX: 1,
        varianceY: 2,
        covarianceXY: 0.6,
        slopeX: 0.2,
        slopeY: -0.1,
        residualVariance: 0.5,
      };
      const gaussians = centers.map(([x, meanY, meanZ], index) => ({
        mass: 1 + index,
        meanX: x + shift,
        meanY,
        meanZ,
        ...shape,
      }));
      const result = pass.run(
        gaussians.map((gaussian) => new Component(gaussian, space)),
        EXACT_MARGIN,
      );
      const { logLikelihood, shares } = denseExpectation(rows, gaussians);
      expect(result.logLikelihood).toBeCloseTo(logLikelihood, 7);
      result.updated.forEach((component, index) => {
        const dense = denseMoments(
          rows,
          shares.map((share) => share[index]),
          varianceFloors.slice(0, dimensions),
        );
        expect(component?.gaussian.mass ?? 0).toBeCloseTo(dense.mass, 5);
        if (!component) return;
        const covariance = covarianceOf(component.gaussian)
          .slice(0, dimensions)
          .flatMap((row) => row.slice(0, dimensions));
        expect(meanOf(component.gaussian).slice(0, dimensions)).toEqual(closeTo(dense.mean, 6));
        expect(covariance).toEqual(closeTo(dense.covariance.flat(), 6));
      });
    }
  });
});

describe('fitMixture', () => {
  test('gives the BIC worked out by hand', () => {
    // Four corners of a square, each of weight 2: the variance is 1 plus the floor of 1, so each point has
    // a log density of -ln(2 pi 2) - (1 + 1) / (2 * 2). Five parameters are free.
    const corners = [-1, 1].flatMap((x) => [-1, 1].map((y): Row => [x, y, NaN, 2]));
    const { components, bic } = fitMixture(pointsOf(corners), { varianceFloors: [1, 1, 1], seed: 1 });
    expect(components).toHaveLength(1);
    expect(bic).toBeCloseTo(5 * Math.log(8) + 16 * (Math.log(4 * Math.PI) + 0.5), 10);
  });

  test.for([1, 2, 7, 64])('finds %i planted clusters of unequal size, and labels their points', (count) => {
    const random = new Random(count);
    const centers = Array.from({ length: count }, (_, index) => [
      12 * (index % 8),
      12 * (index >> 3),
      random.between(0, 5),
    ]);
    const clouds = centers.map((center) => cloud(random, 80 + random.index(300), center));
    const { components, labels } = fit(clouds.flat());
    expect(components).toHaveLength(count);
    let first = 0;
    clouds.forEach(({ length }, index) => {
      expect(new Set(labels.subarray(first, first + length)).size).toBe(1);
      expect(meanOf(components[labels[first]])).toEqual(closeTo(centers[index], 0));
      first += length;
    });
  });

  test('tells apart two clusters that differ only in z', () => {
    const random = new Random(1);
    const { components } = fit([...cloud(random, 200, [0, 0, 3]), ...cloud(random, 200, [0, 0, 9])]);
    expect(components.map(({ meanZ }) => Math.round(meanZ)).sort((a, b) => a - b)).toEqual([3, 9]);
  });

  test('finds a sharp peak on a broad base', () => {
    const random = new Random(1);
    const round = (count: number, deviation: number) =>
      Array.from({ length: count }, (): Row => [
        random.normal(0, deviation),
        random.normal(0, deviation),
        NaN,
        1,
      ]);
    const { components } = fit([...round(600, 10), ...round(100, 0.2)]);
    expect(components.map(({ mass }) => mass).sort((a, b) => a - b)).toEqual(closeTo([100, 600], -1));
  });

  test('keeps a cluster whole across the end of the period', () => {
    const rows = cloud(new Random(1), 400, [0, 0, 23.8]).map(([x, y, z]): Row => [x, y, z % 24, 1]);
    const { components } = fit(rows, 24);
    expect(components).toHaveLength(1);
    expect(components[0].meanZ).toBeCloseTo(23.8, 1);
    expect(fit(rows).components.length).toBeGreaterThan(1);
  });

  test('counts a point without z for x and y, and is not biased by which points lack it', () => {
    const rows = cloud(new Random(1), 3000, [0, 0, 10]).map(([x, y, z]): Row => [x, y, x > 0 ? NaN : z, 1]);
    const { components } = fit(rows);
    expect(components).toHaveLength(1);
    // The known z average 9.76.
    expect(meanOf(components[0])).toEqual(closeTo([0, 0, 10], 1));
  });

  test('takes a weight of 2 for the point given twice', () => {
    const rows = cloud(new Random(1), 300, [0, 0, 0]).concat(cloud(new Random(2), 100, [5, 0, 0]));
    expect(fit([...rows, ...rows]).components).toEqual(
      fit(rows.map(([x, y, z]): Row => [x, y, z, 2])).components,
    );
  });

  test('is not moved by far outliers', () => {
    const outliers: Row[] = [
      [1e7, -3e6, 2, 1],
      [-8e6, 4e6, NaN, 0.01],
    ];
    const { components, labels } = fit([...cloud(new Random(1), 2000, [4, 5, 6]), ...outliers]);
    expect(meanOf(components[labels[0]])).toEqual(closeTo([4, 5, 6], 1));
  });

  test('on any points: is repeatable, keeps mass and floors, and reports the exact likelihood and labels', () => {
    const coordinate = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -500, max: 500 }));
    const z = fc.option(fc.integer({ min: 0, max: 23 }), { nil: NaN });
    const row = fc.tuple(coordinate, coordinate, z, fc.constantFrom(0.01, 1, 30));
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 90, size: 'max' }), (rows) => {
      const progress: number[] = [];
      const options = {
        varianceFloors,
        period: 24,
        seed: 1,
        onProgress: (fraction: number) => void progress.push(fraction),
      };
      const mixture = fitMixture(pointsOf(rows), options);
      const { components, labels } = mixture;
      expect(progress).toEqual(progress.toSorted((a, b) => a - b));
      expect(progress.at(-1)).toBe(1);
      expect(fit(rows, 24)).toEqual(mixture);
      expect(sum(components.map(({ mass }) => mass))).toBeCloseTo(sum(rows.map((point) => point[3])), 4);
      for (const { varianceX, residualVariance, meanZ } of components) {
        expect(varianceX).toBeGreaterThan(0.99 * varianceFloors[0]);
        expect(residualVariance).toBeGreaterThanOrEqual(varianceFloors[2]);
        expect(Math.abs(meanZ - 12)).toBeLessThanOrEqual(12);
      }
      const { logLikelihood, shares } = denseExpectation(rows, components, 24);
      expect(mixture.logLikelihood).toBeCloseTo(logLikelihood, 3);
      shares.forEach((share, point) => expect(share[labels[point]]).toBeCloseTo(Math.max(...share), 5));
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
