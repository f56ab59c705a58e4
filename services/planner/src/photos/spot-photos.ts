import { type FeaturedPhoto, type Site, SpotCharacter } from '@forage/api';
import { type Catalog, type SiteRecord, versionKey } from '@forage/catalog';
import { SHOWN_PHOTO_COUNTS, withCredits } from '@forage/content';
import { LRUCache } from 'lru-cache';
import type { ModelSpot, SiteModel } from '../sites/site-model.ts';

const CACHE_BYTES = 16 * 2 ** 20;
const BYTES_PER_ENTRY = 500;
/** A store that takes longer counts as down. */
const STORE_WAIT_MS = 1000;

interface Credited {
  /** The site's, read before the photos. */
  revision: number;
  photos: FeaturedPhoto[];
}

/**
 * The spots' photos as they are stored now, so that a deleted or excluded one leaves the next answer. That costs an answer
 * one read of the site's revision. While the store is down, the photos last found stand in.
 */
export class SpotPhotos {
  readonly #credited = new LRUCache<string, Credited>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ photos }) => BYTES_PER_ENTRY + 2 * JSON.stringify(photos).length,
  });
  #isStoreDown = false;
  #pendingCount = 0;

  constructor(private readonly catalog: Catalog) {}

  /** A list for each of the spots. */
  async of(
    site: SiteRecord,
    { version, guideRevision }: SiteModel,
    spots: ModelSpot[],
  ): Promise<FeaturedPhoto[][]> {
    const keys = spots.map(({ spotId }) => `${versionKey(site, version)}/${guideRevision}/${spotId}`);
    await this.#unlessStoreIsDown(() => this.#refresh(site, spots, keys));
    return keys.map((key) =>
      (this.#credited.get(key)?.photos ?? [])
        .filter((photo) => !this.catalog.tombstones.hides(photo))
        .slice(0, SHOWN_PHOTO_COUNTS.spot),
    );
  }

  async #refresh({ siteId }: Site, spots: ModelSpot[], keys: string[]): Promise<void> {
    const revision = (await this.catalog.sites.get({ siteId }))?.revision ?? NaN;
    const stale = [...keys.keys()].filter((index) => this.#credited.get(keys[index])?.revision !== revision);
    if (stale.length === 0) return;
    const lists = await withCredits(
      this.catalog,
      stale.map((index) => SpotCharacter.decode(spots[index].encodedPhotos).photos),
    );
    stale.forEach((index, at) => this.#credited.set(keys[index], { revision, photos: lists[at] }));
  }

  /** During an outage no answer waits, and one read at a time finds out when it is over. */
  async #unlessStoreIsDown(read: () => Promise<void>): Promise<void> {
    if (this.#isStoreDown && this.#pendingCount > 0) return;
    const mayWait = !this.#isStoreDown;
    const settled = new Promise<void>((resolve) => {
      const settle = (isDown: boolean): void => {
        this.#isStoreDown = isDown;
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(settle, STORE_WAIT_MS, true);
      this.#pendingCount++;
      void read()
        .finally(() => this.#pendingCount--)
        .then(
          () => settle(false),
          () => settle(true),
        );
    });
    if (mayWait) await settled;
  }
}
