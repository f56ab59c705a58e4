import { LOOK_AHEAD_LENGTH, LOOK_AHEAD_ROWS } from '../../limits.ts';
import { lookAhead, totalOf } from '../../look-ahead.ts';
import type { Cell, Row, Table } from '../../tables/table.ts';
import type { PhotoRecord, ReadOptions } from '../record.ts';
import { describeMapping, mapColumns, namesLocation, requireColumns } from './columns.ts';
import { rowReader } from './row-reader.ts';
import { FIELDS, rankOf } from './usual-names.ts';

/** Reads any source whose fields are found by their names. */
export async function* readTable(
  { names, rows, canGainColumns }: Table,
  file: string,
  options: ReadOptions,
): AsyncGenerator<PhotoRecord[]> {
  const lengthOf = (chunk: Row[]): number =>
    chunk.reduce(
      (sum, row) => sum + Math.max(row.length, row.cells?.length ?? 0, LOOK_AHEAD_LENGTH / LOOK_AHEAD_ROWS),
      0,
    );
  const [head, chunks] = await lookAhead(rows, totalOf(LOOK_AHEAD_LENGTH, lengthOf));
  let sample = cellsOf(head.splice(0).flat());
  // A file without coordinates is told so, not asked about its other columns.
  if (!options.columns && !namesLocation(names, options)) sample = [];
  let mapping = mapColumns(names, sample, file, options);
  if (names.length > 0) requireColumns(mapping, names, file, options);
  let mappedCount = 0;
  let recordOf = rowReader(mapping, sample, file, options);
  if (!canGainColumns) sample = [];

  for await (const chunk of chunks) {
    if (
      mappedCount > 0 &&
      names.slice(mappedCount).some((name) => FIELDS.some((field) => rankOf(name, field) < Infinity))
    ) {
      sample = [...sample.slice(0, LOOK_AHEAD_ROWS), ...cellsOf(chunk)];
      mapping = { ...mapColumns(names, sample, file, options), ...mapping };
      recordOf = rowReader(mapping, sample, file, options);
    }
    if (names.length > mappedCount) options.onNote?.(file, describeMapping(mapping));
    mappedCount = names.length;
    yield chunk.map(recordOf);
  }
}

function cellsOf(rows: Row[]): Cell[][] {
  return rows.flatMap(({ cells }) => (cells ? [cells] : []));
}
