import FlatQueue from 'flatqueue';
import { type Hierarchy, unpack } from './hierarchy.ts';

const UNREACHED = 2 ** 30;

/** Where a search begins: a node of the graph, and the weight of getting there. */
export interface Source {
  node: number;
  weight: number;
}

/**
 * The ranks that an upward search reaches, each followed by its weight, the lightest first. The weight between two places is the least
 * sum over the ranks that their labels share (Abraham, Delling, Goldberg and Werneck, 2011).
 */
export type Label = Int32Array;

/** One search at a time, in arrays that are allocated once. */
export class UpwardSearch {
  /** By rank. Between calls every value is `UNREACHED`. */
  readonly #weights: Int32Array;
  readonly #parents: Int32Array;
  readonly #queue = new FlatQueue<number>();

  constructor(private readonly hierarchy: Hierarchy) {
    this.#weights = new Int32Array(hierarchy.ranks.length).fill(UNREACHED);
    this.#parents = new Int32Array(hierarchy.ranks.length);
  }

  labelOf(sources: Source[], maxWeight = UNREACHED): Label {
    const { ranks, firstEdge, targets, weights: edgeWeights } = this.hierarchy;
    const [weights, parents, queue] = [this.#weights, this.#parents, this.#queue];
    const [reached, label]: number[][] = [[], []];
    const reach = (rank: number, weight: number, parent: number): void => {
      if (weights[rank] === UNREACHED) reached.push(rank);
      weights[rank] = weight;
      parents[rank] = parent;
      queue.push(rank, weight);
    };
    for (const { node, weight } of sources) if (weight < weights[ranks[node]]) reach(ranks[node], weight, -1);

    while (queue.length > 0 && queue.peekValue()! <= maxWeight) {
      const weight = queue.peekValue()!;
      const rank = queue.pop()!;
      if (weight > weights[rank]) continue;
      // No shortest way climbs through a node that is reached sooner from above.
      const end = firstEdge[rank + 1];
      let edge = firstEdge[rank];
      while (edge < end && weights[targets[edge]] + edgeWeights[edge] >= weight) edge++;
      if (edge < end) continue;
      label.push(rank, weight);
      for (edge = firstEdge[rank]; edge < end; edge++) {
        if (weight + edgeWeights[edge] < weights[targets[edge]])
          reach(targets[edge], weight + edgeWeights[edge], rank);
      }
    }
    queue.clear();
    for (const rank of reached) weights[rank] = UNREACHED;
    return new Int32Array(label);
  }

  /** From one place to each of the others, and Infinity where there is no way. */
  weightsFrom(label: Label, others: Label[]): Float64Array {
    const weights = this.#weights;
    for (let entry = 0; entry < label.length; entry += 2) weights[label[entry]] = label[entry + 1];
    const totals = new Float64Array(others.length);
    for (let index = 0; index < others.length; index++) {
      const other = others[index];
      let least = UNREACHED;
      for (let entry = 0; entry < other.length && other[entry + 1] < least; entry += 2) {
        const total = (weights[other[entry]] + other[entry + 1]) | 0;
        if (total < least) least = total;
      }
      totals[index] = least === UNREACHED ? Infinity : least;
    }
    for (let entry = 0; entry < label.length; entry += 2) weights[label[entry]] = UNREACHED;
    return totals;
  }

  /** The graph's edges along a shortest way, whose weight is known, and the source at which it begins. */
  wayBetween(from: Source[], to: Source[], weight: number): { first: Source; edges: number[] } {
    const outward = this.labelOf(from, weight);
    const outwardSteps = new Map<number, { weight: number; parent: number }>();
    for (let entry = 0; entry < outward.length; entry += 2)
      outwardSteps.set(outward[entry], { weight: outward[entry + 1], parent: this.#parents[outward[entry]] });

    const inward = this.labelOf(to, weight);
    let [top, least] = [-1, Infinity];
    for (let entry = 0; entry < inward.length; entry += 2) {
      const total = (outwardSteps.get(inward[entry])?.weight ?? Infinity) + inward[entry + 1];
      if (total < least) [top, least] = [inward[entry], total];
    }
    const ranks: number[] = [];
    for (let rank = top; rank >= 0; rank = outwardSteps.get(rank)!.parent) ranks.unshift(rank);
    for (let rank = this.#parents[top]; rank >= 0; rank = this.#parents[rank]) ranks.push(rank);

    const edges: number[] = [];
    for (let step = 1; step < ranks.length; step++)
      unpack(this.hierarchy, ranks[step - 1], ranks[step], edges);
    return { first: from.find(({ node }) => this.hierarchy.ranks[node] === ranks[0])!, edges };
  }
}
