import {
  Build,
  ForageError,
  invalidArgument,
  Photo,
  PhotoImage,
  Site,
  SiteEvent,
  StageRun,
} from '@forage/api';
import { Artifacts } from './builds/artifacts.ts';
import { type BuildId, buildKey } from './builds/stages.ts';
import { Collection } from './store/collection.ts';
import type { Store } from './store/store.ts';
import { Tombstones } from './tombstones.ts';

const SITE_ID = /^[a-z0-9][a-z0-9_-]{0,62}$/;

/** The records that services share. Vision writes `photoImages` and ingestion the rest; everyone may read them. */
export class Catalog {
  /** By site id. */
  readonly sites: Collection<Site>;
  /** By `photoKey`. */
  readonly photos: Collection<Photo>;
  /** By `photoKey`. */
  readonly photoImages: Collection<PhotoImage>;
  /** Who has ever had a photo at a site, by `presenceKey`. */
  readonly presences: Collection<SiteEvent>;
  /** By `buildKey`. */
  readonly builds: Collection<Build>;
  /** By `stageKey`. */
  readonly stageRuns: Collection<StageRun>;
  readonly artifacts: Artifacts;
  readonly tombstones: Tombstones;

  constructor(readonly store: Store) {
    this.sites = new Collection(store, 'sites', Site);
    this.photos = new Collection(store, 'photos', Photo);
    this.photoImages = new Collection(store, 'photo_images', PhotoImage);
    this.presences = new Collection(store, 'presences', SiteEvent);
    this.builds = new Collection(store, 'builds', Build);
    this.stageRuns = new Collection(store, 'stage_runs', StageRun);
    this.artifacts = new Artifacts(store);
    this.tombstones = new Tombstones(store);
  }

  /** The sites where a photographer, named by `photographerHash`, has or had photos. */
  async sitesOfPhotographer(hash: string): Promise<Site[]> {
    const sites = await this.sites.list();
    const present = await this.presences.getMany(sites.map(({ siteId }) => presenceKey(siteId, hash)));
    return sites.filter(({ siteId }) => present.has(presenceKey(siteId, hash)));
  }

  async requireSite(siteId: string): Promise<Site> {
    checkSiteId(siteId);
    const site = await this.sites.get(siteId);
    if (site) return site;
    const message = `There is no site "${siteId}"; see "forage sites", or create it with "forage import FILE --site ${siteId}".`;
    throw new ForageError('NOT_FOUND', 'SITE_NOT_FOUND', message, 'site_id');
  }

  /** Removes a build's record last, so that a cut-off removal can be found and finished. */
  async dropBuild(build: BuildId): Promise<void> {
    await this.artifacts.deleteAll(build);
    await this.stageRuns.deleteAll(`${buildKey(build)}/`);
    await this.builds.delete([buildKey(build)]);
  }

  async requireBuild({ siteId, version }: BuildId): Promise<Build> {
    const build = await this.builds.get(buildKey({ siteId, version }));
    if (build) return build;
    await this.requireSite(siteId);
    throw versionNotFound({ siteId, version });
  }
}

export function versionNotFound({ siteId, version }: BuildId): ForageError {
  const message = `Site "${siteId}" has no version ${version}; see "forage builds --site ${siteId}".`;
  return new ForageError('NOT_FOUND', 'VERSION_NOT_FOUND', message, 'version');
}

export function checkSiteId(siteId: string): void {
  if (SITE_ID.test(siteId)) return;
  const message =
    'Give a site id of 1 to 63 lower-case letters, digits, hyphens and underscores, such as "pisa".';
  throw invalidArgument('site_id', 'INVALID_SITE_ID', message);
}

/** In any table, exactly the rows whose keys start with this belong to the site, and are deleted with it. */
export function sitePrefix(siteId: string): string {
  return `${siteId}/`;
}

export function photoKey(siteId: string, photoId: string): string {
  return sitePrefix(siteId) + photoId;
}

export function presenceKey(siteId: string, hash: string): string {
  return sitePrefix(siteId) + hash;
}
