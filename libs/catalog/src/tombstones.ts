import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type DocumentOf, type Store, View } from '@forage/platform';
import { mayShareIds } from './sources.ts';
import { type ErasedPhotographer, TOMBSTONES } from './tables/ingestion.ts';

/** Every process knows of an erasure this long after it was stored. */
export const TOMBSTONE_REFRESH_MS = 1000;

/** A photographer at one site, named by their id or its hash. */
export type PhotographerAtSite = { siteId: string; source: string } & (
  | { userId: string }
  | { photographerHash: string }
);

/** Stands for a photographer wherever a record must outlast them, or is not about one photo. */
export function photographerHash(userId: string): string {
  return hash('sha256', `forage photographer ${userId}`);
}

export function isWithin(
  { source, sparedSiteIds, onlySiteId }: ErasedPhotographer,
  at: { siteId: string; source: string },
): boolean {
  if (onlySiteId && onlySiteId !== at.siteId) return false;
  return (source === '' || mayShareIds(source, at.source)) && !sparedSiteIds.includes(at.siteId);
}

function textOf({ photographerHash: whose, source, sparedSiteIds, onlySiteId }: ErasedPhotographer): string {
  return [whose, source, onlySiteId, ...sparedSiteIds].join(' ');
}

/** The log of erased photographers, mirrored in memory so that asking costs no read. It forgets nobody. */
export class Tombstones {
  readonly #log: View<typeof TOMBSTONES>;
  readonly #byHash = new Map<string, ErasedPhotographer[]>();
  /** Those that the store holds now, by `textOf`. */
  readonly #stored = new Set<string>();
  #last: DocumentOf<typeof TOMBSTONES> | undefined;
  /** Photos come in runs by one photographer. */
  #latest: { userId?: string; hash: string } = { hash: '' };

  constructor(store: Store) {
    this.#log = new View(store, TOMBSTONES);
  }

  get lastNumber(): number {
    return this.#last?.number ?? 0;
  }

  hides(photographer: PhotographerAtSite): boolean {
    if (this.#byHash.size === 0) return false;
    const tombstones =
      'userId' in photographer
        ? this.of(photographer.userId)
        : this.#byHash.get(photographer.photographerHash);
    return tombstones?.some((tombstone) => isWithin(tombstone, photographer)) ?? false;
  }

  /** Those of an id, in any source. */
  of(userId: string): ErasedPhotographer[] | undefined {
    if (this.#byHash.size === 0) return undefined;
    if (userId !== this.#latest.userId) this.#latest = { userId, hash: photographerHash(userId) };
    return this.#byHash.get(this.#latest.hash);
  }

  isStored(erased: ErasedPhotographer): boolean {
    return this.#stored.has(textOf(erased));
  }

  /** Those that the store has lost, as it does when an older backup is restored. */
  lost(): ErasedPhotographer[] {
    return [...this.#byHash.values()].flat().filter((erased) => !this.isStored(erased));
  }

  async refresh(): Promise<void> {
    const last = this.#last;
    let entries = await this.#log.list({}, { after: last && { number: last.number - 1 } });
    if (last && !isDeepStrictEqual(entries[0], last)) {
      entries = await this.#log.list();
      this.#stored.clear();
    }
    for (const entry of entries) {
      const known = this.#byHash.get(entry.photographerHash) ?? [];
      if (!known.some((other) => textOf(other) === textOf(entry)))
        this.#byHash.set(entry.photographerHash, [...known, entry]);
      this.#stored.add(textOf(entry));
    }
    this.#last = entries.at(-1);
  }
}
