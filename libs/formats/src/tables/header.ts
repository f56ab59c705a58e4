import { fileError } from '../file-error.ts';
import { MAX_COLUMNS } from '../limits.ts';
import type { HeaderScore } from './table.ts';

/** Exports put titles and notes above the header. */
export const MAX_HEADER_LINE = 50;

/** Of a table's first rows, that with the best score, since a title may have one too. Else the widest of words. */
export function findHeader<Header extends { names: string[] }>(
  rows: Iterable<Header>,
  file: string,
  scoreHeader: HeaderScore,
): Header | undefined {
  const widthOf = (row?: Header): number => row?.names.filter(Boolean).length ?? 0;
  let widest: Header | undefined;
  let best: Header | undefined;
  for (const row of rows) {
    if (row.names.length > MAX_COLUMNS) {
      if (best) break;
      throw fileError(
        file,
        'TOO_MANY_COLUMNS',
        `has over ${MAX_COLUMNS.toLocaleString('en')} columns; remove some`,
      );
    }
    if (scoreHeader(row.names) > (best ? scoreHeader(best.names) : 0)) best = row;
    const isWords = row.names.every((name) => name === '' || Number.isNaN(Number(name)));
    if (best && !isWords) break;
    if (isWords && widthOf(row) > widthOf(widest)) widest = row;
  }
  return best ?? widest;
}
