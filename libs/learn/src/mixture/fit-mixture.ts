import { buildCellTree } from './cells.ts';
import { EXACT_MARGIN } from './em-pass.ts';
import type { Gaussian, Space } from './gaussian.ts';
import { mergeCoincident, type Points } from './points.ts';
import { Search } from './search.ts';

/** A move is repeated until it has twice changed the number of components by less than this share. */
const MIN_CHANGE = 0.03;
const QUIET_ROUNDS = 2;
const MAX_ROUNDS = 30;
/** Only for reporting progress. */
const TYPICAL_ROUNDS = 12;

export interface MixtureOptions extends Space {
  seed: number;
  /** From 0 to 1, never backwards. */
  onProgress?: (fraction: number) => void;
}

export interface Mixture {
  /** Their masses sum to the points' total weight. */
  components: Gaussian[];
  /** The likeliest component of each point. */
  labels: Int32Array;
  /** Exact, like the BIC. */
  logLikelihood: number;
  /** Lower is better. The total weight is the sample size. */
  bic: number;
}

/** Fits a Gaussian mixture to at least one point, and chooses the number of components by BIC. */
export function fitMixture(given: Points, options: MixtureOptions): Mixture {
  const { distinct, indices } = mergeCoincident(given);
  const tree = buildCellTree(distinct, options);
  const parametersEach = distinct.z.every(Number.isNaN) ? 6 : 10;
  const logSize = Math.log(Math.max(tree.totalWeight, Math.E));
  const search = new Search(tree, options, (parametersEach * logSize) / 2, options.seed);

  const split = (): void => search.split();
  const merge = (): void => search.merge();
  // Merging frees points that a second round of splits can use.
  const moves = [split, merge, split, merge];
  moves.forEach((move, phase) => {
    for (let round = 1, quietRounds = 0; round <= MAX_ROUNDS && quietRounds < QUIET_ROUNDS; round++) {
      const before = search.componentCount;
      move();
      if (Math.abs(search.componentCount - before) < MIN_CHANGE * before) quietRounds++;
      options.onProgress?.((phase + Math.min(1, round / TYPICAL_ROUNDS)) / moves.length);
    }
  });

  const { components, survey, logLikelihood } = search.settle(EXACT_MARGIN);
  const owners = new Int32Array(tree.order.length);
  tree.order.forEach((point, place) => (owners[point] = survey.owners[place]));
  options.onProgress?.(1);
  return {
    components: components.map(({ gaussian }) => gaussian),
    labels: new Int32Array(indices).map((point) => owners[point]),
    logLikelihood,
    bic: (components.length * parametersEach - 1) * logSize - 2 * logLikelihood,
  };
}
