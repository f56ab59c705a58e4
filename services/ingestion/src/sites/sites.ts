import { ForageError, invalidArgument, type Photo, Site } from '@forage/api';
import { boxContains, extendBox, nearestSites, type Point } from '@forage/geo';
import {
  type AroundWrite,
  type Catalog,
  checkPoint,
  Collection,
  photographerHash,
  presenceKey,
} from '@forage/platform';
import { type ErasureRecords, siteErasureId } from '../erasure/erasure-records.ts';
import { planSite } from './plan-site.ts';
import { applyMask, checkedDisplayName } from './site-fields.ts';

const DEFAULT_RADIUS_METERS = 25_000;

export class Sites {
  /** All that stays of a deleted site: its last version number, so that no cache mistakes a successor for it. */
  readonly #deleted: Collection<Site>;

  constructor(
    private readonly catalog: Catalog,
    private readonly erasures: ErasureRecords,
  ) {
    this.#deleted = new Collection(catalog.store, 'deleted_sites', Site);
  }

  async create(given: Site): Promise<Site> {
    const { siteId, displayName, area, timeZone, settings } = await planSite(given.siteId, given);
    if (await this.erasures.get(siteErasureId(siteId))) {
      const message = `Site "${siteId}" is still being deleted; run "forage delete-site --site ${siteId} --yes" to wait for that.`;
      throw new ForageError('FAILED_PRECONDITION', 'SITE_BEING_DELETED', message, 'site.site_id');
    }
    const site = Site.create({
      latestVersion: (await this.#deleted.get(siteId))?.latestVersion,
      siteId,
      displayName: checkedDisplayName(displayName || siteId),
      area,
      timeZone,
      settings,
      createTime: new Date(),
    });
    if (await this.catalog.sites.insert(siteId, site)) return site;
    const message = `Site "${siteId}" exists already; update it, or choose another id.`;
    throw new ForageError('ALREADY_EXISTS', 'SITE_EXISTS', message, 'site.site_id');
  }

  async update(changes: Site, mask: string[]): Promise<Site> {
    await this.catalog.requireSite(changes.siteId);
    return (await this.#revise(changes.siteId, (site) => applyMask(site, changes, mask)))!;
  }

  /**
   * Notes the photographers, and lets an anchored site's bounds grow. It comes before the photos are stored, so
   * that a cut-off import leaves none that an erasure would miss or that lies beyond the bounds.
   */
  async prepareFor({ siteId, area }: Site, photos: Photo[]): Promise<void> {
    const userIds = new Set(photos.map(({ userId }) => userId));
    const keys = Array.from(userIds, (userId) => presenceKey(siteId, photographerHash(userId)));
    await this.catalog.presences.updateMany(keys, (known) => (known ? undefined : { siteId }));

    const locations = area!.anchor ? photos.map(({ location }) => location!) : [];
    const beyond = locations.filter((location) => !boxContains(area!.bounds!, location));
    if (beyond.length === 0) return;
    await this.#revise(siteId, (site) => ({
      area: { ...site.area!, bounds: beyond.reduce(extendBox, site.area!.bounds!) },
    }));
  }

  /**
   * Wraps a write that changes some of a site's photos. The site turns stale before it, in case the process dies,
   * and again after it, in case a build began in between.
   */
  changingPhotos(siteId: string): AroundWrite {
    return async (count, write) => {
      await this.#revise(siteId, (site) => ({ unbuiltChangeCount: site.unbuiltChangeCount + count }));
      const result = await write();
      await this.#revise(siteId, () => ({}));
      return result;
    };
  }

  /** Makes a site unknown. Its other rows stay. */
  async remove(siteId: string): Promise<void> {
    const site = await this.catalog.sites.get(siteId);
    if (!site) return;
    await this.#deleted.update(siteId, () => Site.create({ latestVersion: site.latestVersion }));
    await this.catalog.sites.delete([siteId]);
  }

  async near(point: Point, radiusMeters = DEFAULT_RADIUS_METERS): Promise<Site[]> {
    checkPoint(point, 'near');
    if (!(radiusMeters >= 0))
      throw invalidArgument('radius_meters', 'INVALID_RADIUS', 'Give a radius of 0 or more.');
    return nearestSites(await this.catalog.sites.list(), point, radiusMeters);
  }

  #revise(siteId: string, change: (site: Site) => Partial<Site>): Promise<Site | undefined> {
    return this.catalog.sites.update(
      siteId,
      (site) =>
        site && {
          ...site,
          ...change(site),
          revision: site.revision + 1,
          staleTime: site.staleTime ?? new Date(),
        },
    );
  }
}
