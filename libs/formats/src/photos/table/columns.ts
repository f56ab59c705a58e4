import { fileError } from '../../file-error.ts';
import type { Cell } from '../../tables/table.ts';
import type { ReadOptions } from '../record.ts';
import { type Field, FIELDS, plainName, rankOf } from './usual-names.ts';

export interface Column {
  name: string;
  /** Its position in a row, from 0. */
  index: number;
}

export type Mapping = Partial<Record<Field, Column>>;

/** A wrong guess at one of these would spoil the model, so the user is asked. */
const FIELDS_TO_ASK_ABOUT: Field[] = ['id', 'user', 'latitude', 'longitude', 'taken'];
const NAMES_SHOWN = 20;

/** Chooses a column for each field: the one that the user named, or else by the usual names. */
export function mapColumns(names: string[], sample: Cell[][], file: string, options: ReadOptions): Mapping {
  const columns = names.map((name, index) => ({ name, index }));
  const mapping: Mapping = {};
  for (const field of FIELDS) {
    const given = options.columns?.[field];
    if (given === '') continue;
    const column = given ? namedColumn(columns, given) : usualColumn(field, columns, sample, file, options);
    if (column) mapping[field] = column;
    else if (given)
      throw fileError(file, 'MISSING_COLUMN', `has no column "${given}"; choose from ${listed(names)}`);
  }
  if (mapping.time === mapping.taken) delete mapping.time;
  const isChosen = (field: Field): boolean => options.columns?.[field] !== undefined;
  if (mapping.position && isChosen('position')) delete mapping.latitude;
  for (const field of mapping.latitude && mapping.longitude
    ? (['position'] as const)
    : mapping.position
      ? (['latitude', 'longitude'] as const)
      : [])
    delete mapping[field];
  // Elsewhere than on Flickr, an accuracy is in metres.
  if (mapping.accuracy && !isChosen('accuracy') && !isFlickrAccuracy(mapping, sample))
    delete mapping.accuracy;
  return mapping;
}

export function requireColumns(mapping: Mapping, names: string[], file: string, { user }: ReadOptions): void {
  const needed: Field[] = [
    ...(mapping.position ? [] : (['latitude', 'longitude'] as const)),
    ...(user ? [] : (['user'] as const)),
  ];
  const missing = needed.find((field) => !mapping[field]);
  if (!missing) return;
  const remedy = `${missing === 'user' ? 'give --user ID for your own photos, or ' : ''}name one with --column ${missing}=NAME`;
  throw fileError(
    file,
    missing === 'user' ? 'NO_USER' : 'MISSING_COLUMN',
    `has no ${missing} column; ${remedy} (it has ${listed(names)})`,
  );
}

/** Whether a line with these cells names the coordinates, as a header does. */
export function namesLocation(cells: string[], { columns }: ReadOptions): boolean {
  const has = (field: Field): boolean =>
    cells.some(
      (name) => (columns?.[field] && isSameName(name, columns[field])) || rankOf(name, field) < Infinity,
    );
  return cells.length > 1 && ((has('latitude') && has('longitude')) || has('position'));
}

export function headerScore(names: string[], options: ReadOptions): number {
  if (!namesLocation(names, options)) return 0;
  return 1 + names.filter((name) => FIELDS.some((field) => rankOf(name, field) < Infinity)).length;
}

export function describeMapping(mapping: Mapping): string {
  return FIELDS.flatMap((field) => (mapping[field] ? `${field}=${mapping[field].name}` : [])).join(', ');
}

export function valuesOf(column: Column | undefined, sample: Cell[][]): string[] {
  if (!column) return [];
  return sample.map(({ [column.index]: cell }) => (typeof cell === 'string' ? cell.trim() : ''));
}

export function isSameName(name: string, given: string): boolean {
  return plainName(name) === plainName(given);
}

function namedColumn(columns: Column[], given: string): Column | undefined {
  return (
    columns.find(({ name }) => name === given) ??
    columns.find(({ name }) => isSameName(name, given)) ??
    columns[Number(given) - 1]
  );
}

function usualColumn(
  field: Field,
  columns: Column[],
  sample: Cell[][],
  file: string,
  options: ReadOptions,
): Column | undefined {
  // With --user, a column such as exiftool's Artist is only a credit.
  const worstRank = field === 'user' && options.user ? 0 : Number.MAX_VALUE;
  const fitting = columns
    .filter(({ name }) => rankOf(name, field) <= worstRank)
    .sort((first, second) => rankOf(first.name, field) - rankOf(second.name, field));
  if (fitting.length < 2) return fitting[0];

  const [best = fitting[0], ...others] = fitting.filter((column) =>
    sample.some((cells) => cells[column.index]?.length),
  );
  if (!FIELDS_TO_ASK_ABOUT.includes(field)) return best;
  const values = valuesOf(best, sample);
  // A date and its time of day in two columns do not conflict.
  if (field === 'taken' && /^\d\d?:\d\d(?!.*\d{4})/.test(values.find(Boolean) ?? ''))
    return others[0] ?? best;
  const conflicting = others.find((other) => {
    const otherValues = valuesOf(other, sample);
    if (otherValues.every((value, row) => value === values[row])) return false;
    if (rankOf(other.name, field) === rankOf(best.name, field)) return true;
    return field === 'user' && isUnique(values) && !isUnique(otherValues.filter(Boolean));
  });
  if (!conflicting) return best;
  const [first, second] = [best, conflicting].map(
    ({ name, index }) => `--column ${field}=${best.name === conflicting.name ? index + 1 : name}`,
  );
  throw fileError(
    file,
    'AMBIGUOUS_COLUMN',
    `has two columns that fit "${field}"; choose with ${first} or ${second}`,
  );
}

function isUnique(values: string[]): boolean {
  return new Set(values).size === values.length;
}

/** Flickr's levels end at 16 and lie mostly near it, while a phone's good fixes are a few metres. */
function isFlickrAccuracy({ accuracy, user }: Mapping, sample: Cell[][]): boolean {
  const levels = valuesOf(accuracy, sample).map(Number).filter(Boolean);
  if (levels.some((level) => !Number.isInteger(level) || level > 16)) return false;
  return (
    levels.includes(16) ||
    2 * levels.filter((level) => level > 10).length >= levels.length ||
    valuesOf(user, sample).some((id) => /^\d+@N\d+$/.test(id))
  );
}

function listed(names: string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => `"${name.slice(0, 40)}"`);
  return shown.join(', ') + (names.length > NAMES_SHOWN ? ' and more' : '');
}
