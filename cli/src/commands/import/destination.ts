import { isDeepStrictEqual } from 'node:util';
import {
  type Area,
  type Fields,
  ForageError,
  invalidArgument,
  PhotoServiceDefinition,
  type Ring,
  type Site,
  SiteServiceDefinition,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { asBounds, type Box, type Point } from '@forage/geo';
import { FORAGE } from '../../terminal/program-name.ts';
import { allSites } from '../sites.ts';
import { densestPlace } from './densest-place.ts';

export interface SiteOptions {
  site?: string;
  bbox?: Box;
  outline?: Ring[];
  zone?: string;
  personal?: boolean;
  dryRun?: boolean;
}

/** Where an import's photos go. A new site is only planned here: the service creates it with its first photo. */
export class Destination {
  /** Empty while a new site's area waits for its photos. */
  sites: Site[] = [];
  newSite: Site | undefined;
  /** Empty for every site. */
  readonly siteId: string;
  readonly isDryRun: boolean;

  private constructor(
    private readonly forage: Connection,
    private readonly options: SiteOptions,
  ) {
    this.siteId = options.site ?? '';
    this.isDryRun = options.dryRun ?? false;
  }

  static async find(forage: Connection, options: SiteOptions): Promise<Destination> {
    const destination = new Destination(forage, options);
    const { site: siteId, bbox, outline } = options;
    const existing =
      siteId === undefined ? await everySite(forage, options) : await namedSite(forage, siteId, options);
    destination.sites = existing;
    if (existing.length === 0 && (bbox || outline)) await destination.#plan({ bounds: bbox, outline });
    return destination;
  }

  /** Gives a new site without an area the surroundings of the densest of these places. */
  async planAround(places: Point[]): Promise<void> {
    await this.#plan({ anchor: densestPlace(places) });
  }

  async #plan(area: Fields<Area>): Promise<void> {
    const { zone: timeZone, personal } = this.options;
    const request = {
      siteId: this.siteId,
      newSite: { area, timeZone, settings: { personal } },
      validateOnly: true,
    };
    this.newSite = (await this.forage.to(PhotoServiceDefinition).importPhotos(request)).newSite;
    // Another import may have created it meanwhile.
    this.sites = this.newSite ? [this.newSite] : await namedSite(this.forage, this.siteId, this.options);
  }
}

async function everySite(
  forage: Connection,
  { bbox, outline, zone, personal }: SiteOptions,
): Promise<Site[]> {
  if (bbox || outline || zone || personal)
    throw invalidArgument('site_id', 'NO_SITE', 'Name the site that these options describe, with --site ID.');
  const sites = await allSites(forage);
  if (sites.length > 0) return sites;
  throw new ForageError(
    'FAILED_PRECONDITION',
    'NO_SITE',
    'There are no sites to fill yet; name one to create with --site ID.',
  );
}

/** The site, or none when it is new. */
async function namedSite(forage: Connection, siteId: string, options: SiteOptions): Promise<Site[]> {
  let site: Site;
  try {
    site = await forage.to(SiteServiceDefinition).getSite({ siteId });
  } catch (error) {
    if (error instanceof ForageError && error.reason === 'SITE_NOT_FOUND') return [];
    throw error;
  }
  const difference = differenceFrom(site, options);
  if (!difference) return [site];
  throw new ForageError('FAILED_PRECONDITION', 'SITE_DIFFERS', `Site "${siteId}" exists ${difference}.`);
}

function differenceFrom(
  { siteId, area, timeZone, settings }: Site,
  { bbox, outline, zone, personal }: SiteOptions,
): string | undefined {
  const isBox = !area!.anchor && area!.outline.length === 0;
  const { west, south, east, north } = area!.bounds!;
  if (bbox && !(isBox && isDeepStrictEqual(bbox, { west, south, east, north }))) {
    return `with another area; leave out --bbox, or first run "${FORAGE} site --site ${siteId} --bbox=${asBounds(bbox)}"`;
  }
  if (outline && !isDeepStrictEqual(outline, area!.outline))
    return 'with another area; leave out --outline, or import into a new site';
  if (zone && zone.toLowerCase() !== timeZone.toLowerCase())
    return `in the zone ${timeZone}; leave out --zone, or import into a new site`;
  if (!personal || settings!.personal) return undefined;
  return `and is not personal; leave out --personal, or first run "${FORAGE} site --site ${siteId} --personal"`;
}
