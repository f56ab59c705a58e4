import { Flag, type Graph, METERS_PER_ASCENT } from '../network.ts';
import { keyOf, metersApart, type Vertex } from '../plane.ts';
import { heightsAlong } from './heights.ts';
import type { Line } from './layers.ts';

/** Elevation grids are coarse and noisy, so only a clearly steep stretch bars a wheelchair. */
const TOO_STEEP = { grade: 0.12, leastMeters: 10 };

/** @param heightAt The ground's height, where it is known. */
export function graphOf(lines: Line[], heightAt?: (vertex: Vertex) => number | undefined): Graph {
  const { nodesAlong, useCounts } = findNodes(lines);
  const nodeHeights = heightAt ? heightsAlong(lines, nodesAlong, useCounts.length, heightAt) : undefined;
  const junctionOfNode = new Int32Array(useCounts.length).fill(-1);
  const nameIndexOf = new Map([['', 0]]);
  const [junctionAtEnd, firstPoint, flags, nameIndexes]: number[][] = [[], [0], [], []];
  const [east, north, heights, metersAlong]: number[][] = [[], [], [], []];
  const hours = new Map<number, string>();
  let junctionCount = 0;

  lines.forEach(({ vertices, rule }, line) => {
    const nodes = nodesAlong[line];
    if (!nameIndexOf.has(rule.name)) nameIndexOf.set(rule.name, nameIndexOf.size);
    for (let first = 0, last = 1; last < nodes.length; last++) {
      if (useCounts[nodes[last]] < 2) continue;
      let [meters, climbMeters] = [0, 0];
      for (let index = first; index <= last; index++) {
        const height = nodeHeights?.[nodes[index]] ?? 0;
        if (index > first) {
          meters += metersApart(vertices[index - 1], vertices[index]);
          climbMeters += Math.abs(height - heights.at(-1)!);
        }
        east.push(vertices[index][0]);
        north.push(vertices[index][1]);
        heights.push(height);
        metersAlong.push(rule.factor * meters + (METERS_PER_ASCENT / 2) * climbMeters);
      }
      for (const node of [nodes[first], nodes[last]]) {
        if (junctionOfNode[node] < 0) junctionOfNode[node] = junctionCount++;
        junctionAtEnd.push(junctionOfNode[node]);
      }
      const isSteep =
        climbMeters > TOO_STEEP.grade * meters &&
        meters >= TOO_STEEP.leastMeters &&
        !rule.suitsWheelchairs &&
        !(rule.flags & (Flag.BRIDGE | Flag.UNDERGROUND));
      const isTooLong = meters > (rule.maxStretchMeters ?? Infinity);
      if (rule.hours) hours.set(flags.length, rule.hours);
      flags.push(rule.flags | (isSteep ? Flag.NO_WHEELCHAIR : 0) | (isTooLong ? Flag.CLOSED : 0));
      nameIndexes.push(nameIndexOf.get(rule.name)!);
      firstPoint.push(east.length);
      first = last;
    }
  });
  return {
    junctionCount,
    junctionAtEnd: new Int32Array(junctionAtEnd),
    firstPoint: new Int32Array(firstPoint),
    flags: new Uint8Array(flags),
    nameIndexes: new Int32Array(nameIndexes),
    names: [...nameIndexOf.keys()],
    hours,
    east: new Float32Array(east),
    north: new Float32Array(north),
    heights: new Float32Array(heights),
    metersAlong: new Float32Array(metersAlong),
  };
}

/** Vertices at one place are one node. A line's end counts as two uses, so that a junction is a node with several. */
function findNodes(lines: Line[]): { nodesAlong: number[][]; useCounts: number[] } {
  const nodeByKey = new Map<number, number>();
  const useCounts: number[] = [];
  const nodesAlong = lines.map(({ vertices }) =>
    vertices.map((vertex, index) => {
      const key = keyOf(vertex);
      let node = nodeByKey.get(key);
      if (node === undefined) nodeByKey.set(key, (node = useCounts.push(0) - 1));
      useCounts[node] += index === 0 || index === vertices.length - 1 ? 2 : 1;
      return node;
    }),
  );
  return { nodesAlong, useCounts };
}
