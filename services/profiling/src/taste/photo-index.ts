import { setTimeout as sleep, setImmediate as yieldTurn } from 'node:timers/promises';
import { ForageError, type Photo, type Site } from '@forage/api';
import { type BuildId, type Catalog, photographerHash, photoKey, sitePrefix } from '@forage/platform';
import { LRUCache } from 'lru-cache';

/** A taste is clear long before this many photos of one site. */
const MAX_PHOTOS_PER_SITE = 1000;
/** Estimates of the memory that a photo takes, in an index made from each source. */
const BYTES_PER_PHOTO = { snapshot: 32, store: 80 };
/** The share of a call's time in which an index may catch up with its site. */
const CATCH_UP_SHARE = 0.5;
const MAX_CATCH_UP_MS = 600_000;

/** Who took which photos of one site. */
interface SiteIndex {
  /** It has every photo that the site had at this revision. -1 if there is no such revision. */
  revision: number;
  /** In order of id. */
  idsOf: (userId: string) => string[];
  sizeBytes: number;
}

/**
 * Finds a photographer's stored photos, which the store orders by id. The serving version's snapshot tells who
 * took which. Only a site that has changed since then has to be read from the store, photo by photo.
 */
export class PhotoIndex {
  readonly #sites: LRUCache<string, SiteIndex, () => Promise<SiteIndex>>;

  constructor(
    private readonly catalog: Catalog,
    memoryMb: number,
  ) {
    const maxSize = Math.ceil(memoryMb * 2 ** 20);
    this.#sites = new LRUCache({
      maxSize,
      sizeCalculation: ({ sizeBytes }) => Math.min(maxSize, 1 + sizeBytes),
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context: load }) => load(),
    });
  }

  /** By photo id, with the first site that holds each, since a photo counts once however many sites hold it. */
  async photosOf(
    userId: string,
    home: Site,
    excluded: Set<string>,
    deadlineMs: number,
  ): Promise<Map<string, { siteId: string; photo: Photo }>> {
    const giveUpMs = Date.now() + Math.min(MAX_CATCH_UP_MS, CATCH_UP_SHARE * (deadlineMs - Date.now()));
    const elsewhere = await this.catalog.sitesOfPhotographer(photographerHash(userId));
    const found = new Map<string, { siteId: string; photo: Photo }>();
    for (const site of elsewhere.toSorted(homeFirst(home))) {
      const { siteId } = site;
      const ids = (await this.#idsAt(site, userId, giveUpMs)).filter(
        (id) => !excluded.has(id) && !found.has(id),
      );
      const stride = Math.ceil(ids.length / MAX_PHOTOS_PER_SITE);
      const keys = ids.filter((_, at) => at % stride === 0).map((id) => photoKey(siteId, id));
      const photos = await this.catalog.photos.getMany(keys);
      // An id may have passed to someone else since an older index was made.
      for (const photo of keys.flatMap((key) => photos.get(key) ?? []))
        if (photo.userId === userId) found.set(photo.photoId, { siteId, photo });
    }
    return found;
  }

  /** Where a large site cannot be read in time, a photographer's older photos are better than none. */
  async #idsAt(site: Site, userId: string, giveUpMs: number): Promise<string[]> {
    const key = `${site.siteId}/${site.createTime?.getTime()}`;
    let index =
      this.#sites.get(key, { allowStale: true }) ??
      (await this.#sites.forceFetch(key, { context: () => this.#load(site, { mayBeOld: true }) }));
    const known = index.idsOf(userId);
    if (index.revision >= site.revision) return known;

    const catchUp = async (): Promise<string[]> => {
      // A reading that is under way is shared, and may have begun before this revision.
      while (index.revision < site.revision)
        index = await this.#sites.forceFetch(key, {
          context: () => this.#load(site, { mayBeOld: false }),
          forceRefresh: true,
        });
      return index.idsOf(userId);
    };
    if (known.length === 0) return catchUp();
    return Promise.race([catchUp(), sleep(Math.max(0, giveUpMs - Date.now()), known, { ref: false })]);
  }

  /** A site's first index may be an old one, since that is quick to make. */
  async #load(asked: Site, { mayBeOld }: { mayBeOld: boolean }): Promise<SiteIndex> {
    const site = (await this.catalog.sites.get(asked.siteId)) ?? asked;
    const revision = Math.max(asked.revision, site.revision);
    const build = { siteId: site.siteId, version: site.servingVersion };
    const parameters = (await this.catalog.artifacts.manifestsOf(build)).get('snapshot')?.parameters;
    const builtRevision = parameters?.leftOutCount === '0' ? Number(parameters.revision) : -1;
    if (parameters && (builtRevision >= revision || mayBeOld)) {
      try {
        return { ...(await this.#readSnapshot(build)), revision: builtRevision };
      } catch (error) {
        // The store still has the photos of a damaged or just deleted version.
        if (!(error instanceof ForageError)) throw error;
      }
    }
    return { ...(await this.#readStore(site)), revision };
  }

  async #readSnapshot(build: BuildId): Promise<Omit<SiteIndex, 'revision'>> {
    const { userIds, photographers, photoIds } = await this.catalog.artifacts.load(build, 'snapshot', [
      'userIds',
      'photographers',
      'photoIds',
    ]);
    const idsOf = (userId: string): string[] => {
      const photographer = userIds.indexOf(userId);
      const ids: string[] = [];
      for (let row = -1; (row = photographers.indexOf(photographer, row + 1)) >= 0;)
        ids.push(photoIds.at(row)!);
      return ids;
    };
    return { idsOf, sizeBytes: BYTES_PER_PHOTO.snapshot * photoIds.length };
  }

  async #readStore({ siteId }: Site): Promise<Omit<SiteIndex, 'revision'>> {
    const idsByUser = new Map<string, string[]>();
    let photoCount = 0;
    for await (const photos of this.catalog.photos.batches(sitePrefix(siteId))) {
      for (const { userId, photoId } of photos)
        if (!idsByUser.get(userId)?.push(photoId)) idsByUser.set(userId, [photoId]);
      photoCount += photos.length;
      // The embedded store answers at once, so other calls would wait for the whole site.
      await yieldTurn();
    }
    return { idsOf: (userId) => idsByUser.get(userId) ?? [], sizeBytes: BYTES_PER_PHOTO.store * photoCount };
  }
}

function homeFirst(home: Site): (first: Site, second: Site) => number {
  return (first, second) => Number(second.siteId === home.siteId) - Number(first.siteId === home.siteId);
}
