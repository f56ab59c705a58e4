import type { Points } from './points.ts';

const LOG_TWO_PI = Math.log(2 * Math.PI);

export interface Space {
  /** Added to every component's variance in x, y and z, so that none collapses onto a point. Positive. */
  varianceFloors: readonly [number, number, number];
  /** z wraps around after this much, and distances in z are taken the short way. */
  period?: number;
}

/**
 * A full-covariance Gaussian, factored as p(x, y) p(z | x, y). A point without z just drops the second factor.
 */
export interface Gaussian {
  /** The weight of the points that it explains. */
  mass: number;
  meanX: number;
  meanY: number;
  meanZ: number;
  varianceX: number;
  varianceY: number;
  covarianceXY: number;
  /** The regression of z on x and y. */
  slopeX: number;
  slopeY: number;
  /** The variance of z about that regression. */
  residualVariance: number;
}

/** An axis-aligned box. Its z is NaN when any of its points lacks one. */
export interface Box {
  centerX: number;
  centerY: number;
  centerZ: number;
  halfX: number;
  halfY: number;
  halfZ: number;
}

/** A Gaussian times its mass, prepared for evaluation. */
export class Component {
  readonly gaussian: Gaussian;
  /** 0 when z does not wrap, which makes `wrap` the identity without a branch. */
  readonly period: number;
  readonly inversePeriod: number;
  /** The inverse of the Cholesky factor. */
  private readonly whitenX: number;
  private readonly whitenXY: number;
  private readonly whitenY: number;
  private readonly whitenZ: number;
  private readonly logPeakXY: number;
  private readonly logPeakZ: number;

  constructor(gaussian: Gaussian, { period = 0 }: Space) {
    const { mass, varianceX, varianceY, covarianceXY, residualVariance } = gaussian;
    this.gaussian = gaussian;
    this.period = period;
    this.inversePeriod = period && 1 / period;
    this.whitenX = 1 / Math.sqrt(varianceX);
    this.whitenY = 1 / Math.sqrt(varianceY - covarianceXY ** 2 / varianceX);
    this.whitenXY = (-this.whitenY * covarianceXY) / varianceX;
    this.whitenZ = 1 / Math.sqrt(residualVariance);
    this.logPeakXY = Math.log(mass * this.whitenX * this.whitenY) - LOG_TWO_PI;
    this.logPeakZ = Math.log(this.whitenZ) - LOG_TWO_PI / 2;
  }

  /** Writes the log density of the points from `start` up to `end` into `out`, from `offset` on. */
  logDensities({ x, y, z }: Points, start: number, end: number, out: Float64Array, offset: number): void {
    const { meanX, meanY, meanZ, slopeX, slopeY } = this.gaussian;
    const { whitenX, whitenXY, whitenY, whitenZ, logPeakXY, logPeakZ, period, inversePeriod } = this;
    for (let point = start; point < end; point++) {
      const dx = x[point] - meanX;
      const dy = y[point] - meanY;
      const u = whitenX * dx;
      const v = whitenXY * dx + whitenY * dy;
      const w = whitenZ * wrap(z[point] - meanZ - slopeX * dx - slopeY * dy, period, inversePeriod);
      const logXY = logPeakXY - 0.5 * (u * u + v * v);
      out[offset + point - start] = Number.isNaN(w) ? logXY : logXY + logPeakZ - 0.5 * w * w;
    }
  }

  /** No point in the box has a higher log density, by interval arithmetic on the whitened coordinates. */
  logDensityBound({ centerX, centerY, centerZ, halfX, halfY, halfZ }: Box): number {
    const { meanX, meanY, meanZ, slopeX, slopeY } = this.gaussian;
    const { whitenX, whitenXY, whitenY, whitenZ, logPeakXY, logPeakZ, period, inversePeriod } = this;
    const dx = centerX - meanX;
    const dy = centerY - meanY;
    const u = whitenX * beyond(dx, halfX);
    const v = beyond(whitenXY * dx + whitenY * dy, Math.abs(whitenXY) * halfX + whitenY * halfY);
    const logXY = logPeakXY - 0.5 * (u * u + v * v);
    if (Number.isNaN(centerZ)) return logPeakZ > 0 ? logXY + logPeakZ : logXY;
    const residual = wrap(centerZ - meanZ - slopeX * dx - slopeY * dy, period, inversePeriod);
    const w = whitenZ * beyond(residual, halfZ + Math.abs(slopeX) * halfX + Math.abs(slopeY) * halfY);
    return logXY + logPeakZ - 0.5 * w * w;
  }
}

export function wrap(difference: number, period: number, inversePeriod: number): number {
  return difference - period * Math.floor(difference * inversePeriod + 0.5);
}

function beyond(distance: number, slack: number): number {
  const gap = Math.abs(distance) - slack;
  return 0.5 * (gap + Math.abs(gap));
}
