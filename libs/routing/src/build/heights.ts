import { Flag } from '../network.ts';
import type { Vertex } from '../plane.ts';
import type { Line } from './layers.ts';

/**
 * The height of each node. One that is only on bridges or in tunnels, or beyond the grid, takes that of the nearest
 * node on known ground. So a bridge climbs from one end to the other, and not through the valley below it.
 */
export function heightsAlong(
  lines: Line[],
  nodesAlong: number[][],
  nodeCount: number,
  heightAt: (vertex: Vertex) => number | undefined,
): Float32Array {
  const heights = new Float32Array(nodeCount).fill(NaN);
  lines.forEach(({ vertices, rule }, line) => {
    if (rule.flags & (Flag.BRIDGE | Flag.UNDERGROUND)) return;
    nodesAlong[line].forEach((node, index) => (heights[node] = heightAt(vertices[index]) ?? NaN));
  });

  const unknownNeighbors = new Map<number, number[]>();
  const link = (from: number, to: number): void => {
    if (!Number.isNaN(heights[to])) return;
    if (!unknownNeighbors.has(from)) unknownNeighbors.set(from, []);
    unknownNeighbors.get(from)!.push(to);
  };
  for (const nodes of nodesAlong) {
    for (let index = 1; index < nodes.length; index++) {
      link(nodes[index - 1], nodes[index]);
      link(nodes[index], nodes[index - 1]);
    }
  }
  const queue = [...unknownNeighbors.keys()].filter((node) => !Number.isNaN(heights[node]));
  for (const node of queue) {
    for (const neighbor of unknownNeighbors.get(node) ?? []) {
      if (!Number.isNaN(heights[neighbor])) continue;
      heights[neighbor] = heights[node];
      queue.push(neighbor);
    }
  }
  return heights.map((height) => height || 0);
}
