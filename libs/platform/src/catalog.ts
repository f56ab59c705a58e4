import { Build, type BuildEvent, ForageError, invalidArgument, Photo, Site, StageRun } from '@forage/api';
import { Artifacts } from './builds/artifacts.ts';
import { buildKey } from './builds/stages.ts';
import { Collection } from './store/collection.ts';
import type { Store } from './store/store.ts';

const SITE_ID = /^[a-z0-9][a-z0-9_-]{0,62}$/;

/** The records that services share. Ingestion writes sites, photos and builds; everyone may read them. */
export class Catalog {
  /** By site id. */
  readonly sites: Collection<Site>;
  /** By `photoKey`. */
  readonly photos: Collection<Photo>;
  /** By `buildKey`. */
  readonly builds: Collection<Build>;
  /** By `stageKey`. */
  readonly stageRuns: Collection<StageRun>;
  readonly artifacts: Artifacts;

  constructor(readonly store: Store) {
    this.sites = new Collection(store, 'sites', Site);
    this.photos = new Collection(store, 'photos', Photo);
    this.builds = new Collection(store, 'builds', Build);
    this.stageRuns = new Collection(store, 'stage_runs', StageRun);
    this.artifacts = new Artifacts(store);
  }

  async requireSite(siteId: string): Promise<Site> {
    checkSiteId(siteId);
    const site = await this.sites.get(siteId);
    if (site) return site;
    const message = `There is no site "${siteId}"; see "forage sites", or create it with "forage import FILE --site ${siteId}".`;
    throw new ForageError('NOT_FOUND', 'SITE_NOT_FOUND', message, 'site_id');
  }

  async requireBuild({ siteId, version }: BuildEvent): Promise<Build> {
    const build = await this.builds.get(buildKey({ siteId, version }));
    if (build) return build;
    await this.requireSite(siteId);
    const message = `Site "${siteId}" has no version ${version}; see "forage builds --site ${siteId}".`;
    throw new ForageError('NOT_FOUND', 'VERSION_NOT_FOUND', message, 'version');
  }
}

export function checkSiteId(siteId: string): void {
  if (SITE_ID.test(siteId)) return;
  const message =
    'Give a site id of 1 to 63 lower-case letters, digits, hyphens and underscores, such as "pisa".';
  throw invalidArgument('site_id', 'INVALID_SITE_ID', message);
}

/** What the keys of all of a site's rows start with. */
export function sitePrefix(siteId: string): string {
  return `${siteId}/`;
}

export function photoKey(siteId: string, photoId: string): string {
  return sitePrefix(siteId) + photoId;
}
