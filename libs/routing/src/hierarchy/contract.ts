import FlatQueue from 'flatqueue';
import { type Hierarchy, UNITS_PER_METER } from './hierarchy.ts';
import { MIDDLE, ShrinkingGraph, STRIDE, WEIGHT } from './shrinking-graph.ts';

/** Chosen by trial on grids, which are the hardest case. */
const COST = { perShortcutPerEdge: 8, perEdge: 0.2, slack: 1 };

/**
 * @param nodeAtEnd The two nodes of each edge in turn.
 * @param meters By edge. Infinity leaves it out.
 * @param knownRanks Those of a similar graph, which spares the search for an order.
 */
export function contract(
  nodeCount: number,
  nodeAtEnd: Int32Array,
  meters: Float64Array,
  knownRanks?: Int32Array,
): Hierarchy {
  const graph = new ShrinkingGraph(nodeCount);
  meters.forEach((length, edge) => {
    const weight = Math.max(1, Math.round(length * UNITS_PER_METER));
    if (length < Infinity) graph.join(nodeAtEnd[2 * edge], nodeAtEnd[2 * edge + 1], weight, ~edge);
  });
  const order = knownRanks ? inverseOf(knownRanks) : contractCheapestFirst(graph, nodeCount);
  if (knownRanks) for (const node of order) graph.remove(node, graph.shortcutsAround(node));

  const ranks = knownRanks ?? inverseOf(order);
  const firstEdge = new Int32Array(nodeCount + 1);
  order.forEach((node, rank) => (firstEdge[rank + 1] = firstEdge[rank] + graph.degreeOf(node)));
  const [targets, weights, middles] = Array.from({ length: 3 }, () => new Int32Array(firstEdge[nodeCount]));
  order.forEach((node, rank) => {
    const links = graph.linksOf(node);
    for (let link = 0, edge = firstEdge[rank]; link < links.length; link += STRIDE, edge++) {
      const middle = links[link + MIDDLE];
      targets[edge] = ranks[links[link]];
      weights[edge] = links[link + WEIGHT];
      middles[edge] = middle < 0 ? middle : ranks[middle];
    }
  });
  return { ranks, firstEdge, targets, weights, middles };
}

/** A node's cost is its depth among those contracted, plus what it adds. It is checked when its turn seems to have come. */
function contractCheapestFirst(graph: ShrinkingGraph, nodeCount: number): Int32Array {
  const order = new Int32Array(nodeCount);
  const depths = new Int32Array(nodeCount);
  const growths = new Float64Array(nodeCount);
  const queue = new FlatQueue<number>();
  for (let node = 0; node < nodeCount; node++) queue.push(node, 0);
  for (let rank = 0; rank < nodeCount;) {
    const node = queue.pop()!;
    const limit = (queue.peekValue() ?? Infinity) + COST.slack;
    const shortcuts = depths[node] + growths[node] <= limit ? graph.shortcutsAround(node) : undefined;
    if (shortcuts) {
      const degree = Math.max(1, graph.degreeOf(node));
      growths[node] = (COST.perShortcutPerEdge * shortcuts.length) / STRIDE / degree + COST.perEdge * degree;
    }
    if (!shortcuts || depths[node] + growths[node] > limit) {
      queue.push(node, depths[node] + growths[node]);
      continue;
    }
    graph.remove(node, shortcuts);
    order[rank++] = node;
    const links = graph.linksOf(node);
    for (let link = 0; link < links.length; link += STRIDE)
      depths[links[link]] = Math.max(depths[links[link]], depths[node] + 1);
  }
  return order;
}

function inverseOf(permutation: Int32Array): Int32Array {
  const inverse = new Int32Array(permutation.length);
  permutation.forEach((value, index) => (inverse[value] = index));
  return inverse;
}
