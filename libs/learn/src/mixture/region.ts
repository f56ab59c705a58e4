import type { Survey } from './em-pass.ts';
import type { Component, Space } from './gaussian.ts';
import { Moments } from './moments.ts';
import { type Points, selectPoints } from './points.ts';

/** Keeps a ratio of densities finite, and their sum above zero. */
const MAX_LOG_RATIO = 600;
const MIN_RATIO = Math.exp(-MAX_LOG_RATIO);
const NEGLIGIBLE_LOG_RATIO = -12;

/** The mixture as it stands. */
export interface Standing {
  points: Points;
  space: Space;
  components: Component[];
  survey: Survey;
}

export interface Replacement {
  components: Component[];
  /** In log likelihood, at least. */
  gain: number;
}

/** The points of one or two components, on which to try others in their place while the rest stay fixed. */
export class Region {
  readonly points: Points;
  /** How much of each point the replaced components explain. */
  readonly shares: Float64Array;
  private readonly logDensities: Float64Array;
  private readonly space: Space;
  /** Room for the masses of two components. */
  private readonly table: Float64Array;

  /** @param weightScale How many points each member stands for, when the members are a sample. */
  constructor(
    { points, space, survey }: Standing,
    private readonly replaced: Component[],
    members: number[],
    weightScale = 1,
  ) {
    const size = members.length;
    this.space = space;
    this.points = selectPoints(points, members);
    this.logDensities = new Float64Array(size);
    this.shares = new Float64Array(size);
    this.table = new Float64Array(2 * size);
    for (let point = 0; point < size; point++) {
      this.logDensities[point] = survey.logDensities[members[point]];
      this.points.weights[point] *= weightScale;
    }
    for (const component of replaced) {
      component.logDensities(this.points, 0, size, this.table, 0);
      for (let point = 0; point < size; point++) {
        const share = Math.exp(this.table[point] - this.logDensities[point]);
        this.shares[point] = Math.min(1, this.shares[point] + share);
      }
    }
  }

  /** One component for the points that `belongs` accepts, or none if there are none. */
  componentOf(belongs: (point: number) => boolean): Component | undefined {
    const { points, shares, table } = this;
    for (let point = 0; point < shares.length; point++) {
      table[point] = belongs(point) ? points.weights[point] * shares[point] : 0;
    }
    const moments = new Moments(this.replaced[0]);
    moments.add(points, 0, shares.length, table, 0);
    return moments.estimate(this.space);
  }

  /** Runs EM on one or two components alone. */
  refine(start: (Component | undefined)[], iterations: number): Replacement {
    let components = start;
    let gain = -Infinity;
    for (let iteration = 1; components.every((component) => component !== undefined); iteration++) {
      if (iteration > iterations) return { components, gain };
      gain = this.expect(components, iteration === iterations);
      components = components.map((component, row) => {
        const moments = new Moments(component);
        moments.add(this.points, 0, this.shares.length, this.table, row * this.shares.length);
        return moments.estimate(this.space);
      });
    }
    return { components: [], gain: -Infinity };
  }

  /**
   * The E step. The gain is that of a Poisson process, where mass is paid for, so that the components may take
   * mass from their neighbors or leave it to them.
   */
  private expect(components: Component[], measuresGain: boolean): number {
    const { points, shares, table, logDensities } = this;
    const size = shares.length;
    const tableEnd = components.length * size;
    let gain = 0;
    for (let row = 0; row < components.length; row++) {
      components[row].logDensities(points, 0, size, table, row * size);
      gain -= components[row].gaussian.mass;
    }
    for (let point = 0; point < size; point++) {
      let total = 1 - shares[point] + MIN_RATIO;
      for (let at = point; at < tableEnd; at += size) {
        const logRatio = table[at] - logDensities[point];
        table[at] = logRatio < NEGLIGIBLE_LOG_RATIO ? 0 : Math.exp(Math.min(logRatio, MAX_LOG_RATIO));
        total += table[at];
      }
      const scale = points.weights[point] / total;
      for (let at = point; at < tableEnd; at += size) table[at] *= scale;
      if (measuresGain) gain += points.weights[point] * (Math.log(total) + shares[point]);
    }
    return gain;
  }
}
