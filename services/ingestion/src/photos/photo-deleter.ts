import { type DeletePhotoRequest, ForageError, invalidArgument, type Photo, type Site } from '@forage/api';
import {
  COMMON_SOURCE,
  photographerHash,
  type PhotoKey,
  type PhotoRecord,
  sourceAt,
  sourcesMeant,
  type Sweeps,
} from '@forage/catalog';
import { areaHolds, areasOverlap } from '@forage/geo';
import { groupBy } from '@forage/snapshot';
import type { Records } from '../records.ts';
import type { Sites } from '../sites/sites.ts';
import { sitesOfRequest } from './batch.ts';
import { isSamePhoto } from './merge-photo.ts';
import { isUsableId } from './validate-photo.ts';

/** Deletes single photos. */
export class PhotoDeleter {
  constructor(
    private readonly records: Records,
    private readonly sites: Sites,
    private readonly sweeps: Sweeps,
  ) {}

  /** Returns the ids of the sites that had it. */
  async deleteNamed({ photoId, userId, siteId, source }: DeletePhotoRequest): Promise<string[]> {
    if (!photoId) throw invalidArgument('photo_id', 'NO_PHOTO_ID', "Give the photo's id.");
    const sites = await sitesOfRequest(this.records, siteId);
    const keys = keysOf(photoId, source, sites);
    const copies = (await this.records.storedPhotos.getMany(keys)).flatMap((copy) =>
      copy && (!userId || copy.userId === userId) ? copy : [],
    );
    if (!copies.every((copy) => copy.userId === copies[0].userId && isSamePhoto(copy, copies[0]))) {
      const places = copies.map((copy) => `"${copy.siteId}" (source "${copy.source}")`).join(', ');
      const message = `Different photos have this id, at ${places}; give the site, the source or the user id too.`;
      throw new ForageError('FAILED_PRECONDITION', 'PHOTO_ID_AMBIGUOUS', message, 'photo_id');
    }
    // An earlier call may have deleted the photo and then been cut off.
    return this.delete(copies, keys);
  }

  /**
   * The stored copies of photos that their owners have taken back: at the import's sites, and at those that overlap
   * them.
   */
  async findWithdrawn(withdrawn: Photo[], source: string, sites: Site[]): Promise<PhotoRecord[]> {
    const usable = withdrawn.filter(
      (photo) => isUsableId(photo.photoId) && (photo.userId || photo.source || source),
    );
    if (usable.length === 0) return [];
    const copies: PhotoRecord[] = [];
    for (const site of await this.records.sites.list()) {
      const through =
        sites.find(({ siteId }) => siteId === site.siteId) ??
        sites.find(({ area }) => areasOverlap(area!, site.area!));
      if (!through) continue;
      const keys = usable.map(({ photoId, source: own }) => ({
        siteId: site.siteId,
        photoId,
        source: sourceAt(site, own.toLowerCase() || source || through.source),
      }));
      (await this.records.storedPhotos.getMany(keys)).forEach((copy, index) => {
        const photo = usable[index];
        if (!copy || (photo.userId && photo.userId !== copy.userId)) return;
        // Files that each count from 1 share ids, and the photos of one owner often share their user id too.
        const isAnother = !(photo.source || source) && photo.location && !isSamePhoto(copy, photo);
        if (!isAnother) copies.push(copy);
      });
    }
    return [
      ...new Map(copies.map((copy) => [[copy.siteId, copy.source, copy.photoId].join('\n'), copy])).values(),
    ];
  }

  /** The copies of a photo at sites that its new place lies outside of. */
  async findLeftBehind(photo: Photo): Promise<PhotoRecord[]> {
    const sites = await this.records.sites.list();
    const elsewhere = sites.filter(({ area }) => !areaHolds(area!, photo.location!));
    const sources = photo.source
      ? [photo.source]
      : sites.flatMap((site) => (elsewhere.includes(site) ? [] : site.source));
    // The common source may hold any number of files that each count from 1.
    const isSameSource = ({ source }: PhotoRecord): boolean =>
      source !== COMMON_SOURCE && sources.includes(source);
    const copies = await this.records.storedPhotos.getMany(keysOf(photo.photoId, photo.source, elsewhere));
    return copies.flatMap((copy) =>
      copy?.userId === photo.userId && (copy.isFromFeed || isSameSource(copy) || isSamePhoto(copy, photo))
        ? copy
        : [],
    );
  }

  /**
   * Returns the ids of the sites that lost a photo.
   * @param mayHaveImages Photos whose images must go if they are not stored.
   */
  async delete(photos: PhotoRecord[], mayHaveImages: PhotoKey[] = photos): Promise<string[]> {
    const bySite = groupBy(photos, ({ siteId }) => siteId);
    for (const [siteId, lost] of bySite) {
      await this.sites.changingPhotos(siteId)(lost.length, async () => {
        for (const [{ source, userId }] of groupBy(
          lost,
          (photo) => `${photo.source}\n${photo.userId}`,
        ).values())
          await this.records.formerPhotographers.insert({
            siteId,
            source,
            photographerHash: photographerHash(userId),
          });
        await this.records.storedPhotos.delete(lost);
      });
    }
    const links = (await this.records.photoImages.getMany(mayHaveImages)).filter(
      (link) => link !== undefined,
    );
    const stored = await this.records.storedPhotos.getMany(links);
    for (const siteId of new Set(links.filter((_, index) => !stored[index]).map((link) => link.siteId)))
      await this.sweeps.request(siteId, ['vision']);
    return [...bySite.keys()];
  }
}

function keysOf(photoId: string, named: string, sites: Site[]): PhotoKey[] {
  return sites.flatMap((site) =>
    sourcesMeant(site, named).map((source) => ({ siteId: site.siteId, photoId, source })),
  );
}
