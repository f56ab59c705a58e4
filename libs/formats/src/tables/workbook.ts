// Excel's .xlsx. It has to be held in memory whole.
import { formatIsoTime } from '@forage/time';
import { unzipSync } from 'fflate';
// Its entry for Node.js never answers for some damaged archives.
import readExcelFile from 'read-excel-file/universal';
import { fileError } from '../file-error.ts';
import { MAX_WORKBOOK_BYTES } from '../limits.ts';
import { lookAhead, totalOf } from '../look-ahead.ts';
import { findHeader, MAX_HEADER_LINE } from './header.ts';
import type { HeaderScore, Row, Table } from './table.ts';

const ROWS_PER_CHUNK = 512;
/** A spreadsheet keeps 15 digits of a number. */
const EXACT_BELOW = 1e15;

/** Every sheet whose header fits, or else the first that has one. */
export async function workbookTables(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  scoreHeader: HeaderScore,
): Promise<Table[]> {
  const [chunks] = await lookAhead(
    bytes,
    totalOf(MAX_WORKBOOK_BYTES / 4, ({ length }) => length),
  );
  const archive = Buffer.concat(chunks);
  checkArchive(archive, file);
  const sheets = await readExcelFile(new Uint8Array(archive).buffer, { parseNumber: numberText }).catch(
    (error: Error) => {
      throw fileError(file, 'DAMAGED_FILE', `cannot be read as a workbook (${error.message}); save it again`);
    },
  );

  const tables = sheets.flatMap(({ sheet, data }): Table[] => {
    const head = data
      .slice(0, MAX_HEADER_LINE)
      .map((values, index) => ({ line: index + 1, names: values.map(cellText) }));
    const header = findHeader(head, file, scoreHeader);
    return header ? [{ sheet, names: header.names, rows: rowsBelow(header.line, data) }] : [];
  });
  if (tables.length === 0)
    throw fileError(file, 'EMPTY_FILE', 'has no sheet with a header; name its columns');
  const fitting = tables.filter(({ names }) => scoreHeader(names) > 0);
  return fitting.length > 0 ? fitting : tables.slice(0, 1);
}

function checkArchive(archive: Uint8Array, file: string): void {
  const sizes = new Map<string, number>();
  try {
    // Lists the members, and unpacks none.
    unzipSync(archive, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  } catch {
    throw fileError(
      file,
      'DAMAGED_FILE',
      'is a zip archive or a workbook that is cut short or too large; unpack it, or save it as CSV',
    );
  }
  if (!sizes.has('xl/workbook.xml'))
    throw fileError(
      file,
      'UNKNOWN_FORMAT',
      'is a zip archive, or a workbook other than .xlsx; unpack it, or save it as CSV',
    );
  if ([...sizes.values()].reduce((sum, size) => sum + size) > MAX_WORKBOOK_BYTES)
    throw fileError(
      file,
      'FILE_TOO_LARGE',
      `unpacks to over ${MAX_WORKBOOK_BYTES / 2 ** 20} MB; save it as CSV`,
    );
}

function* rowsBelow(headerLine: number, data: unknown[][]): Generator<Row[]> {
  for (let start = headerLine; start < data.length; start += ROWS_PER_CHUNK) {
    yield data
      .slice(start, start + ROWS_PER_CHUNK)
      .map((values, index) => {
        const cells = values.map(cellText);
        return { line: start + index + 1, length: cells.join('').length, cells };
      })
      .filter(({ length }) => length > 0);
  }
}

/** A number that has lost digits keeps its exponent, by which a rounded id is recognized. */
function numberText(given: string): string {
  const number = Number(given);
  return /^\d+$/.test(given)
    ? given
    : Math.abs(number) < EXACT_BELOW
      ? String(number)
      : number.toExponential();
}

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return value === null ? '' : `${value as string | boolean}`.trim();
  // A workbook knows no zones, and keeps a time of day alone as one of its day zero.
  const time = formatIsoTime({ wallSeconds: Math.round(value.getTime() / 1000), hasTimeOfDay: true });
  return time < '1904-01-02' ? time.slice('YYYY-MM-DDT'.length) : time.replace('T00:00:00', '');
}
