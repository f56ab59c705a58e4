import { openFile, textTable } from '../tables/open-file.ts';
import type { Table } from '../tables/table.ts';
import { withSource } from './photo-of.ts';
import type { AutotagRecord, PhotoRecord, ReadOptions } from './record.ts';
import { readJson } from './sources/json.ts';
import { isAutotags, readAutotags, readYfcc, yfccWidth } from './sources/yfcc.ts';
import { readTable } from './table/table.ts';
import { headerScore } from './table/usual-names.ts';

const FLICKR_PAGE = /"photos"\s*:\s*\{[^[{]*"photo"\s*:\s*\[/;

export type FileRecords =
  | { photos: AsyncIterable<PhotoRecord[]> }
  | { autotags: AsyncIterable<AutotagRecord[]> };

export async function readFile(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  options: ReadOptions,
  onShareRead: (share: number) => void,
): Promise<FileRecords> {
  const scoreHeader = (names: string[]): number => headerScore(names, options.columns);
  const opened = await openFile(bytes, file, { scoreHeader, encoding: options.encoding, onShareRead });
  if ('tables' in opened) return { photos: readTables(opened.tables, file, options) };
  const { text } = opened;
  const flickrOptions = withSource(options, 'flickr');
  if ('items' in text)
    return { photos: readJson(text, file, FLICKR_PAGE.test(text.head.join('')) ? flickrOptions : options) };
  const width = yfccWidth(text.head);
  if (width) return { photos: readYfcc(text.lines, width, file, flickrOptions) };
  if (isAutotags(text.head)) return { autotags: readAutotags(text.lines, file, options) };
  return { photos: readTable(await textTable(text, file, scoreHeader), file, options) };
}

async function* readTables(
  tables: Table[],
  file: string,
  options: ReadOptions,
): AsyncGenerator<PhotoRecord[]> {
  for (const table of tables) {
    if (table.sheet) options.onNote?.(file, `the sheet "${table.sheet}"`);
    yield* readTable(table, file, options);
  }
}
