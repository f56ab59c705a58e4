import { hash } from 'node:crypto';
import { type ExportSiteRequest, ExportSiteResponse, ForageError, invalidArgument } from '@forage/api';
import { type BuildRecord, geographyKey, type SiteRecord } from '@forage/catalog';
import { BACKUP_TABLES, exportPage, isReplaceable } from '@forage/catalog/backup';
import { BUILDS } from '@forage/catalog/tables/ingestion';
import { fromStoredJson, type Store, toStoredJson } from '@forage/platform';
import type { Records } from '../records.ts';
import { manifestOf } from './manifest.ts';

/** A table with versions is read twice: for what belongs to the site, and for what belongs to its model. */
const PASSES = BACKUP_TABLES.flatMap((part) =>
  (part.hasVersions ? [false, true] : [false]).map((isOfModel) => ({ part, isOfModel })),
);

/** How far an export has come, and how the site stood when it began. It travels in the page token. */
interface Cursor {
  pass: number;
  pageToken: string;
  siteCreateMs: number;
  /** The serving version's. Retention may drop its record before the export ends. */
  build: BuildRecord | undefined;
  buildId: string;
  geography: string;
  lastTombstone: number;
}

/**
 * Reads a site without stopping its writers. The model and the map are those of the first page. Each photo is read
 * once, in the order of its key, so an import that goes on meanwhile is partly in the backup, as if it were cut off.
 */
export class SiteExporter {
  constructor(
    private readonly store: Store,
    private readonly records: Records,
  ) {}

  async page({ siteId, pageToken }: ExportSiteRequest): Promise<ExportSiteResponse> {
    const site = await this.records.requireSite(siteId);
    const cursor = pageToken ? cursorIn(pageToken) : await this.#begin(site);
    if (site.createTime!.getTime() !== cursor.siteCreateMs) throw overtaken('was deleted');
    if (cursor.pass === PASSES.length) return this.#end(site, cursor);

    const { part, isOfModel } = PASSES[cursor.pass];
    const version = isOfModel ? cursor.build?.version : 0;
    const where = part.hasVersions ? { siteId, version } : { siteId };
    const page =
      version === undefined ? undefined : await exportPage(this.store, part, where, cursor.pageToken);
    if (isReplaceable(part)) {
      if (!(await this.#isRetained(siteId, cursor))) throw overtaken('lost the version that was being read');
      if ((await this.#geographyOf(siteId)) !== cursor.geography) throw overtaken('got another map');
    }
    const rest = page?.nextPageToken ?? '';
    const next: Cursor = { ...cursor, pass: cursor.pass + (rest ? 0 : 1), pageToken: rest };
    return {
      batch: page?.batch,
      manifest: undefined,
      nextPageToken: Buffer.from(toStoredJson(next)).toString('base64url'),
    };
  }

  async #begin(site: SiteRecord): Promise<Cursor> {
    const { siteId, servingVersion: version } = site;
    if (site.restore) {
      const message = `The restore of site "${siteId}" is unfinished; finish it first.`;
      throw new ForageError('FAILED_PRECONDITION', 'SITE_BEING_RESTORED', message, 'site_id');
    }
    await this.records.tombstones.refresh();
    const lastTombstone = this.records.tombstones.lastNumber;
    await this.#checkNoErasure(siteId);
    return {
      pass: 0,
      pageToken: '',
      siteCreateMs: site.createTime!.getTime(),
      build: version ? await this.records.requireBuild({ siteId, version }) : undefined,
      buildId: site.buildIds[version] ?? '',
      geography: await this.#geographyOf(siteId),
      lastTombstone,
    };
  }

  /** An erasure here is either unfinished or has dropped the version, which may hold its photographer. */
  async #end(site: SiteRecord, cursor: Cursor): Promise<ExportSiteResponse> {
    const { siteId } = site;
    const buildIds = cursor.build ? { [cursor.build.version]: cursor.buildId } : {};
    const manifest = await manifestOf(this.records, { ...site, buildIds }, cursor.build);
    await this.#checkNoErasure(siteId);
    await this.records.tombstones.refresh();
    if (
      this.records.tombstones.lastNumber !== cursor.lastTombstone &&
      !(await this.#isRetained(siteId, cursor))
    )
      throw overtaken('may have had a photographer erased');
    return ExportSiteResponse.create({ manifest });
  }

  async #checkNoErasure(siteId: string): Promise<void> {
    const erasures = await this.records.erasures.list();
    if (erasures.some(({ sites }) => sites.some((site) => site.siteId === siteId)))
      throw overtaken('had an unfinished erasure');
  }

  async #isRetained(siteId: string, { build }: Cursor): Promise<boolean> {
    return !build || build.version >= (await this.records.requireSite(siteId)).oldestRetainedVersion;
  }

  async #geographyOf(siteId: string): Promise<string> {
    return hash('sha256', geographyKey(await this.records.guides.get(siteId)), 'base64url');
  }
}

function overtaken(what: string): ForageError {
  return new ForageError('ABORTED', 'EXPORT_OVERTAKEN', `The site ${what} during its backup; begin again.`);
}

function cursorIn(token: string): Cursor {
  try {
    const cursor = fromStoredJson(Buffer.from(token, 'base64url').toString()) as Cursor;
    const build = cursor.build && BUILDS.complete(cursor.build);
    const isWellFormed =
      (cursor.pass === PASSES.length || cursor.pass in PASSES) &&
      typeof cursor.pageToken === 'string' &&
      Number.isInteger(build?.version ?? 0);
    if (isWellFormed) return { ...cursor, build };
  } catch {}
  throw invalidArgument(
    'page_token',
    'INVALID_PAGE_TOKEN',
    "Pass the previous response's page token unchanged.",
  );
}
