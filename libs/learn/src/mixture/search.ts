import { Random } from '@forage/random';
import type { CellTree } from './cells.ts';
import { EmPass, Survey } from './em-pass.ts';
import { type Component, type Space } from './gaussian.ts';
import { proposeMerges } from './merge.ts';
import type { Standing } from './region.ts';
import { proposeSplit } from './split.ts';
import { startingComponents } from './start.ts';

/** In nats. While searching, a component 400 times fainter than a point's likeliest is ignored. */
const SEARCH_MARGIN = 6;
const PASSES_BETWEEN_MOVES = 2;
/** A component is left alone after this many of its splits have failed. */
const MAX_FAILED_SPLITS = 2;

/** A component, followed through the passes that update it. */
interface Lineage {
  component: Component;
  failedSplits: number;
}

const newLineage = (component: Component): Lineage => ({ component, failedSplits: 0 });

/** A mixture that moves along K. Each move starts from the last fit, so a few passes of EM settle it. */
export class Search {
  readonly #pass: EmPass;
  readonly #random: Random;
  #lineages: Lineage[];

  /** @param price What one more component must add to the log likelihood to leave the BIC as it is. */
  constructor(
    private readonly tree: CellTree,
    private readonly space: Space,
    private readonly price: number,
    seed: number,
  ) {
    this.#pass = new EmPass(tree, space);
    this.#random = new Random(seed);
    this.#lineages = startingComponents(tree, space).map(newLineage);
  }

  get componentCount(): number {
    return this.#lineages.length;
  }

  /** Makes every split that pays its price. */
  split(): void {
    const standing = this.settle();
    this.#lineages = this.#lineages.flatMap(({ component, failedSplits }, index) => {
      if (failedSplits < MAX_FAILED_SPLITS && standing.survey.members[index].length > 1) {
        const { components, gain } = proposeSplit(standing, index, this.#random);
        if (gain > this.price) return components.map(newLineage);
      }
      return { component, failedSplits: failedSplits + 1 };
    });
  }

  /** Merges pairs that do not earn the price of their second component. */
  merge(): void {
    const gone = new Set<number>();
    const merged: Lineage[] = [];
    for (const { pair, components, gain } of proposeMerges(this.settle())) {
      if (-gain >= this.price || pair.some((index) => gone.has(index))) continue;
      for (const index of pair) gone.add(index);
      merged.push(newLineage(components[0]));
    }
    this.#lineages = this.#lineages.filter((_, index) => !gone.has(index)).concat(merged);
  }

  /** Runs EM, then surveys the result within the given margin. */
  settle(margin = SEARCH_MARGIN): Standing & { logLikelihood: number } {
    const current = (): Component[] => this.#lineages.map(({ component }) => component);
    for (let pass = 0; pass < PASSES_BETWEEN_MOVES; pass++) {
      const { updated } = this.#pass.run(current(), SEARCH_MARGIN);
      this.#lineages = this.#lineages.flatMap(({ failedSplits }, index) => {
        const component = updated[index];
        return component ? { component, failedSplits } : [];
      });
    }
    const { points } = this.tree;
    const components = current();
    const survey = new Survey(points.x.length, components.length);
    const { logLikelihood } = this.#pass.run(components, margin, survey);
    return { points, space: this.space, components, survey, logLikelihood };
  }
}
