import { type Cell, type CellTree, MAX_LEAF_POINTS } from './cells.ts';
import { Component, type Space } from './gaussian.ts';
import { Moments } from './moments.ts';

/**
 * A component for each cell of a cut through the tree, about the square root of the weight in number. Growing
 * from a single component stalls, since no trial split can see the many clusters inside it.
 */
export function startingComponents({ root, points, totalWeight }: CellTree, space: Space): Component[] {
  const maxMass = 2 * Math.sqrt(totalWeight);
  const [varianceX, varianceY, residualVariance] = space.varianceFloors;
  const shape = { varianceX, varianceY, covarianceXY: 0, slopeX: 0, slopeY: 0, residualVariance };
  const logDensities = new Float64Array(MAX_LEAF_POINTS);

  /** Without this the first pass would know no component to be faint, and try every one at every point. */
  const noteLowestDensity = (cell: Cell, own: Component): number => {
    if (cell.halves) {
      cell.lowestLogDensity = Math.min(...cell.halves.map((half) => noteLowestDensity(half, own)));
    } else {
      own.logDensities(points, cell.start, cell.end, logDensities.fill(Infinity), 0);
      cell.lowestLogDensity = Math.min(...logDensities);
    }
    return cell.lowestLogDensity;
  };

  const cover = (cell: Cell): Component[] => {
    const { start, end, halves, centerX, centerY } = cell;
    const mass = points.weights.subarray(start, end).reduce((sum, weight) => sum + weight, 0);
    if (halves && mass > maxMass) {
      const components = halves.flatMap(cover);
      cell.lowestLogDensity = Math.min(...halves.map((half) => half.lowestLogDensity));
      return components;
    }
    const meanZ = points.z.subarray(start, end).find((value) => !Number.isNaN(value)) ?? 0;
    const anchor = new Component({ mass, meanX: centerX, meanY: centerY, meanZ, ...shape }, space);
    const moments = new Moments(anchor);
    moments.add(points, start, end, points.weights, start);
    const component = moments.estimate(space) ?? anchor;
    noteLowestDensity(cell, component);
    return [component];
  };
  return cover(root);
}
