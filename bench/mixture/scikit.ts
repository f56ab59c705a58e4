import { runPython } from '../support/python.ts';

/** The paper's range of K: 10, 40, ... 400. */
const PAPER_COMPONENT_COUNTS = Array.from({ length: 14 }, (_, step) => 10 + 30 * step);
export const VARIANCE_FLOOR = 1;

export interface Sweep {
  version: string;
  /** Fitting and scoring only, without Python's start or reading the points. */
  seconds: number;
  cpuSeconds: number;
  best: { componentCount: number; bic: number };
}

/** Runs scikit-learn's GaussianMixture for each K. */
export function scikitSweep(points: number[][], componentCounts = PAPER_COMPONENT_COUNTS): Sweep {
  const input = JSON.stringify({ points, componentCounts, varianceFloor: VARIANCE_FLOOR });
  return JSON.parse(runPython(new URL('scikit_sweep.py', import.meta.url), [], { input })) as Sweep;
}
