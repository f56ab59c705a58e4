import { asBuffer, type BackupBatch, type ForageError, invalidArgument } from '@forage/api';
import { type Fields, fromStoredJson, indexedFields, isDefault, toStoredJson } from '@forage/platform';
import { BACKUP_TABLES, type BackupTable, type Owner } from './backup-tables.ts';

export function batchOf({ table, owner, phase }: BackupTable, documents: Fields[]): BackupBatch {
  const { name, blob, defaults } = table;
  const isCarried = ([field, value]: [string, unknown]): boolean =>
    field !== blob && field !== 'outbox' && !isDefault(value, defaults[field]);
  const carried = documents.map((document) => Object.fromEntries(Object.entries(document).filter(isCarried)));
  return {
    table: name,
    owner,
    phase,
    documentCount: documents.length,
    documents: Buffer.from(toStoredJson(carried)),
    blobs: blob ? documents.map((document) => asBuffer(document[blob] as Uint8Array)) : [],
  };
}

/** Refuses a table of another owner, and a document of another site. */
export function readBatch(
  batch: BackupBatch | undefined,
  owner: Owner,
  siteId: string,
): { part: BackupTable; documents: Fields[] } {
  const part = BACKUP_TABLES.find((each) => each.table.name === batch?.table && each.owner === owner);
  if (!batch || !part) throw invalidBackup('batch.table');
  const { table } = part;
  let documents: Fields[];
  try {
    documents = (fromStoredJson(batch.documents.toString()) as Fields[]).map((fields, index) =>
      table.complete({ ...fields, ...(table.blob && { [table.blob]: batch.blobs[index] }) }),
    );
  } catch {
    throw invalidBackup('batch.documents');
  }
  const indexed = indexedFields(table);
  const fits = (document: Fields): boolean =>
    (part.isOfImages || document.siteId === siteId) &&
    indexed.every((field) => typeof document[field] === typeof table.defaults[field]);
  const keys = new Set(documents.map((document) => table.key.map((field) => document[field]).join('\n')));
  if (!documents.every(fits) || keys.size < documents.length) throw invalidBackup('batch.documents');
  return { part, documents };
}

export function invalidBackup(field: string): ForageError {
  return invalidArgument(
    field,
    'INVALID_BACKUP',
    'Send the backup as it was exported, to a Forage that is no older.',
  );
}
