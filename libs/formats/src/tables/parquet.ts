import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { formatIsoTime, SECONDS_PER_DAY } from '@forage/time';
import {
  type AsyncBuffer,
  type FileMetaData,
  parquetMetadataAsync,
  parquetScan,
  parquetSchema,
  type SchemaTree,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { fileError } from '../file-error.ts';
import { objectOf, parseRecord, textOf } from '../text/json-items.ts';
import { ObjectColumns } from './object-columns.ts';
import type { Cell, Row, Table } from './table.ts';

/** Decoded at once, however large the file's row groups are. */
const ROWS_PER_READ = 131_072;
const ROWS_PER_CHUNK = 512;
/** A column with more in each row holds images or embeddings, and is not read. */
const MAX_MEAN_CELL_BYTES = 4096;
const MAX_SECONDS = 2 ** 37;
const UNITS_PER_SECOND = { MILLIS: 1e3, MICROS: 1e6, NANOS: 1e9 };
/** Times are decoded to seconds since 1970, and written out by `formatsOf`. */
const PARSERS = {
  timestampFromMilliseconds: (count: bigint): number => Number(count / 1000n),
  timestampFromMicroseconds: (count: bigint): number => Number(count / 1_000_000n),
  timestampFromNanoseconds: (count: bigint): number => Number(count / 1_000_000_000n),
  stringFromBytes,
  dateFromDays: (days: number): number => days * SECONDS_PER_DAY,
};

type Format = (value: unknown) => string;

/** Parquet and GeoParquet. A row's line is its number. */
export async function parquetTable(path: string, onShareRead?: (share: number) => void): Promise<Table> {
  const damaged = (error: unknown): never => {
    const problem = `cannot be read as Parquet (${(error as Error).message}); download or export it again`;
    throw fileError(path, 'DAMAGED_FILE', problem);
  };
  const file = bufferOf(path);
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  const wholeDecimals = readWholeDecimalsExactly(metadata);
  const scan = await parquetScan({ file, metadata, compressors, parsers: PARSERS }).catch(damaged);
  const { children } = parquetSchema(metadata);
  const geometry = geometryOf(metadata, children);
  const columns = new ObjectColumns(new Map(children.flatMap(formatsOf)));
  const rowCount = Number(metadata.num_rows);
  const bytesOf = (name: string): number =>
    metadata.row_groups
      .flatMap((group) => group.columns.filter(({ meta_data }) => meta_data?.path_in_schema[0] === name))
      .reduce((sum, { meta_data }) => sum + Number(meta_data!.total_uncompressed_size), 0);

  let wanted: string[] = [];
  for (const { element } of children) {
    if (bytesOf(element.name) <= MAX_MEAN_CELL_BYTES * rowCount) wanted.push(element.name);
    else columns.set([], element.name, undefined);
  }

  async function* rowsBetween(rowStart: number, rowEnd: number): AsyncGenerator<Row[]> {
    const names = wanted.map((name) => (name === geometry?.name ? 'geometry' : name));
    const values = await Promise.all(
      wanted.map(async (column) => {
        const read = await scan.readColumn({ column, rowStart, rowEnd });
        return wholeDecimals.has(column) ? Array.from(read, integerOf) : read;
      }),
    ).catch(damaged);
    if (values.some(({ length }) => length !== rowEnd - rowStart)) damaged(new Error('a column lacks rows'));
    for (let first = rowStart; first < rowEnd; first += ROWS_PER_CHUNK) {
      const rows: Row[] = [];
      for (let row = first; row < Math.min(first + ROWS_PER_CHUNK, rowEnd); row++) {
        // Not an empty list, which would grow with room for many more cells.
        const cells: Cell[] = columns.names.map(() => undefined);
        for (let index = 0; index < names.length; index++)
          columns.set(cells, names[index], values[index][row - rowStart]);
        rows.push({ line: row + 1, length: lengthOf(cells), cells });
      }
      onShareRead?.(rows.at(-1)!.line / rowCount);
      yield rows;
      // Lets requests, replies and Ctrl-C through.
      await setImmediate();
    }
  }
  async function* allRows(): AsyncGenerator<Row[]> {
    for (const { rowStart, rowEnd } of scan.ranges)
      for (let start = rowStart; start < rowEnd; start += ROWS_PER_READ)
        yield* rowsBetween(start, Math.min(start + ROWS_PER_READ, rowEnd));
  }
  const isFlat = (name: string): boolean =>
    children.some((child) => child.element.name === name && child.children.length === 0);
  return {
    names: columns.names,
    rows: allRows(),
    canGainColumns: true,
    crs: () => geometry?.crs,
    singlePrecisionColumns: children.flatMap(({ element }) => (element.type === 'FLOAT' ? element.name : [])),
    skipColumns(skipped) {
      wanted = wanted.filter((name) => name === geometry?.name || !isFlat(name) || !skipped.includes(name));
    },
  };
}

/** A part outside the file is empty: hyparquet leaves some reads unawaited, so an error would end the process. */
function bufferOf(path: string): AsyncBuffer {
  const { size } = statSync(path);
  return {
    byteLength: size,
    slice(start, end = size) {
      if (!(start >= 0 && start <= end && end <= size)) return new ArrayBuffer(0);
      const bytes = new Uint8Array(end - start);
      const descriptor = openSync(path, 'r');
      readSync(descriptor, bytes, 0, bytes.length, start);
      closeSync(descriptor);
      return bytes.buffer;
    },
  };
}

/** Databases export long ids as decimals, which hyparquet would round. Returns the names of those columns. */
function readWholeDecimalsExactly(metadata: FileMetaData): Set<string> {
  const whole = parquetSchema(metadata)
    .children.map(({ element }) => element)
    .filter(
      ({ converted_type, scale, type }) => converted_type === 'DECIMAL' && !scale && type !== 'BYTE_ARRAY',
    );
  for (const element of whole) element.converted_type = element.logical_type = undefined;
  return new Set(whole.map(({ name }) => name));
}

/** A long decimal's bytes are in two's complement, highest first. */
function integerOf(value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value;
  return BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString('hex')}`));
}

let latestPage: Buffer = Buffer.alloc(0);

/** Several times faster than a TextDecoder for short texts, which lie one after another in a page. */
function stringFromBytes({ buffer, byteOffset, length }: Uint8Array): string {
  if (latestPage.buffer !== buffer) latestPage = Buffer.from(buffer);
  return latestPage.toString(undefined, byteOffset, byteOffset + length);
}

function lengthOf(cells: Cell[]): number {
  let length = 0;
  for (const cell of cells) length += typeof cell === 'string' ? cell.length : 8;
  return length;
}

/** How to write each column of dates or times, by its name. */
function formatsOf({ element, path, children }: SchemaTree): [string, Format][] {
  const { logical_type: logical, converted_type: converted = '', type } = element;
  // Databases write "infinity" as the largest number.
  const time = (value: unknown, hasTimeOfDay = true): string =>
    Math.abs(Number(value)) < MAX_SECONDS
      ? formatIsoTime({ wallSeconds: Number(value), hasTimeOfDay })
      : 'infinity';
  let format: Format | undefined;
  if (logical?.type === 'TIMESTAMP' && !logical.isAdjustedToUTC) format = (value) => time(value);
  else if (logical?.type === 'TIMESTAMP' || converted.startsWith('TIMESTAMP') || type === 'INT96')
    format = (value) => `${time(value)}Z`;
  else if (converted === 'DATE') format = (value) => time(value, false);
  else if (logical?.type === 'TIME')
    format = (value) =>
      time(Math.floor(Number(value) / UNITS_PER_SECOND[logical.unit])).slice('YYYY-MM-DDT'.length);
  return format ? [[path.join('.'), format]] : children.flatMap(formatsOf);
}

/** The main column of geometries, as GeoParquet's metadata or Parquet's own types declare it. */
function geometryOf(
  { key_value_metadata: notes }: FileMetaData,
  columns: SchemaTree[],
): { name: string; crs?: string } | undefined {
  const geo = parseRecord(notes?.find(({ key }) => key === 'geo')?.value ?? '');
  if (geo) {
    const name = textOf(geo.primary_column);
    const crs = objectOf(objectOf(objectOf(geo.columns)?.[name])?.crs);
    const id = objectOf(crs?.id);
    return { name, crs: id ? `${textOf(id.authority)}:${textOf(id.code)}` : crs && JSON.stringify(crs) };
  }
  for (const { name, logical_type: logical } of columns.map(({ element }) => element))
    if (logical?.type === 'GEOMETRY' || logical?.type === 'GEOGRAPHY')
      return { name, crs: logical.crs?.replace(/^srid:/, '') };
  return undefined;
}
