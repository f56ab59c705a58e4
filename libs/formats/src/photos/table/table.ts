import { projectionOf } from '../../crs.ts';
import { fileError } from '../../file-error.ts';
import { LOOK_AHEAD_LENGTH, LOOK_AHEAD_ROWS } from '../../limits.ts';
import { lookAhead, totalOf } from '../../look-ahead.ts';
import type { Cell, Row, Table } from '../../tables/table.ts';
import type { PhotoRecord, ReadOptions } from '../record.ts';
import { type Column, listed } from './column.ts';
import { mapColumns, type Mapping, unreadColumns } from './columns.ts';
import { rowReader } from './row-reader.ts';
import { type Field, FIELDS, isUsualName } from './usual-names.ts';

const UNREAD_NAMES_SHOWN = 200;

/** Reads any source whose fields are found by their names. */
export async function* readTable(
  table: Table,
  file: string,
  options: ReadOptions,
): AsyncGenerator<PhotoRecord[]> {
  const { names, canGainColumns } = table;
  const lengthOf = (chunk: Row[]): number =>
    chunk.reduce(
      (sum, row) => sum + Math.max(row.length, row.cells?.length ?? 0, LOOK_AHEAD_LENGTH / LOOK_AHEAD_ROWS),
      0,
    );
  const [head, chunks] = await lookAhead(table.rows, totalOf(LOOK_AHEAD_LENGTH, lengthOf));
  let sample = cellsOf(head.splice(0).flat());
  let mapping = mapColumns(names, sample, file, options);
  const declaredCrs = table.crs?.();
  const readerOf = (): ((row: Row) => PhotoRecord) => {
    // What a file declares is about its geometry, where it has one.
    const applies =
      !names.includes('geometry.latitude') || mapping.fields.latitude?.name === 'geometry.latitude';
    return rowReader(mapping, sample, file, {
      ...options,
      singlePrecisionColumns: table.singlePrecisionColumns,
      crs: options.crs ?? (applies ? declaredCrs : undefined),
    });
  };
  let recordOf = readerOf();
  table.skipColumns?.(unreadColumns(names, mapping).map(({ name }) => name));
  if (!canGainColumns) sample = [];

  let mappedCount = names.length;
  let reportedCount = 0;
  for await (const chunk of chunks) {
    if (names.length > mappedCount && (!mapping.fields.taken || names.slice(mappedCount).some(isUsualName))) {
      sample = [...sample.slice(0, LOOK_AHEAD_ROWS), ...cellsOf(chunk)];
      const later = mapColumns(names, sample, file, options);
      mapping = { ...later, fields: { ...later.fields, ...mapping.fields } };
      recordOf = readerOf();
    }
    if (names.length > reportedCount)
      for (const note of notesOn(names, mapping)) options.onNote?.(file, note);
    mappedCount = reportedCount = names.length;
    yield chunk.map(recordOf);
  }
  const lateCrs = table.crs?.();
  if (lateCrs && lateCrs !== declaredCrs && !options.crs && (await projectionOf(lateCrs, file)))
    throw fileError(
      file,
      'LATE_CRS',
      `names its coordinate system only at its end, so its places were read as WGS 84; delete any photos that it has stored, and import it again with --crs ${lateCrs}`,
    );
}

function cellsOf(rows: Row[]): Cell[][] {
  return rows.flatMap(({ cells }) => (cells ? [cells] : []));
}

function notesOn(names: string[], mapping: Mapping): string[] {
  const { fields, flags, layout, remark } = mapping;
  const columnsOf = (field: Field): (Column | undefined)[] => [
    fields[field],
    ...flags.filter((flag) => flag.field === field),
  ];
  const pairs = new Set(
    FIELDS.flatMap((field) =>
      columnsOf(field).flatMap((column) => (column ? `${field}=${column.name}` : [])),
    ),
  );
  // An object that is null in some records is no column of its own.
  const parents = new Set(names.map((name) => name.replace(/\.[^.]*$|^[^.]*$/, '')));
  const unread = unreadColumns(names, mapping)
    .filter(({ name }) => !parents.has(name))
    .map(({ name }) => name);
  return [
    (layout ? `${layout.name}: ` : '') + [...pairs].join(', '),
    remark ?? '',
    unread.length > 0 ? `not read: ${listed(unread, UNREAD_NAMES_SHOWN)}` : '',
  ].filter(Boolean);
}
