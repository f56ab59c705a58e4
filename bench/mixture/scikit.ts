import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The paper's range of K: 10, 40, ... 400. */
export const PAPER_COMPONENT_COUNTS = Array.from({ length: 14 }, (_, step) => 10 + 30 * step);
export const VARIANCE_FLOOR = 1;

export interface Sweep {
  version: string;
  /** Fitting and scoring only, without Python's start or reading the points. */
  seconds: number;
  cpuSeconds: number;
  best: { componentCount: number; bic: number };
}

/** Runs scikit-learn's GaussianMixture for each K, in the Python that the variable PYTHON names. */
export function scikitSweep(points: number[][], componentCounts = PAPER_COMPONENT_COUNTS): Sweep {
  const script = fileURLToPath(new URL('scikit_sweep.py', import.meta.url));
  const output = execFileSync(process.env.PYTHON ?? 'python3', [script], {
    input: JSON.stringify({ points, componentCounts, varianceFloor: VARIANCE_FLOOR }),
    encoding: 'utf8',
  });
  return JSON.parse(output) as Sweep;
}
