import type { Site } from '@forage/api';
import { type KeyOf, type Store, View } from '@forage/platform';
import { sourcesMeant } from './sources.ts';
import { type PhotoRecord, PHOTOS } from './tables/ingestion.ts';
import type { Tombstones } from './tombstones.ts';

export type PhotoKey = KeyOf<typeof PHOTOS>;

/** The stored photos, without those of erased photographers. */
export class PhotoView extends View<typeof PHOTOS> {
  constructor(
    store: Store,
    private readonly tombstones: Tombstones,
  ) {
    super(store, PHOTOS, (photo) => !tombstones.hides(photo));
  }

  /** At every site and in every source, by site and id. */
  async keysOf(userId: string): Promise<PhotoKey[]> {
    return (await this.allKeys({ userId })).filter((key) => !this.tombstones.hides({ ...key, userId }));
  }

  /** The photos that a request names, in its order. Without a source, an id is the site's own before any other's. */
  async named(site: Site, source: string, photoIds: string[]): Promise<(PhotoRecord | undefined)[]> {
    const { siteId } = site;
    const bySource = await Promise.all(
      sourcesMeant(site, source).map((each) =>
        this.getMany(photoIds.map((photoId) => ({ siteId, photoId, source: each }))),
      ),
    );
    return photoIds.map((_, index) => bySource.find((photos) => photos[index])?.[index]);
  }
}
