import {
  ForageError,
  invalidArgument,
  type PageRequest,
  type Photo,
  seesEverything,
  type Site,
  type Viewer,
} from '@forage/api';
import { checkSiteId, type SiteRecord } from '@forage/catalog';
import { SITES } from '@forage/catalog/tables/ingestion';
import { type Box, boxAt, boxCenter, boxContains, extendBox, nearestSites, type Point } from '@forage/geo';
import { type AroundWrite, checkPoint, noteChangedSite, type Page, pageOfItems } from '@forage/platform';
import { siteErasureId } from '../erasure/erasure-ids.ts';
import type { Records } from '../records.ts';
import { completeArea } from './area.ts';
import { applyMask, checkedDisplayName, completeSettings } from './site-fields.ts';
import { chooseSource, roughBounds } from './site-source.ts';
import { checkedTimeZone, timeZoneAt } from './time-zone.ts';

const DEFAULT_RADIUS_METERS = 25_000;
/** About a kilometre. */
const ROUGH_ANCHOR_DECIMALS = 2;

export class Sites {
  constructor(private readonly records: Records) {}

  /** A site that is not stored yet, complete enough to judge photos by. */
  async plan(given: Site, inputDigest = ''): Promise<SiteRecord> {
    const { siteId } = given;
    checkSiteId(siteId);
    const area = completeArea(given.area);
    return SITES.complete({
      siteId,
      displayName: checkedDisplayName(given.displayName || siteId),
      area,
      timeZone: given.timeZone ? checkedTimeZone(given.timeZone) : await timeZoneAt(boxCenter(area.bounds!)),
      settings: completeSettings(given.settings),
      ...(await chooseSource(this.records, { ...given, area }, inputDigest)),
    });
  }

  async create(planned: SiteRecord): Promise<SiteRecord> {
    const { siteId } = planned;
    if (await this.records.erasures.get({ erasureId: siteErasureId(siteId) })) {
      const message = `Site "${siteId}" is still being deleted.`;
      throw new ForageError('FAILED_PRECONDITION', 'SITE_BEING_DELETED', message, 'site.site_id');
    }
    const latestVersion = Math.max(
      planned.latestVersion,
      (await this.records.deletedSites.get(planned))?.latestVersion ?? 0,
    );
    const site = { ...planned, latestVersion, createTime: new Date() };
    if (await this.records.sites.insert(site)) return site;
    const message = `Site "${siteId}" exists already; update it, or choose another id.`;
    throw new ForageError('ALREADY_EXISTS', 'SITE_EXISTS', message, 'site.site_id');
  }

  async update(changes: Site, mask: string[], validateOnly = false): Promise<Site> {
    const stored = await this.records.requireSite(changes.siteId);
    if (validateOnly) return applyMask(stored, changes, mask);
    return (await this.#revise(changes.siteId, (site) => applyMask(site, changes, mask)))!;
  }

  /**
   * Notes new sources, and lets an anchored site's bounds grow. It comes before the photos are stored, so that a
   * cut-off import leaves none that a look-up would miss or that lies beyond the bounds.
   */
  async prepareFor({ siteId, area, source, otherSources }: Site, photos: Photo[]): Promise<void> {
    const newSources = new Set(photos.map((photo) => photo.source));
    for (const known of [source, ...otherSources]) newSources.delete(known);
    const locations = area!.anchor ? photos.map(({ location }) => location!) : [];
    const beyond = locations.filter((location) => !boxContains(area!.bounds!, location));
    if (beyond.length === 0 && newSources.size === 0) return;
    await this.#revise(siteId, (site) => ({
      area: { ...site.area!, bounds: beyond.reduce(extendBox, site.area!.bounds!) },
      otherSources: [...new Set([...site.otherSources, ...newSources])],
    }));
  }

  /** An anchor and its bounds are positions of photos. This leaves none that is of a photo that has gone. */
  async refit(siteId: string): Promise<void> {
    const given = (await this.records.sites.get({ siteId }))?.area!.anchor;
    if (!given) return;
    let fitted: Box | undefined;
    for await (const photos of this.records.photos.batches({ siteId })) {
      for (const { location } of photos) fitted = extendBox(fitted ?? boxAt(location!), location!);
    }
    const round = (degrees: number): number => Number(degrees.toFixed(ROUGH_ANCHOR_DECIMALS));
    const anchor = { latitude: round(given.latitude), longitude: round(given.longitude) };
    const bounds = fitted ?? boxAt(anchor);
    await this.records.sites.patch(
      { siteId },
      ({ area }) => area!.anchor && { area: { ...area!, anchor, bounds } },
    );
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

  /** Makes a site unknown. Its other documents stay. */
  async remove(siteId: string): Promise<void> {
    const site = await this.records.sites.get({ siteId });
    if (!site) return;
    const { latestVersion, source, area } = site;
    await this.records.deletedSites.update(site, () => ({
      siteId,
      latestVersion,
      source,
      roughBounds: roughBounds(area!.bounds!),
    }));
    await this.records.sites.delete([site]);
  }

  async page(request: PageRequest, viewer: Viewer): Promise<Page<SiteRecord>> {
    // A token that holds the last key could name a site that the viewer must not know.
    return seesEverything(viewer) && !viewer.sitePatterns
      ? this.records.sites.page({}, request)
      : pageOfItems(await this.#all(viewer), request);
  }

  async near(point: Point, viewer: Viewer, radiusMeters = DEFAULT_RADIUS_METERS): Promise<Site[]> {
    checkPoint(point, 'near');
    if (!(radiusMeters >= 0))
      throw invalidArgument('radius_meters', 'INVALID_RADIUS', 'Give a radius of 0 or more.');
    return nearestSites(await this.#all(viewer), point, radiusMeters);
  }

  async #all(viewer: Viewer): Promise<SiteRecord[]> {
    return this.records.siteViews.of(await this.records.sites.list(), viewer);
  }

  #revise(siteId: string, change: (site: Site) => Partial<Site>): Promise<Site | undefined> {
    noteChangedSite(siteId);
    return this.records.sites.patch({ siteId }, (site) => ({
      ...change(site),
      revision: site.revision + 1,
      staleTime: site.staleTime ?? new Date(),
    }));
  }
}
