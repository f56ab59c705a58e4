/** Union-find over the numbers below a count. */
export class DisjointSets {
  readonly #parents: Int32Array;

  constructor(count: number) {
    this.#parents = new Int32Array(count).map((_, item) => item);
  }

  rootOf(item: number): number {
    const parents = this.#parents;
    while (parents[item] !== item) item = parents[item] = parents[parents[item]];
    return item;
  }

  join(first: number, second: number): void {
    this.#parents[this.rootOf(first)] = this.rootOf(second);
  }
}
