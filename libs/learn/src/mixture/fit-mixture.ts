import { Random } from '@forage/random';
import { buildCellTree } from './cells.ts';
import { EmPass, EXACT_MARGIN, Survey } from './em-pass.ts';
import { Component, type Gaussian, type Space } from './gaussian.ts';
import { proposeMerges } from './merge.ts';
import { mergeCoincident, type Points } from './points.ts';
import type { Standing } from './region.ts';
import { proposeSplit } from './split.ts';

const SEARCH_MARGIN = 6;
const PASSES_PER_ROUND = 2;
const MAX_ROUNDS = 40;
const TYPICAL_ROUNDS = 16;
/** A component is left alone after this many splits have failed. */
const MAX_FAILED_SPLITS = 2;
/** A split is tried with its neighbors fixed, and gains more once they adapt. Merging takes back the excess. */
const SPLIT_DISCOUNT = 0.7;
/** Growth ends when a round adds less than this share of components. */
const MIN_GROWTH = 0.02;
const MIN_PRUNING_ROUNDS = 3;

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

/**
 * Fits a Gaussian mixture to at least one point, choosing the number of components by BIC. It starts from one
 * component, and between passes of EM makes every split, then every merge, that pays for itself.
 */
export function fitMixture(given: Points, options: MixtureOptions): Mixture {
  const { distinct, indices } = mergeCoincident(given);
  const tree = buildCellTree(distinct, options);
  const { points, totalWeight } = tree;
  const pass = new EmPass(tree, options);
  const random = new Random(options.seed);
  const parametersEach = points.z.every(Number.isNaN) ? 6 : 10;
  const logSize = Math.log(Math.max(totalWeight, Math.E));
  /** What one more component must add to the log likelihood to leave the BIC as it is. */
  const price = (parametersEach * logSize) / 2;

  // Local trials cannot see the structure inside a heavy component, so it is split on trust.
  const heavyMass = Math.max(Math.sqrt(totalWeight), 10);
  const minGain = (mass: number): number =>
    mass > heavyMass && lineages.length < totalWeight / heavyMass ? -Infinity : SPLIT_DISCOUNT * price;

  let lineages: Lineage[] = [{ component: firstComponent(points, options), failedSplits: 0 }];
  const settle = (margin = SEARCH_MARGIN): Standing & { logLikelihood: number } => {
    for (let step = 0; step < PASSES_PER_ROUND; step++) {
      const { updated } = pass.run(
        lineages.map(({ component }) => component),
        SEARCH_MARGIN,
      );
      lineages = lineages.flatMap((lineage, index) =>
        updated[index] ? { ...lineage, component: updated[index] } : [],
      );
    }
    const components = lineages.map(({ component }) => component);
    const survey = new Survey(points.x.length, components.length);
    const { logLikelihood } = pass.run(components, margin, survey);
    return { points, space: options, components, survey, logLikelihood };
  };

  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const standing = settle();
    const before = lineages.length;
    lineages = grow(lineages, standing, minGain, random);
    options.onProgress?.(1 - Math.exp((-2 * round) / TYPICAL_ROUNDS));
    const hasUntried = lineages.some(({ failedSplits }) => failedSplits < MAX_FAILED_SPLITS);
    if (lineages.length > before ? lineages.length - before < MIN_GROWTH * before : !hasUntried) break;
  }
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const standing = settle();
    const before = lineages.length;
    lineages = prune(lineages, standing, price);
    if (round >= MIN_PRUNING_ROUNDS && before - lineages.length < MIN_GROWTH * before) break;
  }

  const { components, survey, logLikelihood } = settle(EXACT_MARGIN);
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

/** A component, followed through the passes that update it. */
interface Lineage {
  component: Component;
  failedSplits: number;
}

const newLineage = (component: Component): Lineage => ({ component, failedSplits: 0 });

function grow(
  lineages: Lineage[],
  standing: Standing,
  minGain: (mass: number) => number,
  random: Random,
): Lineage[] {
  return lineages.flatMap(({ component, failedSplits }, index) => {
    if (failedSplits < MAX_FAILED_SPLITS && standing.survey.members[index].length > 1) {
      const { components, gain } = proposeSplit(standing, index, random);
      if (gain > minGain(component.gaussian.mass)) return components.map(newLineage);
    }
    return { component, failedSplits: failedSplits + 1 };
  });
}

function prune(lineages: Lineage[], standing: Standing, maxLoss: number): Lineage[] {
  const gone = new Set<number>();
  const merged: Lineage[] = [];
  for (const { pair, components, gain } of proposeMerges(standing)) {
    if (-gain >= maxLoss || pair.some((index) => gone.has(index))) continue;
    for (const index of pair) gone.add(index);
    merged.push(newLineage(components[0]));
  }
  return lineages.filter((_, index) => !gone.has(index)).concat(merged);
}

/** Any component will do, since the first pass gives it every point. */
function firstComponent({ x, y, z }: Points, space: Space): Component {
  const [varianceX, varianceY, residualVariance] = space.varianceFloors;
  const meanZ = z.find((value) => !Number.isNaN(value)) ?? 0;
  const upright = { covarianceXY: 0, slopeX: 0, slopeY: 0 };
  return new Component(
    { mass: 1, meanX: x[0], meanY: y[0], meanZ, varianceX, varianceY, ...upright, residualVariance },
    space,
  );
}
