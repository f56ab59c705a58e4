// The textbook computation, with whole covariance matrices and every component at every point.
import type { Gaussian, Points } from '../../src/mixture/index.ts';

/** x, y, z and weight. */
export type Row = [number, number, number, number];

export function pointsOf(rows: Row[]): Points {
  const [x, y, z, weights] = [0, 1, 2, 3].map((axis) => Float64Array.from(rows, (row) => row[axis]));
  return { x, y, z, weights };
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const meanOf = ({ meanX, meanY, meanZ }: Gaussian) => [meanX, meanY, meanZ];

export function covarianceOf({
  varianceX,
  varianceY,
  covarianceXY,
  slopeX,
  slopeY,
  residualVariance,
}: Gaussian) {
  const xz = slopeX * varianceX + slopeY * covarianceXY;
  const yz = slopeX * covarianceXY + slopeY * varianceY;
  return [
    [varianceX, covarianceXY, xz],
    [covarianceXY, varianceY, yz],
    [xz, yz, residualVariance + slopeX * xz + slopeY * yz],
  ];
}

function determinant(matrix: number[][]): number {
  if (matrix.length === 1) return matrix[0][0];
  const minor = (column: number) => matrix.slice(1).map((row) => row.toSpliced(column, 1));
  return sum(matrix[0].map((value, column) => (-1) ** column * value * determinant(minor(column))));
}

function logNormal(point: number[], gaussian: Gaussian) {
  const size = point.length;
  const covariance = covarianceOf(gaussian)
    .slice(0, size)
    .map((row) => row.slice(0, size));
  const offset = point.map((value, axis) => value - meanOf(gaussian)[axis]);
  const volume = determinant(covariance);
  // Cramer's rule.
  const solved = offset.map((_, axis) => determinant(covariance.with(axis, offset)) / volume);
  const distance = sum(offset.map((value, axis) => value * solved[axis]));
  return -0.5 * (distance + Math.log(volume) + size * Math.log(2 * Math.PI));
}

/** With a period, the likeliest of z's images counts. */
export function denseExpectation(rows: Row[], components: Gaussian[], period = 0) {
  const totalMass = sum(components.map(({ mass }) => mass));
  let logLikelihood = 0;
  const shares = rows.map(([x, y, z, weight]) => {
    const turns = period ? 20 : 0;
    const images = Number.isNaN(z)
      ? [[x, y]]
      : Array.from({ length: 2 * turns + 1 }, (_, turn) => [x, y, z + (turn - turns) * period]);
    const logs = components.map(
      (gaussian) =>
        Math.log(gaussian.mass / totalMass) + Math.max(...images.map((image) => logNormal(image, gaussian))),
    );
    const peak = Math.max(...logs);
    const logTotal = peak + Math.log(sum(logs.map((value) => Math.exp(value - peak))));
    logLikelihood += weight * logTotal;
    return logs.map((value) => Math.exp(value - logTotal));
  });
  return { logLikelihood, shares };
}

export function denseMoments(rows: Row[], shares: number[], floors: readonly number[]) {
  const mass = sum(rows.map((row, point) => row[3] * shares[point]));
  const average = (valueOf: (row: Row) => number) =>
    sum(rows.map((row, point) => row[3] * shares[point] * valueOf(row))) / mass;
  const mean = floors.map((_, axis) => average((row) => row[axis]));
  const covariance = floors.map((floor, a) =>
    floors.map((_, b) => average((row) => (row[a] - mean[a]) * (row[b] - mean[b])) + (a === b ? floor : 0)),
  );
  return { mass, mean, covariance };
}
