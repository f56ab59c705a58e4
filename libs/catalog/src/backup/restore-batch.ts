import { ForageError, type RestoreBatchRequest } from '@forage/api';
import { Collection, type Fields, type Store } from '@forage/platform';
import type { Catalog } from '../catalog.ts';
import type { SiteRecord } from '../tables/ingestion.ts';
import type { BackupTable, Owner } from './backup-tables.ts';
import { readBatch } from './batches.ts';

export interface RestoredBatch {
  site: SiteRecord;
  part: BackupTable;
  documents: Fields[];
}

/** The site, while this backup is being restored into it. */
export async function requireRestoring(
  catalog: Catalog,
  siteId: string,
  backupId: string,
): Promise<SiteRecord> {
  const site = await catalog.requireSite(siteId);
  if (site.restore?.backupId === backupId) return site;
  const message = `Site "${siteId}" is not being restored from this backup; start the restore first.`;
  throw new ForageError('FAILED_PRECONDITION', 'RESTORE_NOT_STARTED', message, 'backup_id');
}

/**
 * Stores a batch for the service that owns its table, and returns what it stored. A document that exists stays as it
 * is, and those of a version that an erasure has barred are dropped.
 * @param admit Returns the documents that may be stored.
 */
export async function restoreBatch(
  { store, catalog, owner }: { store: Store; catalog: Catalog; owner: Owner },
  { siteId, backupId, batch }: RestoreBatchRequest,
  admit = async ({ documents }: RestoredBatch): Promise<Fields[]> => documents,
): Promise<RestoredBatch> {
  const site = await requireRestoring(catalog, siteId, backupId);
  const { part, documents: given } = readBatch(batch, owner, siteId);
  const isBarred = ({ version }: Fields): boolean =>
    part.hasVersions && version !== 0 && (version as number) < site.oldestRetainedVersion;
  await catalog.tombstones.refresh();
  const documents = await admit({ site, part, documents: given.filter((document) => !isBarred(document)) });
  await new Collection(store, part.table).insertMany(documents);
  return { site, part, documents };
}
