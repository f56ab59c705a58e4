/** Weights are whole numbers, so that equally long ways tie exactly and need no shortcut. */
export const UNITS_PER_METER = 20;

/**
 * A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008) of an undirected graph. Some shortest way
 * between any two nodes only climbs in rank and then only descends. Nodes are numbered by rank here, and each lists
 * its edges to higher ones.
 */
export interface Hierarchy {
  /** By the graph's own node. */
  ranks: Int32Array;
  /** The edges of rank `r` are `firstEdge[r]` up to `firstEdge[r + 1]`. */
  firstEdge: Int32Array;
  targets: Int32Array;
  weights: Int32Array;
  /** For a shortcut, the rank that it passes. For the graph's own edge `e`, `~e`. */
  middles: Int32Array;
}

/** Adds the graph's own edges along an edge of the hierarchy, in order. */
export function unpack(hierarchy: Hierarchy, fromRank: number, toRank: number, edges: number[]): void {
  const { firstEdge, targets, middles } = hierarchy;
  const pending = [toRank];
  for (let here = fromRank; pending.length > 0;) {
    const next = pending.at(-1)!;
    const middle = middles[targets.indexOf(Math.max(here, next), firstEdge[Math.min(here, next)])];
    if (middle >= 0) pending.push(middle);
    else {
      edges.push(~middle);
      here = pending.pop()!;
    }
  }
}
