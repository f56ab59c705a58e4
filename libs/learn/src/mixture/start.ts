import type { Cell, CellTree } from './cells.ts';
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

  const cover = ({ start, end, halves, centerX, centerY }: Cell): Component[] => {
    const mass = points.weights.subarray(start, end).reduce((sum, weight) => sum + weight, 0);
    if (halves && mass > maxMass) return halves.flatMap(cover);
    const meanZ = points.z.subarray(start, end).find((value) => !Number.isNaN(value)) ?? 0;
    const anchor = new Component({ mass, meanX: centerX, meanY: centerY, meanZ, ...shape }, space);
    const moments = new Moments(anchor);
    moments.add(points, start, end, points.weights, start);
    return [moments.estimate(space) ?? anchor];
  };
  return cover(root);
}
