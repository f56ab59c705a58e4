import { dirname, resolve } from 'node:path';
import { fileError } from '../../file-error.ts';
import type { Cell, Row } from '../../tables/table.ts';
import { parseDegrees, splitPosition } from '../../values/degrees.ts';
import { isBlank } from '../../values/numbers.ts';
import { conceptOf, splitTags, tagStyleOf } from '../../values/tags.ts';
import { evidentOrder, isoTime, type OrderOf, withOffset, withTimeOfDay } from '../../values/times.ts';
import { isVideoName } from '../files/kinds.ts';
import { candidate, type PhotoText, withdrawn } from '../photo-of.ts';
import type { PhotoRecord, ReadOptions } from '../record.ts';
import { type Column, isSameName, type Mapping, namesLocation, valuesOf } from './columns.ts';

// A spreadsheet writes TRUE and FALSE in its user's language, and a data frame writes 1 as 1.0.
const YES = /^(?:[1-9](?:[.,]0+)?|true|t|yes|y|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i;
const NOT_PUBLIC = /^(?:0(?:[.,]0+)?|false|f|no|n|falsch|faux|falso|onwaar)$|private|friend|family/i;
/** Such as 5.27E+10, which would make many photos one. */
const ROUNDED_ID = /^\d(?:[.,]\d+E\+?|E\+)\d{2,3}$/i;
/** How databases and data frames print a missing value. Stricter than `isBlank`, since "Nan" is also a name. */
const MISSING = new Set(['NULL', 'null', String.raw`\N`, 'NaN', 'NA', '#N/A', 'None']);

/** Turns rows into records. The sample settles how the file writes its dates and tags. */
export function rowReader(
  mapping: Mapping,
  sample: Cell[][],
  file: string,
  options: ReadOptions,
): (row: Row) => PhotoRecord {
  const textOf = textReader(mapping, sample, file, options);
  const folder = dirname(file);
  // Such as "Longitude (°W)".
  const [northSide, eastSide] = [mapping.latitude, mapping.longitude].map(
    (column) => /[(°\s]([SW])\)$/.exec(column?.name ?? '')?.[1],
  );
  return ({ line, length, cells }) => {
    if (!cells) return { file, line, length, rejection: 'MALFORMED_RECORD' };
    const photoId = cellText(cells, mapping.id);
    const fileName = cellText(cells, mapping.file);
    const [north, east] = mapping.position
      ? splitPosition(cellText(cells, mapping.position))
      : [cellText(cells, mapping.latitude), cellText(cells, mapping.longitude)];
    const latitude = parseDegrees(north, 'latitude', cellText(cells, mapping['latitude-ref']) || northSide);
    const longitude = parseDegrees(east, 'longitude', cellText(cells, mapping['longitude-ref']) || eastSide);
    if (Number.isNaN(latitude + longitude) && !isBlank(north) && isOtherHeader(cells, mapping, options)) {
      const problem = `has a header with other columns at line ${line}; save each table as a file of its own`;
      throw fileError(file, 'SECOND_HEADER', problem);
    }

    const rejection =
      markedRejection(cells, mapping) ??
      (isVideoName(fileName) ? 'VIDEO' : undefined) ??
      (ROUNDED_ID.test(photoId) || ROUNDED_ID.test(cellText(cells, mapping.user))
        ? 'ID_ROUNDED'
        : undefined) ??
      (isUnreadable(latitude, north) || isUnreadable(longitude, east) ? 'LOCATION_UNREADABLE' : undefined);
    const imagePath = fileName ? resolve(folder, fileName) : undefined;
    if (rejection === 'PRIVATE')
      return withdrawn(
        { file, line, length, photoId, imagePath },
        rejection,
        { latitude, longitude },
        () => textOf(cells),
        options,
      );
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
  if (!cell || typeof cell !== 'string') return '';
  const text = cell.trim();
  return text.length <= 'NULL'.length && MISSING.has(text) ? '' : text;
}

/** Joined files bring their headers along, and the rows below one would be read by the first one's columns. */
function isOtherHeader(cells: Cell[], mapping: Mapping, options: ReadOptions): boolean {
  const names = Array.from(cells, (cell) => (typeof cell === 'string' ? cell.trim() : ''));
  return (
    !names.some((name) => /^-?\d/.test(name)) &&
    Object.values(mapping).some(({ name, index }) => !isSameName(names[index] ?? '', name)) &&
    namesLocation(names, options)
  );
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
  // Such as "Taken (UTC)".
  const isUtc = [mapping.taken, mapping.time].some((column) => /(?:utc|gmt)\W?$/i.test(column?.name ?? ''));
  const offsetOf = (cells: Cell[]): string => (isUtc ? '+00:00' : cellText(cells, mapping.offset));
  const tagsOf = tagReader(mapping.tags, sample);
  const autotagsOf = tagReader(mapping.autotags, sample);
  return (cells) => {
    const droppedFields: string[] = [];
    return {
      id: cellText(cells, mapping.id),
      user: cellText(cells, mapping.user),
      fileName: cellText(cells, mapping.file),
      taken: withOffset(takenTime(cells, mapping, orderOf, droppedFields), offsetOf(cells)),
      uploaded: isoTime(cellText(cells, mapping.uploaded), orderOf),
      views: cellText(cells, mapping.views),
      likes: cellText(cells, mapping.likes),
      accuracy: cellText(cells, mapping.accuracy),
      heading: cellText(cells, mapping.heading),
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
  return taken;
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
