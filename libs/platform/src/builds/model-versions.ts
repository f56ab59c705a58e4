// What a service needs to answer from a model version: find it, hold it in memory, and page through it.
import { BuildState, ForageError, type PageRequest, type Site } from '@forage/api';
import { LRUCache } from 'lru-cache';
import { type Catalog, versionNotFound } from '../catalog.ts';
import { type Page, pageOfItems } from '../paging.ts';
import { type BuildId, buildKey } from './stages.ts';

const VERSION_IN_TOKEN = /^v(\d{1,9})-/;

export interface VersionRequest {
  siteId: string;
  /** Zero for the version of the page token, or else the serving one. */
  modelVersion: number;
  pageToken?: string;
}

export interface OpenVersion<Model> {
  site: Site;
  version: number;
  model: Model;
}

/** The versions in memory, least recently used out first. Each is loaded once, however many requests wait. */
export class ModelVersions<Model extends { sizeBytes: number }> {
  readonly #models: LRUCache<string, Model, { site: Site; version: number }>;

  constructor(
    private readonly catalog: Catalog,
    load: (build: BuildId) => Promise<Model>,
    memoryMb: number,
  ) {
    const maxSize = Math.ceil(memoryMb * 2 ** 20);
    this.#models = new LRUCache({
      maxSize,
      // A model that is larger than the whole allowance is held alone, rather than loaded for every request.
      sizeCalculation: ({ sizeBytes }) => Math.min(Math.ceil(sizeBytes), maxSize),
      ignoreFetchAbort: true,
      fetchMethod: async (_key, _stale, { context: { site, version } }) => {
        const build = { siteId: site.siteId, version };
        if (version !== site.servingVersion) await requireFinished(this.catalog, build);
        return load(build);
      },
    });
  }

  get sizeBytes(): number {
    return this.#models.calculatedSize;
  }

  async open(request: VersionRequest): Promise<OpenVersion<Model>> {
    const site = await this.catalog.requireSite(request.siteId);
    const version = versionAsked(request) || site.servingVersion;
    if (!version) throw siteNotBuilt(site.siteId);
    return { site, version, model: await this.get(site, version) };
  }

  has(site: Site, version: number): boolean {
    return this.#models.has(versionKey(site, version));
  }

  async get(site: Site, version: number): Promise<Model> {
    requireRetained(site, version);
    return this.#models.forceFetch(versionKey(site, version), { context: { site, version } });
  }
}

/** A build that waits to be published has all its artifacts, and its probe walk needs them. */
export async function requireFinished(catalog: Catalog, id: BuildId): Promise<void> {
  const { state, stages } = await catalog.requireBuild(id);
  if (state !== BuildState.EXPIRED && (await catalog.artifacts.manifestsOf(id)).size === stages.length)
    return;
  const message = `Version ${id.version} is ${BuildState[state].toLowerCase()}; choose a finished one from "forage builds --site ${id.siteId}".`;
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

/** Names a version in a cache. A site that is deleted and created again counts its versions from 1 again. */
export function versionKey({ siteId, createTime }: Site, version: number): string {
  return `${buildKey({ siteId, version })}/${createTime?.getTime()}`;
}

export function siteNotBuilt(siteId: string): ForageError {
  const message = `Site "${siteId}" has no model yet; run "forage build --site ${siteId}".`;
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
