import { randomUUID } from 'node:crypto';
import { type BackupManifest, ForageError, type FinishRestoreRequest } from '@forage/api';
import { type BuildRecord, isWithin, type SiteRecord } from '@forage/catalog';
import { invalidBackup } from '@forage/catalog/backup';
import {
  BUILDS,
  type ErasedPhotographer,
  IMPORTED_INPUTS,
  SITES,
  TOMBSTONES,
} from '@forage/catalog/tables/ingestion';
import { type DocumentOf, fromStoredJson, toStoredJson } from '@forage/platform';
import type { Records } from '../records.ts';

/** Raise it when a table joins the backup, so that an older Forage refuses the file before it changes anything. */
const FORMAT_VERSION = 1;

export interface ManifestRecords {
  site: SiteRecord;
  /** Of the version in the backup. */
  build: BuildRecord | undefined;
  importedInputs: DocumentOf<typeof IMPORTED_INPUTS>[];
  /** Whom the site must never take in again. */
  erased: Pick<ErasedPhotographer, 'photographerHash' | 'source'>[];
}

export async function manifestOf(
  records: Records,
  site: SiteRecord,
  build: BuildRecord | undefined,
): Promise<BackupManifest> {
  const { siteId, source, otherSources, neighborSources } = site;
  const sources = [source, ...otherSources, ...neighborSources];
  const content: ManifestRecords = {
    site,
    build,
    importedInputs: (await records.importedInputs.list()).filter((input) => sources.includes(input.source)),
    erased: (await records.tombstoneLog.list())
      .filter((erased) => sources.some((each) => isWithin(erased, { siteId, source: each })))
      .map((erased) => ({ photographerHash: erased.photographerHash, source: erased.source })),
  };
  return {
    backupId: randomUUID(),
    formatVersion: FORMAT_VERSION,
    siteId,
    modelVersion: build?.version ?? 0,
    createTime: new Date(),
    records: Buffer.from(toStoredJson(content)),
  };
}

export function readManifest({
  siteId,
  manifest,
}: FinishRestoreRequest): ManifestRecords & { backupId: string } {
  if (!manifest?.backupId || manifest.siteId !== siteId) throw invalidBackup('manifest');
  if (manifest.formatVersion > FORMAT_VERSION) {
    const message = 'The backup was written by a newer Forage; upgrade this one.';
    throw new ForageError('FAILED_PRECONDITION', 'BACKUP_TOO_NEW', message, 'manifest');
  }
  try {
    const { site, build, importedInputs, erased } = fromStoredJson(
      manifest.records.toString(),
    ) as ManifestRecords;
    return {
      backupId: manifest.backupId,
      site: SITES.complete({ ...site, siteId, outbox: [] }),
      build: build && BUILDS.complete({ ...build, siteId, version: manifest.modelVersion, outbox: [] }),
      importedInputs: importedInputs.map((input) => IMPORTED_INPUTS.complete(input)),
      erased: erased.map((each) => TOMBSTONES.complete(each)),
    };
  } catch {
    throw invalidBackup('manifest.records');
  }
}
