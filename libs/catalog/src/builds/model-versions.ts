// What a service needs to answer from a model version: find it, hold it in memory, and page through it.
import { BuildState, ForageError, type PageRequest, type Site, type Viewer } from '@forage/api';
import { type Page, pageOfItems, SizedCache } from '@forage/platform';
import type { Catalog } from '../catalog.ts';
import { versionNotFound } from '../not-found.ts';
import type { SiteRecord } from '../tables/ingestion.ts';
import type { BuildId } from './stages.ts';
import { versionKey } from './version-key.ts';

const VERSION_IN_TOKEN = /^v(\d{1,9})-/;

export interface VersionRequest {
  siteId: string;
  /** Zero for the version of the page token, or else the serving one. */
  modelVersion: number;
  pageToken?: string;
}

export interface OpenVersion<Model> {
  /** As the viewer may know it. */
  site: SiteRecord;
  version: number;
  model: Model;
}

/** The versions that a service holds in memory. */
export class ModelVersions<Model extends { sizeBytes: number }> {
  readonly #models: SizedCache<Model>;

  constructor(
    private readonly catalog: Catalog,
    private readonly load: (build: BuildId) => Promise<Model>,
    memoryMb: number,
  ) {
    this.#models = new SizedCache(memoryMb);
  }

  get sizeBytes(): number {
    return this.#models.sizeBytes;
  }

  async open(request: VersionRequest, viewer: Viewer): Promise<OpenVersion<Model>> {
    const site = await this.catalog.requireSite(request.siteId);
    const { siteViews } = this.catalog;
    const view = await siteViews.require(site, viewer);
    const version = versionAsked(request) || site.servingVersion;
    if (!version) throw siteNotBuilt(site.siteId);
    const model = await this.get(site, version);
    await siteViews.requireVersion(site, version, viewer);
    return { site: view, version, model };
  }

  has(site: SiteRecord, version: number): boolean {
    return this.#models.has(versionKey(site, version));
  }

  async get(site: SiteRecord, version: number): Promise<Model> {
    requireRetained(site, version);
    return this.#models.get(versionKey(site, version), async () => {
      await requireFinished(this.catalog, site, version);
      return this.load({ siteId: site.siteId, version });
    });
  }
}

/** A build that waits to be published has all its artifacts, and its probe walk needs them. */
export async function requireFinished(
  catalog: Catalog,
  { siteId, servingVersion }: Site,
  version: number,
): Promise<void> {
  if (version === servingVersion) return;
  const id = { siteId, version };
  const { state, stages } = await catalog.requireBuild(id);
  if (state !== BuildState.EXPIRED && (await catalog.artifacts.manifestsOf(id)).size === stages.length)
    return;
  const message = `Version ${id.version} is ${BuildState[state].toLowerCase()}; choose a finished one.`;
  throw new ForageError('FAILED_PRECONDITION', 'VERSION_NOT_READY', message, 'model_version');
}

/** A version that was dropped may still be in a cache. */
export function requireRetained(
  { siteId, servingVersion, oldestRetainedVersion }: Site,
  version: number,
): void {
  if (version !== servingVersion && version < oldestRetainedVersion)
    throw versionNotFound({ siteId, version });
}

export function siteNotBuilt(siteId: string): ForageError {
  const message = `Site "${siteId}" has no model yet.`;
  return new ForageError('FAILED_PRECONDITION', 'SITE_NOT_BUILT', message, 'site_id');
}

/** Zero when the request leaves it to the site. */
export function versionAsked({ modelVersion, pageToken = '' }: VersionRequest): number {
  return modelVersion || Number(VERSION_IN_TOKEN.exec(pageToken)?.[1] ?? 0);
}

/** Its token names the version, so that a swap between two pages neither repeats nor skips an item. */
export function pageOfVersion<Item>(items: Item[], version: number, request: PageRequest): Page<Item> {
  const pageToken = request.pageToken.replace(VERSION_IN_TOKEN, '');
  const page = pageOfItems(items, { pageSize: request.pageSize, pageToken });
  return { items: page.items, nextPageToken: page.nextPageToken && `v${version}-${page.nextPageToken}` };
}
