import {
  type DeletePhotoRequest,
  ForageError,
  invalidArgument,
  type Photo,
  type Site,
  type Viewer,
  withinReach,
} from '@forage/api';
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
  async deleteNamed(
    { photoId, userId, siteId, source }: DeletePhotoRequest,
    viewer: Viewer,
  ): Promise<string[]> {
    if (!photoId) throw invalidArgument('photo_id', 'NO_PHOTO_ID', "Give the photo's id.");
    const sites = await sitesOfRequest(this.records, siteId, viewer);
    const keys = keysOf(photoId, source, sites);
    const copies = (await this.records.storedPhotos.getMany(keys)).flatMap((copy) =>
      copy && (!userId || copy.userId === userId) ? copy : [],
    );
    requireOnePhoto(copies);
    // An earlier call may have deleted the photo and then been cut off.
    return this.delete(copies, keys);
  }

  /**
   * The stored copies of photos that their owners have taken back: at the import's sites, and at those that overlap
   * them.
   */
  async findWithdrawn(
    withdrawn: Photo[],
    source: string,
    sites: Site[],
    viewer: Viewer,
  ): Promise<PhotoRecord[]> {
    const usable = withdrawn.filter(
      (photo) => isUsableId(photo.photoId) && (photo.userId || photo.source || source),
    );
    if (usable.length === 0) return [];
    const copies = usable.map((): PhotoRecord[] => []);
    for (const site of withinReach(await this.records.sites.list(), viewer)) {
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
        if (!isAnother) copies[index].push(copy);
      });
    }
    // With no site, source or place, a record could mean a photo of every table that counts from 1.
    usable.forEach((photo, index) => {
      if (sites.length > 1 && !(photo.source || source || photo.location)) requireOnePhoto(copies[index]);
    });
    return [
      ...new Map(
        copies.flat().map((copy) => [[copy.siteId, copy.source, copy.photoId].join('\n'), copy]),
      ).values(),
    ];
  }

  /** The copies of distinct photos at sites that their new places lie outside of. */
  async findLeftBehind(photos: Photo[], viewer: Viewer): Promise<PhotoRecord[]> {
    const copies = await this.records.storedPhotos.lookUp(['userId', 'photoId'], photos);
    const siteIds = [...new Set(copies.map(({ siteId }) => siteId))];
    const holders = await this.records.sites.getMany(siteIds.map((siteId) => ({ siteId })));
    const sitesById = new Map(
      withinReach(
        holders.filter((site) => site !== undefined),
        viewer,
      ).map((site) => [site.siteId, site]),
    );
    const photosById = groupBy(photos, ({ photoId }) => photoId);
    const moves = copies.flatMap((copy) => {
      const site = sitesById.get(copy.siteId);
      const hasLeft = (photo: Photo): boolean =>
        site !== undefined &&
        copy.userId === photo.userId &&
        !areaHolds(site.area!, photo.location!) &&
        sourcesMeant(site, photo.source).includes(copy.source);
      const moved = photosById.get(copy.photoId)!.filter(hasLeft);
      return moved.length > 0 ? { copy, moved } : [];
    });
    // Most batches move nothing, and need not read every site.
    if (moves.length === 0) return [];
    const sites = withinReach(await this.records.sites.list(), viewer);
    const isCopyOf = (copy: PhotoRecord, photo: Photo): boolean => {
      const sources = photo.source
        ? [photo.source]
        : sites.flatMap(({ area, source }) => (areaHolds(area!, photo.location!) ? source : []));
      // The common source may hold any number of files that each count from 1.
      const isSameSource = copy.source !== COMMON_SOURCE && sources.includes(copy.source);
      return copy.isFromFeed || isSameSource || isSamePhoto(copy, photo);
    };
    return moves.flatMap(({ copy, moved }) => (moved.some((photo) => isCopyOf(copy, photo)) ? copy : []));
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

function requireOnePhoto(copies: PhotoRecord[]): void {
  if (copies.every((copy) => copy.userId === copies[0].userId && isSamePhoto(copy, copies[0]))) return;
  const places = copies.map((copy) => `"${copy.siteId}" (source "${copy.source}")`).join(', ');
  const message = `Different photos have this id, at ${places}; give the site, the source or the user id too.`;
  throw new ForageError('FAILED_PRECONDITION', 'PHOTO_ID_AMBIGUOUS', message, 'photo_id');
}

function keysOf(photoId: string, named: string, sites: Site[]): PhotoKey[] {
  return sites.flatMap((site) =>
    sourcesMeant(site, named).map((source) => ({ siteId: site.siteId, photoId, source })),
  );
}
