/** Numbers distinct strings in order of first appearance. */
export class Interner {
  readonly #indices = new Map<string, number>();

  /** @param values Receives each new string. */
  constructor(private readonly values: string[]) {}

  indexOf(value: string): number {
    let index = this.#indices.get(value);
    if (index === undefined) {
      index = this.values.push(value) - 1;
      this.#indices.set(value, index);
    }
    return index;
  }
}
