import { fileError } from '../../file-error.ts';
import type { Cell } from '../../tables/table.ts';
import { withGpsOffset } from '../../values/camera-clock.ts';
import { isBlank } from '../../values/numbers.ts';
import { conceptOf, splitTags, tagStyleOf } from '../../values/tags.ts';
import { evidentOrder, isoTime, type OrderOf, withOffset, withTimeOfDay } from '../../values/times.ts';
import type { PhotoText } from '../photo-of.ts';
import type { ReadOptions } from '../record.ts';
import { cellText, type Column, valuesOf } from './column.ts';
import type { FieldColumns, Mapping } from './columns.ts';
import { flagTest } from './flags.ts';

/** Degrees and whole minutes, with no seconds or none but zero. */
const WHOLE_MINUTES = /(?:deg|°) ?\d+['′] ?(?:0+(?:\.0+)?["″] ?)?[NSEW]?$/;

/** Reads all of a row but its location. */
export function textReader(
  { fields, flags, layout }: Mapping,
  sample: Cell[][],
  file: string,
  options: ReadOptions,
): (cells: Cell[]) => PhotoText {
  const dates = [fields.taken, fields.digitized, fields.uploaded].flatMap((column) =>
    valuesOf(column, sample),
  );
  const orderOf = dateOrderOf(dates, file, options);
  // Such as "Taken (UTC)".
  const isUtc = [fields.taken, fields.time].some((column) => /(?:utc|gmt)\W?$/i.test(column?.name ?? ''));
  const isLocal = layout?.hasLocalTime && fields.taken?.name === layout.columns.taken;
  const [isTimeUnknown, isCoarse] = [flagTest(flags, ['TIME_UNKNOWN']), flagTest(flags, ['COARSE'])];
  const tagsOf = tagReader(fields.tags, sample);
  const autotagsOf = tagReader(fields.autotags, sample);

  function takenOf(cells: Cell[], droppedFields: string[]): string {
    if (isTimeUnknown(cells)) {
      droppedFields.push('TIME_MARKED_UNKNOWN');
      return '';
    }
    const reading = clockReading(cells, fields, orderOf, droppedFields);
    if (isLocal) return reading.replace(/(?:Z|\+00:00)$/, '');
    const taken = withOffset(reading, isUtc ? '+00:00' : cellText(cells, fields.offset));
    return fields['gps-time'] ? withGpsOffset(taken, isoTime(cellText(cells, fields['gps-time']))) : taken;
  }
  const hasWholeMinutes = (cells: Cell[]): boolean =>
    WHOLE_MINUTES.test(cellText(cells, fields.latitude)) &&
    WHOLE_MINUTES.test(cellText(cells, fields.longitude));
  const isSpelled = valuesOf(fields.latitude, sample).some((value) => /deg|°/.test(value));

  return (cells) => {
    const droppedFields: string[] = [];
    return {
      id: cellText(cells, fields.id),
      user: cellText(cells, fields.user),
      fileName: cellText(cells, fields.file),
      taken: takenOf(cells, droppedFields),
      uploaded: isoTime(cellText(cells, fields.uploaded), orderOf),
      views: cellText(cells, fields.views),
      likes: cellText(cells, fields.likes),
      accuracy: cellText(cells, fields.accuracy),
      accuracyMeters: cellText(cells, fields['accuracy-meters']),
      isCoarse: !!isCoarse(cells) || (isSpelled && hasWholeMinutes(cells)),
      heading: cellText(cells, fields.heading),
      tags: tagsOf(cells),
      machineTags: autotagsOf(cells).map(conceptOf),
      title: cellText(cells, fields.title),
      author: cellText(cells, fields.author),
      license: cellText(cells, fields.license),
      pageUrl: cellText(cells, fields['page-url']),
      imageUrl: cellText(cells, fields['image-url']),
      droppedFields,
    };
  };
}

function clockReading(
  cells: Cell[],
  fields: FieldColumns,
  orderOf: OrderOf,
  droppedFields: string[],
): string {
  let taken =
    isoTime(cellText(cells, fields.taken), orderOf) || isoTime(cellText(cells, fields.digitized), orderOf);
  const clock = cellText(cells, fields.time);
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
  const style = tagStyleOf(
    valuesOf(column, sample),
    /keyword|subject|list/i.test(column.name) || sample.some((cells) => Array.isArray(cells[column.index])),
  );
  return ({ [column.index]: cell = '' }) =>
    Array.isArray(cell) ? cell : splitTags(String(cell).trim(), style);
}
