import FlatQueue from 'flatqueue';
import type { WayGraph } from './way-graph.ts';

/** Dijkstra's search from one point of a graph: to everywhere, or only as far as one other point. */
export class ShortestWays {
  readonly #meters: Float64Array;
  /** The end at which each junction was reached. */
  readonly #reachedAt: Int32Array;

  constructor(
    private readonly graph: WayGraph,
    private readonly origin: number,
    target?: number,
  ) {
    const { junctionCount, junctionAtEnd, stretchMeters, firstEnd, ends } = graph;
    const meters = (this.#meters = new Float64Array(junctionCount).fill(Infinity));
    const reachedAt = (this.#reachedAt = new Int32Array(junctionCount));
    const queue = new FlatQueue<number>();
    const reach = (end: number, distance: number): void => {
      const junction = junctionAtEnd[end];
      if (distance >= meters[junction]) return;
      meters[junction] = distance;
      reachedAt[junction] = end;
      queue.push(junction, distance);
    };
    const firstOfOrigin = 2 * graph.stretchOfPoint[origin];
    for (const end of [firstOfOrigin, firstOfOrigin + 1]) reach(end, this.#along(origin, end));

    while (queue.length > 0) {
      const distance = queue.peekValue()!;
      if (target !== undefined && distance >= this.metersTo(target)) break;
      const junction = queue.pop()!;
      if (distance > meters[junction]) continue;
      for (let entry = firstEnd[junction]; entry < firstEnd[junction + 1]; entry++) {
        reach(ends[entry] ^ 1, distance + stretchMeters[ends[entry] >> 1]);
      }
    }
  }

  metersTo(point: number): number {
    const first = 2 * this.graph.stretchOfPoint[point];
    return Math.min(this.#direct(point), this.#through(first, point), this.#through(first + 1, point));
  }

  /** The graph's points from the origin to one that can be reached. */
  pointsTo(point: number): number[] {
    const { stretchOfPoint, junctionAtEnd, pointAtEnd } = this.graph;
    const backwards = [point];
    const follow = (from: number, to: number): void => {
      while (from !== to) backwards.push((from += Math.sign(to - from)));
    };
    const shortest = this.metersTo(point);
    let here = point;
    if (this.#direct(point) > shortest) {
      const first = 2 * stretchOfPoint[point];
      let exit = this.#through(first, point) === shortest ? first : first + 1;
      for (;;) {
        follow(here, pointAtEnd[exit]);
        const junction = junctionAtEnd[exit];
        const entry = this.#reachedAt[junction];
        here = pointAtEnd[entry];
        if (this.#direct(here) === this.#meters[junction]) break;
        exit = entry ^ 1;
      }
    }
    follow(here, this.origin);
    return backwards.reverse();
  }

  /** Without leaving the origin's stretch. */
  #direct(point: number): number {
    const { stretchOfPoint, metersAlong } = this.graph;
    if (stretchOfPoint[point] !== stretchOfPoint[this.origin]) return Infinity;
    return Math.abs(metersAlong[point] - metersAlong[this.origin]);
  }

  #through(end: number, point: number): number {
    return this.#meters[this.graph.junctionAtEnd[end]] + this.#along(point, end);
  }

  #along(point: number, end: number): number {
    const { metersAlong, pointAtEnd } = this.graph;
    return Math.abs(metersAlong[point] - metersAlong[pointAtEnd[end]]);
  }
}
