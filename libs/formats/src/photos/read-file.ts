import { delimitedTable } from '../tables/delimited.ts';
import { openText } from '../text/open-text.ts';
import { withSource } from './photo-of.ts';
import type { AutotagRecord, PhotoRecord, ReadOptions } from './record.ts';
import { readJson } from './sources/json.ts';
import { isAutotags, readAutotags, readYfcc, yfccWidth } from './sources/yfcc.ts';
import { headerScore } from './table/columns.ts';
import { readTable } from './table/table.ts';

const FLICKR_PAGE = /"photos"\s*:\s*\{[^[{]*"photo"\s*:\s*\[/;

export type FileRecords =
  | { photos: AsyncIterable<PhotoRecord[]> }
  | { autotags: AsyncIterable<AutotagRecord[]> };

export async function readFile(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  options: ReadOptions,
): Promise<FileRecords> {
  const text = await openText(bytes, file, options);
  const flickrOptions = withSource(options, 'flickr');
  if ('items' in text)
    return {
      photos: readJson(text.items, file, FLICKR_PAGE.test(text.head.join('')) ? flickrOptions : options),
    };
  const width = yfccWidth(text.head);
  if (width) return { photos: readYfcc(text.lines, width, file, flickrOptions) };
  if (isAutotags(text.head)) return { autotags: readAutotags(text.lines, file, options) };
  const table = await delimitedTable(text.lines, file, (names) => headerScore(names, options));
  return { photos: readTable(table, file, options) };
}
