import { fileError } from '../../file-error.ts';
import type { Cell } from '../../tables/table.ts';
import { parseDegrees } from '../../values/degrees.ts';
import { parseHeading } from '../../values/heading.ts';
import { geometryPosition, splitPosition } from '../../values/position.ts';
import type { ReadOptions } from '../record.ts';
import { APP_LAYOUTS, type AppLayout } from './app-layouts.ts';
import { type Column, listed, shareOf, valuesOf } from './column.ts';
import { type Flag, FLAG_RULES, isBoolean } from './flags.ts';
import { timeColumnsOf, timeOfDayColumn } from './infer-time.ts';
import { type Field, FIELDS, isSameName, plainName, rankOf } from './usual-names.ts';

export type FieldColumns = Partial<Record<Field, Column>>;

export interface Mapping {
  fields: FieldColumns;
  flags: Flag[];
  layout?: AppLayout;
  /** What the user should know of a choice that was made from the values. */
  remark?: string;
}

/** A wrong guess at one of these would spoil the model, so the user is asked. */
const FIELDS_TO_ASK_ABOUT: Field[] = ['id', 'user', 'latitude', 'longitude', 'taken'];
const NAMES_SHOWN = 20;

/** Chooses each field's column: the one that the user named, else by the app's layout, the usual names, or values. */
export function mapColumns(names: string[], sample: Cell[][], file: string, options: ReadOptions): Mapping {
  const mapper = new ColumnMapper(names, sample, file, options);
  const mapping: Mapping = { fields: mapper.fields(), flags: mapper.flags(), layout: mapper.layout };
  if (names.length > 0) requireColumns(mapping.fields, names, file, options);
  // Only now, so that a file without coordinates is told so, not asked about its other columns.
  if (mapper.question) throw mapper.question;
  mapping.remark = mapper.inferTime(mapping);
  return mapping;
}

export function unreadColumns(names: string[], { fields, flags }: Mapping): Column[] {
  const read = new Set([...Object.values(fields), ...flags].map(({ index }) => index));
  return names.map((name, index) => ({ name, index })).filter(({ index }) => !read.has(index));
}

class ColumnMapper {
  readonly layout: AppLayout | undefined;
  /** The first field that two columns fit. */
  question: Error | undefined;
  readonly #columns: Column[];

