import { bytesOf } from '../input.ts';
import { openText } from '../text/open-text.ts';
import { delimitedTable } from './delimited.ts';
import { jsonTable } from './json-table.ts';
import type { HeaderScore, Table } from './table.ts';

export { fileError } from '../file-error.ts';
export { plainName, rankOf } from '../photos/table/usual-names.ts';
export { parseDegrees, splitPosition } from '../values/degrees.ts';
export type * from './table.ts';

/**
 * Any file of rows with named columns. JSON's columns are known only as its rows are read, and a feature's point is
 * `geometry.latitude` and `geometry.longitude`.
 */
export async function openTable(
  path: string,
  options: { scoreHeader: HeaderScore; encoding?: string },
): Promise<Table> {
  const text = await openText(bytesOf(path), path, options);
  return 'items' in text ? jsonTable(text.items) : delimitedTable(text.lines, path, options.scoreHeader);
}
