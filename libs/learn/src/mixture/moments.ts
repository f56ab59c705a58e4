import { Component, type Space, wrap } from './gaussian.ts';
import type { Points } from './points.ts';

/** With less mass than this there is nothing to estimate from. */
const MIN_MASS = 1e-6;

/** Weighted sums of 1, x, y and their products. */
class PlaneSums {
  mass = 0;
  x = 0;
  y = 0;
  xx = 0;
  xy = 0;
  yy = 0;
}

/**
 * The M step for one component. Sums are taken about the component's last mean, which keeps them precise far
 * from the origin and unwraps z.
 */
export class Moments {
  private readonly withZ = new PlaneSums();
  private readonly withoutZ = new PlaneSums();
  private z = 0;
  private xz = 0;
  private yz = 0;
  private zz = 0;

  constructor(readonly anchor: Component) {}

  /** Adds the points from `start` up to `end`, with the weights in `masses` from `offset` on. */
  add({ x, y, z }: Points, start: number, end: number, masses: Float64Array, offset: number): void {
    const { gaussian, period, inversePeriod } = this.anchor;
    const { meanX, meanY, meanZ, slopeX, slopeY } = gaussian;
    for (let point = start; point < end; point++) {
      const mass = masses[offset + point - start];
      if (mass === 0) continue;
      const dx = x[point] - meanX;
      const dy = y[point] - meanY;
      let sums = this.withoutZ;
      if (!Number.isNaN(z[point])) {
        const expected = slopeX * dx + slopeY * dy;
        const dz = expected + wrap(z[point] - meanZ - expected, period, inversePeriod);
        sums = this.withZ;
        this.z += mass * dz;
        this.xz += mass * dz * dx;
        this.yz += mass * dz * dy;
        this.zz += mass * dz * dz;
      }
      sums.mass += mass;
      sums.x += mass * dx;
      sums.y += mass * dy;
      sums.xx += mass * dx * dx;
      sums.xy += mass * dx * dy;
      sums.yy += mass * dy * dy;
    }
  }

  /**
   * The most likely component, or none if nothing was added. x and y come from every point, and the regression
   * of z from those that have one: the closed form for data missing in one pattern (Anderson, 1957).
   */
  estimate(space: Space): Component | undefined {
    const { withZ, withoutZ } = this;
    const last = this.anchor.gaussian;
    const [floorX, floorY, floorZ] = space.varianceFloors;
    const mass = withZ.mass + withoutZ.mass;
    if (mass < MIN_MASS) return undefined;
    const x = (withZ.x + withoutZ.x) / mass;
    const y = (withZ.y + withoutZ.y) / mass;
    const gaussian = {
      mass,
      meanX: last.meanX + x,
      meanY: last.meanY + y,
      meanZ: last.meanZ,
      varianceX: (withZ.xx + withoutZ.xx) / mass - x * x + floorX,
      varianceY: (withZ.yy + withoutZ.yy) / mass - y * y + floorY,
      covarianceXY: (withZ.xy + withoutZ.xy) / mass - x * y,
      slopeX: 0,
      slopeY: 0,
      residualVariance: last.residualVariance,
    };
    if (withZ.mass >= MIN_MASS) {
      const meanX = withZ.x / withZ.mass;
      const meanY = withZ.y / withZ.mass;
      const meanZ = this.z / withZ.mass;
      const xx = withZ.xx / withZ.mass - meanX * meanX + floorX;
      const yy = withZ.yy / withZ.mass - meanY * meanY + floorY;
      const xy = withZ.xy / withZ.mass - meanX * meanY;
      const xz = this.xz / withZ.mass - meanX * meanZ;
      const yz = this.yz / withZ.mass - meanY * meanZ;
      const slopeY = (yz - (xy * xz) / xx) / (yy - (xy * xy) / xx);
      const slopeX = (xz - xy * slopeY) / xx;
      const unexplained = this.zz / withZ.mass - meanZ * meanZ - slopeX * xz - slopeY * yz;
      gaussian.slopeX = slopeX;
      gaussian.slopeY = slopeY;
      gaussian.residualVariance = Math.max(0, unexplained) + floorZ;
      gaussian.meanZ += meanZ + slopeX * (x - meanX) + slopeY * (y - meanY);
      if (space.period) gaussian.meanZ -= space.period * Math.floor(gaussian.meanZ / space.period);
    }
    return new Component(gaussian, space);
  }
}