  constructor(
    private readonly names: string[],
    private readonly sample: Cell[][],
    private readonly file: string,
    private readonly options: ReadOptions,
  ) {
    this.#columns = names.map((name, index) => ({ name, index }));
    this.layout = APP_LAYOUTS.find(({ knownBy }) => knownBy.every((name) => this.#named(name)));
  }

  fields(): FieldColumns {
    const fields: FieldColumns = {};
    for (const field of FIELDS.filter((name) => !FLAG_RULES.some(([flag]) => flag === name))) {
      const column = this.#best(field, this.#candidates(field));
      if (column) fields[field] = column;
    }
    if (fields.time === fields.taken) delete fields.time;
    if (fields.id === fields.user && !this.#isChosen('id')) delete fields.id;
    if (fields.position && this.#isChosen('position')) delete fields.latitude;
    if (fields.latitude && fields.longitude) delete fields.position;
    else {
      const isGeometry = (column: Column): boolean =>
        shareOf(column, this.sample, (value) => !!geometryPosition(value)) > 0.5;
      const position = fields.position ?? this.#columns.find(isGeometry);
      if (position) {
        fields.position = position;
        delete fields.latitude;
        delete fields.longitude;
      }
    }
    // Elsewhere than on Flickr, an accuracy is in metres.
    if (fields.accuracy && !this.#isChosen('accuracy') && !isFlickrAccuracy(fields, this.sample)) {
      if (!this.#isChosen('accuracy-meters')) fields['accuracy-meters'] ??= fields.accuracy;
      delete fields.accuracy;
    }
    return fields;
  }

  flags(): Flag[] {
    return FLAG_RULES.flatMap(([field, meaning, values]) => [
      ...this.#candidates(field).map((column) => ({ ...column, field, meaning, values })),
      ...(this.layout?.flags ?? []).flatMap(([ownField, name, ownValues]) => {
        const column = ownField === field && !this.#isChosen(field) && this.#named(name);
        return column ? [{ ...column, field, meaning, values: ownValues }] : [];
      }),
    ]);
  }

  /** Adds a capture time, or its time of day, that only the values show. Returns a remark on what it did. */
  inferTime(mapping: Mapping): string | undefined {
    const { fields } = mapping;
    const unread = (): Column[] => unreadColumns(this.names, mapping);
    const inferred: string[] = [];
    const hasValues = (column?: Column): boolean => !!column && shareOf(column, this.sample, () => true) > 0;
    const isClock = (column?: Column): boolean => !!column && shareOf(column, this.sample, isTimeOfDay) > 0.5;
    if (
      !this.#isChosen('taken') &&
      (!hasValues(fields.taken) || isClock(fields.taken)) &&
      !hasValues(fields.digitized)
    ) {
      const { captures, others } = timeColumnsOf(unread(), this.sample);
      if (captures.length > 1) throw this.#ambiguity('taken', captures[0], captures[1]);
      if (captures.length === 0)
        return fields.taken || others.length === 0
          ? undefined
          : `no capture time: ${listed(
              others.map(({ name }) => name),
              NAMES_SHOWN,
            )} may be the time of an upload or an edit; if not, give --column taken=NAME`;
      if (isClock(fields.taken)) fields.time = fields.taken;
      // A column with a usual name counts first where it has values further down.
      fields[fields.taken && fields.taken !== fields.time ? 'digitized' : 'taken'] = captures[0];
      inferred.push(captures[0].name);
    }
    const time =
      fields.taken &&
      !fields.time &&
      !this.#isChosen('time') &&
      timeOfDayColumn(fields.taken, unread(), this.sample);
    if (time) inferred.push((fields.time = time).name);
    if (inferred.length === 0) return undefined;
    return `took ${listed(inferred, NAMES_SHOWN)} as the capture time, by the values; if that is wrong, give --column ${inferred.length > 1 || !time ? 'taken' : 'time'}=`;
  }

  #isChosen(field: Field): boolean {
    return this.options.columns?.[field] !== undefined;
  }

  #named(given: string): Column | undefined {
    return (
      this.#columns.find(({ name }) => name === given) ??
      this.#columns.find(({ name }) => isSameName(name, given))
    );
  }

  /** The columns that may hold a field, the best first. */
  #candidates(field: Field): Column[] {
    const chosen = this.options.columns?.[field];
    const given = chosen ?? this.layout?.columns[field];
    if (given === '') return [];
    const column = given && (this.#named(given) ?? this.#columns[Number(given) - 1]);
    if (column) return [column];
    if (chosen)
      throw fileError(
        this.file,
        'MISSING_COLUMN',
        `has no column "${chosen}"; choose from ${listed(this.names, NAMES_SHOWN)}`,
      );
    // With --user, a column such as exiftool's Artist is only a credit.
    const worstRank = field === 'user' && this.options.user ? 0 : Number.MAX_VALUE;
    return this.#columns
      .filter((usual) => rankOf(usual.name, field) <= worstRank && !contradicts(usual, field, this.sample))
      .sort((first, second) => rankOf(first.name, field) - rankOf(second.name, field));
  }

  #best(field: Field, candidates: Column[]): Column | undefined {
    if (candidates.length < 2) return candidates[0];
    const [best = candidates[0], ...others] = candidates.filter(({ index }) =>
      this.sample.some((cells) => String(cells[index] ?? '') !== ''),
    );
    if (!FIELDS_TO_ASK_ABOUT.includes(field)) return best;
    const values = valuesOf(best, this.sample);
    // A date and its time of day in two columns do not conflict.
    if (field === 'taken' && isTimeOfDay(values.find(Boolean) ?? '')) return others[0] ?? best;
    const conflicting = others.find((other) => {
      const otherValues = valuesOf(other, this.sample);
      if (otherValues.every((value, row) => value === values[row])) return false;
      if (rankOf(other.name, field) === rankOf(best.name, field)) return true;
      return field === 'user' && isUnique(values) && !isUnique(otherValues.filter(Boolean));
    });
    if (conflicting) this.question ??= this.#ambiguity(field, best, conflicting);
    return best;
  }

  #ambiguity(field: Field, one: Column, other: Column): Error {
    const [first, second] = [one, other].map(
      ({ name, index }) => `--column ${field}=${one.name === other.name ? index + 1 : name}`,
    );
    return fileError(
      this.file,
      'AMBIGUOUS_COLUMN',
      `has two columns that fit "${field}"; choose with ${first} or ${second}`,
    );
  }
}

/** Whether its values show that a column with a usual name holds something else. */
function contradicts(column: Column, field: Field, sample: Cell[][]): boolean {
  switch (field) {
    case 'user':
      // Short for "user id" or for "unique id".
      return plainName(column.name) === 'uid' && isUnique(valuesOf(column, sample));
    case 'likes':
      return shareOf(column, sample, isBoolean) > 0.5;
    case 'heading':
      return shareOf(column, sample, (value) => parseHeading(value) !== undefined || value === '-1') < 0.5;
    case 'position':
      return (
        rankOf(column.name, field) > 0 &&
        !(
          shareOf(
            column,
            sample,
            (value) => !Number.isNaN(parseDegrees(splitPosition(value)[1], 'longitude')),
          ) > 0.5
        )
      );
    case 'crs':
      return shareOf(column, sample, (value) => /\d\d/.test(value)) < 0.5;
    default:
      return false;
  }
}

function requireColumns(fields: FieldColumns, names: string[], file: string, { user }: ReadOptions): void {
  const needed: Field[] = [
    ...(fields.position ? [] : (['latitude', 'longitude'] as const)),
    ...(user ? [] : (['user'] as const)),
  ];
  const missing = needed.find((field) => !fields[field]);
  if (!missing) return;
  const remedy = `${missing === 'user' ? 'give --user ID for your own photos, or ' : ''}name one with --column ${missing}=NAME`;
  throw fileError(
    file,
    missing === 'user' ? 'NO_USER' : 'MISSING_COLUMN',
    `has no ${missing} column; ${remedy} (it has ${listed(names, NAMES_SHOWN)})`,
  );
}

function isTimeOfDay(value: string): boolean {
  return /^\d\d?:\d\d(?!.*\d{4})/.test(value);
}

function isUnique(values: string[]): boolean {
  return new Set(values).size === values.length;
}

/** Flickr's levels end at 16 and lie mostly near it, while a phone's good fixes are a few metres. */
function isFlickrAccuracy({ accuracy, user }: FieldColumns, sample: Cell[][]): boolean {
  const levels = valuesOf(accuracy, sample).map(Number).filter(Boolean);
  if (levels.some((level) => !Number.isInteger(level) || level > 16)) return false;
  return (
    levels.includes(16) ||
    2 * levels.filter((level) => level > 10).length >= levels.length ||
    valuesOf(user, sample).some((id) => /^\d+@N\d+$/.test(id))
  );
}
