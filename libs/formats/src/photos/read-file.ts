import { delimitedTable } from '../tables/delimited.ts';
import { openText } from '../text/open-text.ts';
import type { AutotagRecord, PhotoRecord, ReadOptions } from './record.ts';
import { readJson } from './sources/json.ts';
import { isAutotags, readAutotags, readYfcc, yfccWidth } from './sources/yfcc.ts';
import { headerScore } from './table/columns.ts';
import { readTable } from './table/table.ts';

export type FileRecords =
  | { photos: AsyncIterable<PhotoRecord[]> }
  | { autotags: AsyncIterable<AutotagRecord[]> };

export async function readFile(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  options: ReadOptions,
): Promise<FileRecords> {
  const text = await openText(bytes, file, options);
  if ('items' in text) return { photos: readJson(text.items, file, options) };
  const width = yfccWidth(text.head);
  if (width) return { photos: readYfcc(text.lines, width, file, options) };
  if (isAutotags(text.head)) return { autotags: readAutotags(text.lines, file, options) };
  const table = await delimitedTable(text.lines, file, (names) => headerScore(names, options));
  return { photos: readTable(table, file, options) };
}
