import type { CurvePoint, Estimate } from '@forage/api';
import { sum } from '@forage/snapshot';

export interface Sample {
  /** Samples of one photographer are not independent. */
  userId: string;
  value: number;
  /** For a ratio of two sums. Default 1, which gives the mean. */
  per?: number;
}

/** NaN for no values. */
export function mean(values: number[]): number {
  return sum(values) / values.length;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A mean or a ratio, with a standard error clustered by photographer. Undefined without anything to divide by. */
export function estimate(samples: Sample[]): Estimate | undefined {
  const size = sum(samples.map(({ per = 1 }) => per));
  if (size === 0) return undefined;
  const ratio = sum(samples.map(({ value }) => value)) / size;
  const residuals = new Map<string, number>();
  for (const { userId, value, per = 1 } of samples) {
    residuals.set(userId, (residuals.get(userId) ?? 0) + value - ratio * per);
  }
  const people = residuals.size;
  const squares = sum([...residuals.values()].map((residual) => residual ** 2));
  return {
    mean: ratio,
    standardError: people > 1 ? Math.sqrt((squares * people) / (people - 1)) / size : undefined,
  };
}

export function spreadAt(x: number, values: number[]): CurvePoint {
  const center = mean(values);
  return { x, mean: center, deviation: Math.sqrt(mean(values.map((value) => (value - center) ** 2))) };
}

/** Spearman's coefficient, with ties at their mean rank. Undefined when either side does not vary. */
export function rankCorrelation(pairs: [number, number][]): number | undefined {
  const [xs, ys] = [0, 1].map((side) => centeredRanks(pairs.map((pair) => pair[side])));
  const dot = (first: number[], second: number[]): number =>
    sum(first.map((value, at) => value * second[at]));
  const scale = Math.sqrt(dot(xs, xs) * dot(ys, ys));
  return scale > 0 ? dot(xs, ys) / scale : undefined;
}

function centeredRanks(values: number[]): number[] {
  const [first, last] = [new Map<number, number>(), new Map<number, number>()];
  for (const [rank, value] of values.toSorted((a, b) => a - b).entries()) {
    if (!first.has(value)) first.set(value, rank);
    last.set(value, rank);
  }
  return values.map((value) => (first.get(value)! + last.get(value)! - (values.length - 1)) / 2);
}
