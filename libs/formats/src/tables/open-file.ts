import { existsSync, readFileSync, statSync } from 'node:fs';
import { fileError } from '../file-error.ts';
import { lookAhead, totalOf } from '../look-ahead.ts';
import { openText, type Text } from '../text/open-text.ts';
import { delimitedTable } from './delimited.ts';
import { jsonTable } from './json-table.ts';
import type { HeaderScore, Table } from './table.ts';

export interface TableOptions {
  scoreHeader: HeaderScore;
  encoding?: string;
  /** For a format that is not read from start to end. */
  onShareRead?: (share: number) => void;
}

/** Tells a file's format from its content. The readers of binary formats are loaded only when one comes. */
export async function openFile(
  given: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  path: string,
  { scoreHeader, encoding, onShareRead }: TableOptions,
): Promise<{ tables: Table[] } | { text: Text }> {
  const [head, bytes] = await lookAhead(
    given,
    totalOf(4, ({ length }) => length),
  );
  const magic = Buffer.concat(head, 4).toString('latin1');
  if (magic !== 'PAR1' && magic !== 'PK\x03\x04') return { text: await openText(bytes, path, { encoding }) };
  if (magic !== 'PAR1')
    return { tables: await (await import('./workbook.ts')).workbookTables(bytes, path, scoreHeader) };
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw fileError(path, 'UNKNOWN_FORMAT', 'is Parquet, which cannot be read from a pipe; give its path');
  return { tables: [await (await import('./parquet.ts')).parquetTable(path, onShareRead)] };
}

export async function textTable(text: Text, path: string, scoreHeader: HeaderScore): Promise<Table> {
  if ('items' in text) return jsonTable(text.items, text.envelope);
  // Where GDAL and QGIS declare a CSV file's coordinate system.
  const prjPath = path.replace(/(?:\.\w+)?$/, '.prj');
  const crs = existsSync(prjPath) ? readFileSync(prjPath, 'utf8').trim() : undefined;
  return { ...(await delimitedTable(text.lines, path, scoreHeader)), crs: () => crs };
}
