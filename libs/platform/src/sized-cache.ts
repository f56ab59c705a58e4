import { LRUCache } from 'lru-cache';

/** Values within an allowance of memory, least recently used out first. Each is loaded once, however many wait. */
export class SizedCache<Value extends { sizeBytes: number }> {
  readonly #values: LRUCache<string, Value, () => Promise<Value>>;

  constructor(memoryMb: number) {
    const maxSize = Math.ceil(memoryMb * 2 ** 20);
    this.#values = new LRUCache({
      maxSize,
      // A value that is larger than the whole allowance is held alone, rather than loaded for every request.
      sizeCalculation: ({ sizeBytes }) => Math.min(Math.ceil(sizeBytes), maxSize),
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context: load }) => load(),
    });
  }

  get sizeBytes(): number {
    return this.#values.calculatedSize;
  }

  has(key: string): boolean {
    return this.#values.has(key);
  }

  get(key: string, load: () => Promise<Value>): Promise<Value> {
    return this.#values.forceFetch(key, { context: load });
  }
}
