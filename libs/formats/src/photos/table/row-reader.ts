import { dirname, resolve } from 'node:path';
import { fileError } from '../../file-error.ts';
import type { Cell, Row, Table } from '../../tables/table.ts';
import { parseDegrees } from '../../values/degrees.ts';
import { isBlank } from '../../values/numbers.ts';
import { splitPosition } from '../../values/position.ts';
import { isVideoName } from '../files/kinds.ts';
import { candidate, marked } from '../photo-of.ts';
import type { PhotoRecord, ReadOptions } from '../record.ts';
import { cellText, type Column } from './column.ts';
import type { FieldColumns, Mapping } from './columns.ts';
import { flagTest, WITHDRAWALS } from './flags.ts';
import { textReader } from './row-text.ts';
import { isSameName, namesLocation } from './usual-names.ts';

/** Such as 5.27E+10, which would make many photos one. */
const ROUNDED_ID = /^\d(?:[.,]\d+E\+?|E\+)\d{2,3}$/i;
const MAX_SAFE_SINGLE_INTEGER = 2 ** 24 - 1;

/** Turns rows into records. The sample settles how the file writes its dates and tags. */
export function rowReader(
  mapping: Mapping,
  sample: Cell[][],
  file: string,
  options: ReadOptions & Pick<Table, 'singlePrecisionColumns'>,
): (row: Row) => PhotoRecord {
  const { fields, flags } = mapping;
  const textOf = textReader(mapping, sample, file, options);
  const flagOf = flagTest(flags, ['VIDEO', ...WITHDRAWALS, 'NO_LOCATION']);
  const folder = dirname(file);
  // Such as "Longitude (°W)".
  const [northSide, eastSide] = [fields.latitude, fields.longitude].map(
    (column) => /[(°\s]([SW])\)$/.exec(column?.name ?? '')?.[1],
  );
  const [largestPhotoId, largestUserId] = [fields.id, fields.user].map((column) =>
    column && options.singlePrecisionColumns?.includes(column.name)
      ? MAX_SAFE_SINGLE_INTEGER
      : Number.MAX_SAFE_INTEGER,
  );
  return ({ line, length, cells }) => {
    if (!cells) return { file, line, length, rejection: 'MALFORMED_RECORD' };
    const photoId = cellText(cells, fields.id);
    const fileName = cellText(cells, fields.file);
    const origin = {
      file,
      line,
      length,
      photoId,
      imagePath: fileName ? resolve(folder, fileName) : undefined,
    };
    const [north, east, crs] = fields.position
      ? splitPosition(cellText(cells, fields.position))
      : ([coordinateOf(cells, fields.latitude), coordinateOf(cells, fields.longitude), undefined] as const);
    const latitude = parseDegrees(north, 'latitude', cellText(cells, fields['latitude-ref']) || northSide);
    const longitude = parseDegrees(east, 'longitude', cellText(cells, fields['longitude-ref']) || eastSide);
    if (
      Number.isNaN(latitude + longitude) &&
      !isBlank(String(north)) &&
      isOtherHeader(cells, fields, options)
    ) {
      const problem = `has a header with other columns at line ${line}; save each table as a file of its own`;
      throw fileError(file, 'SECOND_HEADER', problem);
    }

    const flag = flagOf(cells) ?? (isVideoName(fileName) ? 'VIDEO' : undefined);
    if (flag === 'VIDEO' || flag === 'NO_LOCATION') return { ...origin, rejection: flag };
    const record = candidate(origin, { latitude, longitude }, () => textOf(cells), options);
    record.crs = crs ?? (cellText(cells, fields.crs) || options.crs);
    if (flag) return marked(record, flag);
    const rounded =
      roundedId(cells, fields.id, largestPhotoId, photoId) ?? roundedId(cells, fields.user, largestUserId);
    if (rounded) return { ...origin, rejection: 'ID_ROUNDED', value: rounded };
    const unreadable = unreadableText(latitude, north) ?? unreadableText(longitude, east);
    if (unreadable) return { ...origin, rejection: 'LOCATION_UNREADABLE', value: unreadable };
    return record;
  };
}

/** Joined files bring their headers along, and the rows below one would be read by the first one's columns. */
function isOtherHeader(cells: Cell[], fields: FieldColumns, options: ReadOptions): boolean {
  const names = Array.from(cells, (cell) => (typeof cell === 'string' ? cell.trim() : ''));
  return (
    !names.some((name) => /^-?\d/.test(name)) &&
    Object.values(fields).some(({ name, index }) => !isSameName(names[index] ?? '', name)) &&
    namesLocation(names, options.columns)
  );
}

function coordinateOf(cells: Cell[], column: Column | undefined): string | number {
  const cell = column && cells[column.index];
  return typeof cell === 'number' ? cell : cellText(cells, column);
}

/** A floating-point number cannot hold all of a long id's digits either. */
function roundedId(
  cells: Cell[],
  column: Column | undefined,
  largestExact: number,
  id = cellText(cells, column),
): string | undefined {
  const cell = column && cells[column.index];
  return ROUNDED_ID.test(id) || (typeof cell === 'number' && cell > largestExact) ? id : undefined;
}

function unreadableText(degrees: number, text: string | number): string | undefined {
  return Number.isNaN(degrees) && typeof text === 'string' && /[1-9]/.test(text) ? text : undefined;
}
