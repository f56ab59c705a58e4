import FlatQueue from 'flatqueue';

/** A link is three numbers: the neighbor, the weight, and the middle as in `Hierarchy`. */
export const STRIDE = 3;
export const WEIGHT = 1;
export const MIDDLE = 2;

/** A search that gives up adds a needless shortcut, never a wrong one. */
const MAX_SETTLED = 2000;
const UNREACHED = 2 ** 30;

/** The graph that is left while nodes are contracted. A removed node keeps the links that it had last. */
export class ShrinkingGraph {
  readonly #links: number[][];
  readonly #distances: Int32Array;
  /** For a neighbor that still lacks a witness, the length of the way through the node in question. */
  readonly #toBeat: Int32Array;
  readonly #reached: number[] = [];
  readonly #queue = new FlatQueue<number>();

  constructor(nodeCount: number) {
    this.#links = Array.from({ length: nodeCount }, () => []);
    this.#distances = new Int32Array(nodeCount).fill(UNREACHED);
    this.#toBeat = new Int32Array(nodeCount);
  }

  linksOf(node: number): number[] {
    return this.#links[node];
  }

  degreeOf(node: number): number {
    return this.#links[node].length / STRIDE;
  }

  /** Of two edges between the same nodes, the lighter stays. */
  join(first: number, second: number, weight: number, middle: number): void {
    if (first === second) return;
    this.#link(first, second, weight, middle);
    this.#link(second, first, weight, middle);
  }

  /** The edges that must stand in for a node, as two neighbors and a weight each. */
  shortcutsAround(node: number): number[] {
    const links = this.#links[node];
    const toBeat = this.#toBeat;
    const shortcuts: number[] = [];
    for (let from = 0; from < links.length - STRIDE; from += STRIDE) {
      for (let to = from + STRIDE; to < links.length; to += STRIDE)
        toBeat[links[to]] = links[from + WEIGHT] + links[to + WEIGHT];
      this.#findWitnesses(node, from);
      for (let to = from + STRIDE; to < links.length; to += STRIDE) {
        if (toBeat[links[to]] > 0) shortcuts.push(links[from], links[to], toBeat[links[to]]);
        toBeat[links[to]] = 0;
      }
    }
    return shortcuts;
  }

  remove(node: number, shortcuts: number[]): void {
    const links = this.#links[node];
    for (let link = 0; link < links.length; link += STRIDE) {
      const back = this.#links[links[link]];
      const [position, last] = [positionOf(back, node), back.length - STRIDE];
      for (let part = 0; part < STRIDE; part++) back[position + part] = back[last + part];
      back.length = last;
    }
    for (let shortcut = 0; shortcut < shortcuts.length; shortcut += STRIDE)
      this.join(shortcuts[shortcut], shortcuts[shortcut + 1], shortcuts[shortcut + 2], node);
  }

  /** Clears `toBeat` for each later neighbor that one neighbor reaches as quickly without the node. */
  #findWitnesses(node: number, from: number): void {
    const [distances, toBeat, reached, queue] = [this.#distances, this.#toBeat, this.#reached, this.#queue];
    const around = this.#links[node];
    let limit = this.#longestToBeat(around, from);
    distances[node] = distances[around[from]] = 0;
    reached.push(node, around[from]);
    queue.push(around[from], 0);
    for (let settled = 0; queue.length > 0 && settled < MAX_SETTLED;) {
      const distance = queue.peekValue()!;
      if (distance >= limit) break;
      const here = queue.pop()!;
      if (distance > distances[here]) continue;
      settled++;
      const links = this.#links[here];
      for (let link = 0; link < links.length; link += STRIDE) {
        const next = links[link];
        const total = distance + links[link + WEIGHT];
        if (total > limit || total >= distances[next]) continue;
        if (distances[next] === UNREACHED) reached.push(next);
        distances[next] = total;
        queue.push(next, total);
        if (total > toBeat[next]) continue;
        const wasLongest = toBeat[next] === limit;
        toBeat[next] = 0;
        if (wasLongest) limit = this.#longestToBeat(around, from);
      }
    }
    queue.clear();
    while (reached.length > 0) distances[reached.pop()!] = UNREACHED;
  }

  #longestToBeat(around: number[], from: number): number {
    let longest = 0;
    for (let to = from + STRIDE; to < around.length; to += STRIDE)
      longest = Math.max(longest, this.#toBeat[around[to]]);
    return longest;
  }

  #link(from: number, to: number, weight: number, middle: number): void {
    const links = this.#links[from];
    const position = positionOf(links, to);
    if (position === links.length) links.push(to, weight, middle);
    else if (weight < links[position + WEIGHT]) {
      links[position + WEIGHT] = weight;
      links[position + MIDDLE] = middle;
    }
  }
}

/** The length of the links when none leads to the node. */
function positionOf(links: number[], node: number): number {
  let position = 0;
  while (position < links.length && links[position] !== node) position += STRIDE;
  return position;
}
