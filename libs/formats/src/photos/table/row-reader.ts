import { dirname, resolve } from 'node:path';
import { isVideoName } from '../files/kinds.ts';
import { candidate, type PhotoText } from '../photo-of.ts';
import { fileError, type PhotoRecord, type ReadOptions } from '../record.ts';
import { parseDegrees, splitPosition } from '../values/degrees.ts';
import { isBlank } from '../values/numbers.ts';
import { conceptOf, splitTags, tagStyleOf } from '../values/tags.ts';
import { evidentOrder, isoTime, type OrderOf, withOffset, withTimeOfDay } from '../values/times.ts';
import { type Cell, type Column, type Mapping, valuesOf } from './columns.ts';

export interface Row {
  line: number;
  length: number;
  /** Unset when the row is malformed. */
  cells?: Cell[];
}

const YES = /^(?:[1-9]|true|t|yes|y)$/i;
const NOT_PUBLIC = /^(?:0|false|f|no|n)$|private|friend|family/i;
/** Such as 5.27E+10, which would make many photos one. */
const ROUNDED_ID = /^\d(?:[.,]\d+)?E\+\d\d$/i;

/** Turns rows into records. The sample settles how the file writes its dates and tags. */
export function rowReader(
  mapping: Mapping,
  sample: Cell[][],
  file: string,
  options: ReadOptions,
): (row: Row) => PhotoRecord {
  const textOf = textReader(mapping, sample, file, options);
  const folder = dirname(file);
  return ({ line, length, cells }) => {
    if (!cells) return { file, line, length, rejection: 'MALFORMED_RECORD' };
    const photoId = cellText(cells, mapping.id);
    const fileName = cellText(cells, mapping.file);
    const [north, east] = mapping.position
      ? splitPosition(cellText(cells, mapping.position))
      : [cellText(cells, mapping.latitude), cellText(cells, mapping.longitude)];
    const latitude = parseDegrees(north, 'latitude', cellText(cells, mapping['latitude-ref']));
    const longitude = parseDegrees(east, 'longitude', cellText(cells, mapping['longitude-ref']));

    const rejection =
      markedRejection(cells, mapping) ??
      (isVideoName(fileName) ? 'VIDEO' : undefined) ??
      (ROUNDED_ID.test(photoId) ? 'ID_ROUNDED' : undefined) ??
      (isUnreadable(latitude, north) || isUnreadable(longitude, east) ? 'LOCATION_UNREADABLE' : undefined);
    const imagePath = fileName ? resolve(folder, fileName) : undefined;
    if (rejection) return { file, line, length, photoId, imagePath, rejection };
    return candidate(
      { file, line, length, photoId, imagePath },
      { latitude, longitude },
      () => textOf(cells),
      options,
    );
  };
}

function cellText(cells: Cell[], column: Column | undefined): string {
  const cell = column && cells[column.index];
  return typeof cell === 'string' ? cell.trim() : '';
}

function isUnreadable(degrees: number, text: string): boolean {
  return Number.isNaN(degrees) && /[1-9]/.test(text);
}

function markedRejection(cells: Cell[], mapping: Mapping): string | undefined {
  const says = (column: Column | undefined, pattern: RegExp): boolean =>
    !!column && pattern.test(cellText(cells, column));
  if (says(mapping.media, /^video/i) || says(mapping.video, YES)) return 'VIDEO';
  if (says(mapping.public, NOT_PUBLIC) || says(mapping.private, YES)) return 'PRIVATE';
  return says(mapping['gps-status'], /^v$|void/i) ? 'NO_LOCATION' : undefined;
}

function textReader(
  mapping: Mapping,
  sample: Cell[][],
  file: string,
  options: ReadOptions,
): (cells: Cell[]) => PhotoText {
  const dates = valuesOf(mapping.taken, sample).concat(
    valuesOf(mapping.digitized, sample),
    valuesOf(mapping.uploaded, sample),
  );
  const orderOf = dateOrderOf(dates, file, options);
  const tagsOf = tagReader(mapping.tags, sample);
  const autotagsOf = tagReader(mapping.autotags, sample);
  return (cells) => {
    const droppedFields: string[] = [];
    return {
      id: cellText(cells, mapping.id),
      user: cellText(cells, mapping.user),
      fileName: cellText(cells, mapping.file),
      taken: takenTime(cells, mapping, orderOf, droppedFields),
      uploaded: isoTime(cellText(cells, mapping.uploaded), orderOf),
      views: cellText(cells, mapping.views),
      likes: cellText(cells, mapping.likes),
      accuracy: cellText(cells, mapping.accuracy),
      tags: tagsOf(cells),
      machineTags: autotagsOf(cells).map(conceptOf),
      title: cellText(cells, mapping.title),
      author: cellText(cells, mapping.author),
      license: cellText(cells, mapping.license),
      pageUrl: cellText(cells, mapping['page-url']),
      imageUrl: cellText(cells, mapping['image-url']),
      droppedFields,
    };
  };
}

function takenTime(cells: Cell[], mapping: Mapping, orderOf: OrderOf, droppedFields: string[]): string {
  if (
    YES.test(cellText(cells, mapping['taken-unknown'])) ||
    Number(cellText(cells, mapping['taken-granularity'])) > 0
  ) {
    droppedFields.push('TIME_MARKED_UNKNOWN');
    return '';
  }
  let taken =
    isoTime(cellText(cells, mapping.taken), orderOf) || isoTime(cellText(cells, mapping.digitized), orderOf);
  const clock = cellText(cells, mapping.time);
  if (!isBlank(clock) && /^\d{4}-\d\d-\d\d(?:[T ]00:00:00.*)?$/.test(taken)) {
    const whole = withTimeOfDay(taken, clock) ?? isoTime(clock, orderOf);
    if (/^\d{4}-/.test(whole)) taken = whole;
    else droppedFields.push('TIME_OF_DAY_UNREADABLE');
  }
  return mapping.offset ? withOffset(taken, cellText(cells, mapping.offset)) : taken;
}

function dateOrderOf(dates: string[], file: string, { dateOrder }: ReadOptions): OrderOf {
  const seen = new Set(dates.map(evidentOrder).filter(Boolean));
  const order = dateOrder ?? (seen.size === 1 ? [...seen][0] : undefined);
  return (date) => {
    if (order) return order;
    const problem = `has dates such as "${date}" that read two ways; give --date-order dmy or --date-order mdy`;
    throw fileError(file, 'AMBIGUOUS_DATE', problem);
  };
}

function tagReader(column: Column | undefined, sample: Cell[][]): (cells: Cell[]) => string[] {
  if (!column) return () => [];
  const style = tagStyleOf(valuesOf(column, sample));
  return ({ [column.index]: cell = '' }) => (typeof cell === 'string' ? splitTags(cell.trim(), style) : cell);
}
