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
    const sites = await this.catalog.sites.list();
    const left = (await this.#copiesOf(photo.photoId, sites)).filter(
      (copy) => copy.photo.userId === photo.userId && !areaHolds(copy.site.area!, photo.location!),
    );
    if (left.length > 0) await this.#delete(photo.photoId, left, sites);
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
    await this.#delete(photoId, copies, sites);
    return copies.map(({ site }) => site.siteId);
  }

  async #copiesOf(photoId: string, sites: Site[]): Promise<Copy[]> {
    const stored = await this.catalog.photos.getMany(sites.map(({ siteId }) => photoKey(siteId, photoId)));
    return sites.flatMap((site) => {
      const photo = stored.get(photoKey(site.siteId, photoId));
      return photo ? [{ site, photo }] : [];
    });
  }

  /** Also sweeps after an earlier call that deleted the photo and was then cut off. */
  async #delete(photoId: string, copies: Copy[], sites: Site[]): Promise<void> {
    for (const { site } of copies) {
      await this.sites.changingPhotos(site.siteId)(1, () =>
        this.catalog.photos.delete([photoKey(site.siteId, photoId)]),
      );
    }
    const images = await this.catalog.photoImages.getMany(
      sites.map(({ siteId }) => photoKey(siteId, photoId)),
    );
    for (const { siteId } of sites) {
      const key = photoKey(siteId, photoId);
      if (images.has(key) && !(await this.catalog.photos.get(key))) await this.sweeps.request(siteId);
    }
  }
}
