import { bytesOf } from '../input.ts';
import { openFile, type TableOptions, textTable } from './open-file.ts';
import type { Table } from './table.ts';

export { fileError } from '../file-error.ts';
export { plainName, rankOf } from '../photos/table/usual-names.ts';
export { parseDegrees } from '../values/degrees.ts';
export { splitPosition } from '../values/position.ts';
export type * from './table.ts';

/**
 * Any file of rows with named columns, or a workbook's first sheet that fits. Some formats' columns are known only as
 * their rows are read, and a feature's point is `geometry.latitude` and `geometry.longitude`.
 */
export async function openTable(path: string, options: TableOptions): Promise<Table> {
  const opened = await openFile(bytesOf(path), path, options);
  return 'text' in opened ? textTable(opened.text, path, options.scoreHeader) : opened.tables[0];
}
