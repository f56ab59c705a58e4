import {
  type DeletePhotoRequest,
  ForageError,
  ImportPhotosRequest,
  type ImportSummary,
  invalidArgument,
  type Photo,
  type Site,
} from '@forage/api';
import { areaHolds } from '@forage/geo';
import { type Catalog, photoKey, type Sweeps } from '@forage/platform';
import type { PhotoImporter } from '../photos/photo-importer.ts';
import type { Sites } from '../sites/sites.ts';

interface Copy {
  site: Site;
  photo: Photo;
}

/** Single photos, whose sites the caller need not know. */
export class Feed {
  constructor(
    private readonly catalog: Catalog,
    private readonly sites: Sites,
    private readonly importer: PhotoImporter,
    private readonly sweeps: Sweeps,
  ) {}

  async upsert(photo: Photo): Promise<ImportSummary> {
    const summary = await this.importer.import(ImportPhotosRequest.create({ photos: [photo] }));
    if (summary.rejectedPhotos.length > 0) return summary;
    const copies = await this.#copiesOf(photo.photoId, await this.catalog.sites.list());
    await this.#delete(
      copies.filter(
        (copy) => copy.photo.userId === photo.userId && !areaHolds(copy.site.area!, photo.location!),
      ),
    );
    return summary;
  }

  /** Returns the ids of the sites that had it. */
  async delete({ photoId, userId, siteId }: DeletePhotoRequest): Promise<string[]> {
    if (!photoId) throw invalidArgument('photo_id', 'NO_PHOTO_ID', "Give the photo's id.");
    const sites = siteId ? [await this.catalog.requireSite(siteId)] : await this.catalog.sites.list();
    const copies = (await this.#copiesOf(photoId, sites)).filter(
      ({ photo }) => !userId || photo.userId === userId,
    );
    if (new Set(copies.map(({ photo }) => photo.userId)).size > 1) {
      const message = 'Photos of several photographers have this id; give the user id or the site too.';
      throw new ForageError('FAILED_PRECONDITION', 'PHOTO_ID_AMBIGUOUS', message, 'photo_id');
    }
    await this.#delete(copies);
    return copies.map(({ site }) => site.siteId);
  }

  async #copiesOf(photoId: string, sites: Site[]): Promise<Copy[]> {
    const stored = await this.catalog.photos.getMany(sites.map(({ siteId }) => photoKey(siteId, photoId)));
    return sites.flatMap((site) => {
      const photo = stored.get(photoKey(site.siteId, photoId));
      return photo ? [{ site, photo }] : [];
    });
  }

  async #delete(copies: Copy[]): Promise<void> {
    for (const { site, photo } of copies) {
      const key = photoKey(site.siteId, photo.photoId);
      await this.catalog.photos.delete([key]);
      await this.sites.noteChangedPhotos(site.siteId, 1);
      if (await this.catalog.photoImages.get(key)) await this.sweeps.request(site.siteId);
    }
  }
}
