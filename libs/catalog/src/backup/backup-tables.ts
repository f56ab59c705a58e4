// A table whose key begins with `siteId` or `imageId` is in a site's backup, unless it is named here.
import type { ApiRole } from '@forage/api';
import type { Fields, Table, TableSchema } from '@forage/platform';
import * as ingestion from '../tables/ingestion.ts';
import * as places from '../tables/places.ts';
import * as vision from '../tables/vision.ts';
import * as work from '../tables/work.ts';

export type Owner = Extract<ApiRole, 'ingestion' | 'vision' | 'places'>;

export interface BackupTable {
  table: Table<Fields, string>;
  owner: Owner;
  /** Of a restore. */
  phase: number;
  /** Its documents belong to the images that the site's photos are linked to. */
  isOfImages: boolean;
  /** Only those of the exported version, and of none, are carried. */
  hasVersions: boolean;
}

const IN_THE_MANIFEST: TableSchema[] = [ingestion.SITES, ingestion.BUILDS];
const UNFINISHED_WORK: TableSchema[] = [ingestion.BUILD_EXPIRIES, work.SWEEPS, places.UPLOAD_PARTS];
const LEFT_OUT = [...IN_THE_MANIFEST, ...UNFINISHED_WORK, ingestion.DELETED_SITES];

const TABLES_BY_OWNER: [Owner, object][] = [
  ['ingestion', { ...work, ...ingestion }],
  ['places', places],
  ['vision', vision],
];

/**
 * Photos are restored first, since they tell whether the model may be, and links before their images. Otherwise bytes
 * come before the records that name them.
 */
function phaseOf({ key, blob }: TableSchema, owner: Owner): number {
  if (owner === 'ingestion' && !key.includes('version')) return 0;
  if (key[0] === 'imageId') return 3;
  return blob ? 1 : 2;
}

/**
 * In the order of an export. What a new model or map would remove comes first, and a record comes before the bytes that
 * it names, which were written before it.
 */
export const BACKUP_TABLES: BackupTable[] = TABLES_BY_OWNER.flatMap(([owner, tables]) =>
  (Object.values(tables) as Table<Fields, string>[])
    .filter((table) => ['siteId', 'imageId'].includes(table.key[0]) && !LEFT_OUT.includes(table))
    .map((table) => ({
      table,
      owner,
      phase: phaseOf(table, owner),
      isOfImages: table.key[0] === 'imageId',
      hasVersions: table.key.includes('version'),
    })),
).sort((first, second) => exportRank(first) - exportRank(second));

/** A new model or map would remove its documents. */
export function isReplaceable({ hasVersions, owner }: BackupTable): boolean {
  return hasVersions || owner === 'places';
}

function exportRank(part: BackupTable): number {
  if (isReplaceable(part)) return part.table.blob ? 1 : 0;
  // A photo that is deleted meanwhile is then found among those of former photographers.
  return part.table.name === ingestion.PHOTOS.name ? 2 : 3;
}
