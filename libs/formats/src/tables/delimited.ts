import { fileError } from '../file-error.ts';
// CSV and TSV with a header, which includes what `exiftool -csv` prints.
import { lookAhead, totalOf } from '../look-ahead.ts';
import { type CsvRow, CsvRows } from '../text/csv-rows.ts';
import type { Lines } from '../text/lines.ts';
import { findHeader, MAX_HEADER_LINE } from './header.ts';
import type { HeaderScore, Table } from './table.ts';

const DELIMITERS = ['\t', ';', '|', ','];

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
  const header = findHeader(
    splitHead(head.flatMap(({ texts }) => texts).slice(0, MAX_HEADER_LINE)),
    file,
    scoreHeader,
  );
  if (!header)
    throw fileError(file, 'UNKNOWN_FORMAT', 'starts with no header; name its columns on the first line');
  return { names: header.names, rows: rowsBelow(header, lines) };
}

/** Each line, split at the delimiter that gives it most cells. */
function* splitHead(texts: string[]): Generator<Header> {
  for (const [index, text] of texts.entries()) {
    yield DELIMITERS.map((delimiter) => {
      const [row] = new CsvRows(delimiter).read([text], index + 1);
      return { line: index + 1, delimiter, names: row?.cells?.map((name) => name.trim()) ?? [] };
    }).sort((first, second) => second.names.length - first.names.length)[0];
  }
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
