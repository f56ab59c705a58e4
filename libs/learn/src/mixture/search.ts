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
/** A pair whose merge would lose this many times the price is not tried again. */
const HOPELESS_LOSS = 2;

/** A component, followed through the passes that update it. */
interface Lineage {
  component: Component;
  failedSplits: number;
  /** The last rival with which a merge was hopeless. */
  apartFrom?: Lineage;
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
    this.#lineages = this.#lineages.flatMap((lineage, index) => {
      if (lineage.failedSplits < MAX_FAILED_SPLITS && standing.survey.members[index].length > 1) {
        const { components, gain } = proposeSplit(standing, index, this.#random);
        if (gain > this.price) return components.map(newLineage);
      }
      lineage.failedSplits++;
      return lineage;
    });
  }

  /** Merges pairs that do not earn the price of their second component. */
  merge(): void {
    const gone = new Set<number>();
    const merged: Lineage[] = [];
    const standing = this.settle();
    const lineages = this.#lineages;
    const isHopeless = (first: number, second: number): boolean =>
      lineages[first].apartFrom === lineages[second] || lineages[second].apartFrom === lineages[first];
    for (const { pair, components, gain } of proposeMerges(standing, isHopeless)) {
      if (-gain > HOPELESS_LOSS * this.price) lineages[pair[0]].apartFrom = lineages[pair[1]];
      if (-gain >= this.price || pair.some((index) => gone.has(index))) continue;
      for (const index of pair) gone.add(index);
      merged.push(newLineage(components[0]));
    }
    this.#lineages = lineages.filter((_, index) => !gone.has(index)).concat(merged);
  }

  /** Runs EM, then surveys the result within the given margin. */
  settle(margin = SEARCH_MARGIN): Standing & { logLikelihood: number } {
    const current = (): Component[] => this.#lineages.map(({ component }) => component);
    for (let pass = 0; pass < PASSES_BETWEEN_MOVES; pass++) {
      const { updated } = this.#pass.run(current(), SEARCH_MARGIN);
      this.#lineages = this.#lineages.flatMap((lineage, index) => {
        const component = updated[index];
        return component ? Object.assign(lineage, { component }) : [];
      });
    }
    const { points } = this.tree;
    const components = current();
    const survey = new Survey(points.x.length, components.length);
    const { logLikelihood } = this.#pass.run(components, margin, survey);
    return { points, space: this.space, components, survey, logLikelihood };
  }
}
