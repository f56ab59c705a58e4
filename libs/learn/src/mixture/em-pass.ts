import { type Cell, type CellTree, MAX_LEAF_POINTS } from './cells.ts';
import type { Component, Space } from './gaussian.ts';
import { Moments } from './moments.ts';

/** Ignoring what is this many nats fainter than the rest changes nothing in double precision. */
export const EXACT_MARGIN = 40;
/** A point is a member of each component that explains at least this much of it. */
const MIN_MEMBER_SHARE = 0.02;
/** How far a cell's density may fall between passes before its candidates are chosen again. */
const MAX_LOG_DENSITY_FALL = 2;

/** Who explains which point: all that a split or a merge needs to know of the rest of the mixture. */
export class Survey {
  /** Of each point, with the components' masses as their weights. */
  readonly logDensities: Float64Array;
  /** The likeliest component of each point, and the next, or -1. */
  readonly owners: Int32Array;
  readonly runnersUp: Int32Array;
  /** The points of each component. */
  readonly members: number[][];

  constructor(pointCount: number, componentCount: number) {
    this.logDensities = new Float64Array(pointCount);
    this.owners = new Int32Array(pointCount);
    this.runnersUp = new Int32Array(pointCount);
    this.members = Array.from({ length: componentCount }, () => []);
  }
}

export interface PassResult {
  /** Of the components that were given. */
  logLikelihood: number;
  /** Each one's successor, or none if it explains nothing. */
  updated: (Component | undefined)[];
}

/**
 * The E and M steps in one walk down the tree, with no points-by-components array. Each cell hands its halves
 * only the components that can matter inside it.
 */
export class EmPass {
  /** A row for each candidate of the current leaf: first log densities, then masses. */
  private table = new Float64Array(0);
  private readonly peaks = new Float64Array(MAX_LEAF_POINTS);
  private readonly totals = new Float64Array(MAX_LEAF_POINTS);
  /** The candidate lists of the cells from the root down to the current one, end to end. */
  private readonly candidates: number[] = [];
  private components: Component[] = [];
  private moments: Moments[] = [];
  private survey: Survey | undefined;
  private margin = EXACT_MARGIN;
  private logLikelihood = 0;

  constructor(
    private readonly tree: CellTree,
    private readonly space: Space,
  ) {}

  /** @param margin A component is ignored where it is this many nats fainter than the likeliest. */
  run(components: Component[], margin: number, survey?: Survey): PassResult {
    if (this.table.length < components.length * MAX_LEAF_POINTS) {
      this.table = new Float64Array(2 * components.length * MAX_LEAF_POINTS);
    }
    this.components = components;
    this.moments = components.map((component) => new Moments(component));
    this.survey = survey;
    this.margin = margin;
    this.logLikelihood = 0;
    components.forEach((_, index) => (this.candidates[index] = index));
    this.visit(this.tree.root, 0, components.length);

    const totalMass = components.reduce((sum, { gaussian }) => sum + gaussian.mass, 0);
    return {
      logLikelihood: this.logLikelihood - this.tree.totalWeight * Math.log(totalMass),
      updated: this.moments.map((moments) => moments.estimate(this.space)),
    };
  }

  /** The parent's candidates are those from `first` up to `last`. */
  private visit(cell: Cell, first: number, last: number): void {
    let end = this.shortlist(cell, first, last, last);
    if (cell.halves) {
      const [lower, upper] = cell.halves;
      this.visit(lower, last, end);
      this.visit(upper, last, end);
      cell.lowestLogDensity = Math.min(lower.lowestLogDensity, upper.lowestLogDensity);
      return;
    }
    const assumed = cell.lowestLogDensity;
    this.evaluate(cell, last, end);
    if (cell.lowestLogDensity < assumed - MAX_LOG_DENSITY_FALL) {
      end = this.shortlist(cell, 0, this.components.length, last);
      this.evaluate(cell, last, end);
    }
    this.normalize(cell, end - last);
    if (this.survey) this.record(this.survey, cell, last, end);
    for (let slot = last; slot < end; slot++) {
      const offset = (slot - last) * MAX_LEAF_POINTS;
      this.moments[this.candidates[slot]].add(this.tree.points, cell.start, cell.end, this.table, offset);
    }
  }

  /** Copies the candidates that can matter in the cell to `destination`, and returns where they end. */
  private shortlist(cell: Cell, first: number, last: number, destination: number): number {
    const { candidates, components } = this;
    const threshold = cell.lowestLogDensity - this.margin;
    let end = destination;
    for (let slot = first; slot < last; slot++) {
      if (components[candidates[slot]].logDensityBound(cell) >= threshold)
        candidates[end++] = candidates[slot];
    }
    return end;
  }

  private evaluate(cell: Cell, first: number, last: number): void {
    const { table, peaks } = this;
    const size = cell.end - cell.start;
    const tableEnd = (last - first) * MAX_LEAF_POINTS;
    for (let slot = first; slot < last; slot++) {
      const offset = (slot - first) * MAX_LEAF_POINTS;
      this.components[this.candidates[slot]].logDensities(
        this.tree.points,
        cell.start,
        cell.end,
        table,
        offset,
      );
    }
    let lowest = Infinity;
    for (let place = 0; place < size; place++) {
      let peak = -Infinity;
      for (let at = place; at < tableEnd; at += MAX_LEAF_POINTS) if (table[at] > peak) peak = table[at];
      peaks[place] = peak;
      if (peak < lowest) lowest = peak;
    }
    cell.lowestLogDensity = lowest;
  }

  /** Divides each point's weight among the candidates. */
  private normalize({ start, end }: Cell, candidateCount: number): void {
    const { table, peaks, totals, margin } = this;
    const { weights } = this.tree.points;
    const tableEnd = candidateCount * MAX_LEAF_POINTS;
    let logLikelihood = 0;
    for (let place = 0; place < end - start; place++) {
      const peak = peaks[place];
      let total = 0;
      for (let at = place; at < tableEnd; at += MAX_LEAF_POINTS) {
        const gap = table[at] - peak;
        const density = gap < -margin ? 0 : gap === 0 ? 1 : Math.exp(gap);
        table[at] = density;
        total += density;
      }
      const scale = weights[start + place] / total;
      for (let at = place; at < tableEnd; at += MAX_LEAF_POINTS) table[at] *= scale;
      totals[place] = peak + Math.log(total);
      logLikelihood += weights[start + place] * totals[place];
    }
    this.logLikelihood += logLikelihood;
  }

  private record(survey: Survey, { start, end }: Cell, first: number, last: number): void {
    for (let point = start; point < end; point++) {
      const minMass = MIN_MEMBER_SHARE * this.tree.points.weights[point];
      let owner = -1;
      let runnerUp = -1;
      let ownerMass = 0;
      let runnerUpMass = 0;
      for (let slot = first; slot < last; slot++) {
        const mass = this.table[(slot - first) * MAX_LEAF_POINTS + point - start];
        const component = this.candidates[slot];
        if (mass >= minMass) survey.members[component].push(point);
        if (mass > ownerMass) {
          runnerUp = owner;
          runnerUpMass = ownerMass;
          owner = component;
          ownerMass = mass;
        } else if (mass > runnerUpMass) {
          runnerUp = component;
          runnerUpMass = mass;
        }
      }
      survey.owners[point] = owner;
      survey.runnersUp[point] = runnerUp;
      survey.logDensities[point] = this.totals[point - start];
    }
  }
}
