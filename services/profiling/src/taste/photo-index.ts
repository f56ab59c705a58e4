import type { Photo, Site } from '@forage/api';
import { type Catalog, photographerHash, photoKey, sitePrefix } from '@forage/platform';
import { LRUCache } from 'lru-cache';

/** A taste is clear long before this many photos of one site. */
const MAX_PHOTOS_PER_SITE = 1000;
const BYTES_PER_PHOTO = 80;

type IdsByUser = Map<string, string[]>;

/** Finds a photographer's stored photos. The store orders photos by id, so a site is read once per revision. */
export class PhotoIndex {
  readonly #sites: LRUCache<string, IdsByUser, Site>;

  constructor(
    private readonly catalog: Catalog,
    memoryMb: number,
  ) {
    const maxSize = Math.ceil(memoryMb * 2 ** 20);
    this.#sites = new LRUCache({
      maxSize,
      sizeCalculation: (index) =>
        Math.min(
          maxSize,
          [...index.values()].reduce((sum, ids) => sum + BYTES_PER_PHOTO * ids.length, 1),
        ),
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) => this.#scan(context),
    });
  }

  /** By photo id, with the first site that holds each, since a photo counts once however many sites hold it. */
  async photosOf(
    userId: string,
    home: Site,
    excluded: Set<string>,
  ): Promise<Map<string, { siteId: string; photo: Photo }>> {
    const elsewhere = await this.catalog.sitesOfPhotographer(photographerHash(userId));
    const found = new Map<string, { siteId: string; photo: Photo }>();
    for (const site of [home, ...elsewhere.filter(({ siteId }) => siteId !== home.siteId)]) {
      const { siteId, revision, createTime } = site;
      const index = await this.#sites.forceFetch(`${siteId}/${createTime?.getTime()}/${revision}`, {
        context: site,
      });
      const ids = (index.get(userId) ?? []).filter((id) => !excluded.has(id) && !found.has(id));
      const stride = Math.ceil(ids.length / MAX_PHOTOS_PER_SITE);
      const keys = ids.filter((_, at) => at % stride === 0).map((id) => photoKey(siteId, id));
      const photos = await this.catalog.photos.getMany(keys);
      for (const photo of keys.flatMap((key) => photos.get(key) ?? []))
        found.set(photo.photoId, { siteId, photo });
    }
    return found;
  }

  async #scan({ siteId }: Site): Promise<IdsByUser> {
    const index: IdsByUser = new Map();
    for await (const photos of this.catalog.photos.batches(sitePrefix(siteId))) {
      for (const { userId, photoId } of photos)
        (index.get(userId) ?? index.set(userId, []).get(userId)!).push(photoId);
    }
    return index;
  }
}
