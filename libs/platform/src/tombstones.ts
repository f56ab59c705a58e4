import { createHash } from 'node:crypto';
import { Tombstone } from '@forage/api';
import { Collection } from './store/collection.ts';
import type { Store } from './store/store.ts';

/** Every process knows of an erasure this long after it was stored. */
export const TOMBSTONE_REFRESH_MS = 1000;
const PAGE_ROWS = 1000;

/** Stands for a photographer wherever a record must outlast them, or is not about one photo. */
export function photographerHash(userId: string): string {
  return createHash('sha256').update(`forage photographer ${userId}`).digest('hex');
}

/** The erased photographers: a numbered log in the store, mirrored in memory so that asking costs no read. */
export class Tombstones {
  readonly #log: Collection<Tombstone>;
  readonly #hashes = new Set<string>();
  #lastNumber = 0;
  /** Photos come in runs by one photographer. */
  #latest: { userId?: string; hash: string } = { hash: '' };

  constructor(store: Store) {
    this.#log = new Collection(store, 'tombstones', Tombstone);
  }

  /** An answer must leave out, and an import must refuse, whatever belongs to such a photographer. */
  has(userId: string): boolean {
    if (this.#hashes.size === 0) return false;
    if (userId !== this.#latest.userId) this.#latest = { userId, hash: photographerHash(userId) };
    return this.#hashes.has(this.#latest.hash);
  }

  async refresh(): Promise<void> {
    for (;;) {
      const page = await this.#log.page({ prefix: '', after: keyOf(this.#lastNumber), limit: PAGE_ROWS });
      for (const [key, tombstone] of page) {
        this.#hashes.add(tombstone.photographerHash);
        this.#lastNumber = Math.max(this.#lastNumber, Number(key));
      }
      if (page.size < PAGE_ROWS) return;
    }
  }

  async add(hash: string): Promise<void> {
    for (await this.refresh(); !this.#hashes.has(hash); await this.refresh()) {
      await this.#log.insert(keyOf(this.#lastNumber + 1), { photographerHash: hash });
    }
  }
}

function keyOf(number: number): string {
  return String(number).padStart(10, '0');
}
