import { fileError } from '../file-error.ts';
// CSV and TSV with a header, which includes what `exiftool -csv` prints.
import { MAX_COLUMNS } from '../limits.ts';
import { lookAhead, totalOf } from '../look-ahead.ts';
import { type CsvRow, CsvRows } from '../text/csv-rows.ts';
import type { Lines } from '../text/lines.ts';
import type { HeaderScore, Table } from './table.ts';

const DELIMITERS = ['\t', ';', '|', ','];
/** Exports put titles and notes above the header. */
const MAX_HEADER_LINE = 50;

interface Header {
  line: number;
  delimiter: string;
  names: string[];
}

export async function delimitedTable(
  given: AsyncIterable<Lines>,
  file: string,
  scoreHeader: HeaderScore,
): Promise<Table> {
  const [head, lines] = await lookAhead(
    given,
    totalOf(MAX_HEADER_LINE, ({ texts }) => texts.length),
  );
  const header = findHeader(head.flatMap(({ texts }) => texts).slice(0, MAX_HEADER_LINE), scoreHeader);
  if (!header)
    throw fileError(file, 'UNKNOWN_FORMAT', 'starts with no header; name its columns on the first line');
  if (header.names.length > MAX_COLUMNS)
    throw fileError(
      file,
      'TOO_MANY_COLUMNS',
      `has over ${MAX_COLUMNS.toLocaleString('en')} columns; remove some`,
    );
  return { names: header.names, rows: rowsBelow(header, lines) };
}

/** The line with the best score, since a title may have one too. Else the widest. */
function findHeader(texts: string[], scoreHeader: HeaderScore): Header | undefined {
  let widest: Header | undefined;
  let best: Header | undefined;
  for (const [index, text] of texts.entries()) {
    const [header] = DELIMITERS.map((delimiter) => {
      const rows = new CsvRows(delimiter).read([text], index + 1);
      return { line: index + 1, delimiter, names: rows[0]?.cells?.map((name) => name.trim()) ?? [] };
    }).sort((first, second) => second.names.length - first.names.length);
    if (header.names.length > MAX_COLUMNS) return best ?? header;
    if (scoreHeader(header.names) > (best ? scoreHeader(best.names) : 0)) best = header;
    const isWords = header.names.every((name) => name === '' || Number.isNaN(Number(name)));
    if (best && !isWords) break;
    if (isWords && header.names.length > (widest?.names.length ?? 0)) widest = header;
  }
  return best ?? widest;
}

async function* rowsBelow(
  { line, delimiter, names }: Header,
  lines: AsyncIterable<Lines>,
): AsyncGenerator<CsvRow[]> {
  const parser = new CsvRows(delimiter, names.length);
  for await (const { first, texts } of lines) {
    const start = Math.max(0, line + 1 - first);
    yield parser.read(texts.slice(start), first + start);
  }
  yield parser.end();
}
