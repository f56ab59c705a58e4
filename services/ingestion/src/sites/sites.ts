import { ForageError, invalidArgument, Site } from '@forage/api';
import { boxCenter, boxContains, extendBox, nearestSites, type Point } from '@forage/geo';
import { type Catalog, checkSiteId } from '@forage/platform';
import { checkPoint, completeArea } from './area.ts';
import { applyMask, checkedDisplayName, completeSettings } from './site-fields.ts';
import { checkedTimeZone, timeZoneAt } from './time-zone.ts';

const DEFAULT_RADIUS_METERS = 25_000;

export class Sites {
  constructor(private readonly catalog: Catalog) {}

  async create({ siteId, displayName, area: givenArea, timeZone, settings }: Site): Promise<Site> {
    checkSiteId(siteId);
    const area = completeArea(givenArea);
    const site = Site.create({
      siteId,
      displayName: checkedDisplayName(displayName || siteId),
      area,
      timeZone: timeZone ? checkedTimeZone(timeZone) : await timeZoneAt(boxCenter(area.bounds!)),
      settings: completeSettings(settings),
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

  /** Lets an anchored site's bounds grow to hold these places. */
  async growAround({ siteId, area }: Site, locations: Point[]): Promise<void> {
    const beyond = area!.anchor ? locations.filter((location) => !boxContains(area!.bounds!, location)) : [];
    if (beyond.length === 0) return;
    await this.#revise(siteId, (site) => ({
      area: { ...site.area!, bounds: beyond.reduce(extendBox, site.area!.bounds!) },
    }));
  }

  async noteChangedPhotos(siteId: string): Promise<void> {
    await this.#revise(siteId, () => ({}));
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
      (site) => site && { ...site, ...change(site), revision: site.revision + 1 },
    );
  }
}
