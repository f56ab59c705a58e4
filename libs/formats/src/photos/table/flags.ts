// Columns that say yes or no about a photo. A table may have several of each kind, and all count.
import type { Cell } from '../../tables/table.ts';
import { cellText, type Column } from './column.ts';
import type { Field } from './usual-names.ts';

// A spreadsheet writes TRUE and FALSE in its user's language, and a data frame writes 1 as 1.0.
const YES =
  /^(?:-?[1-9](?:[.,]0+)?|true|t|yes|y|x|ja|oui|s[iíì]|sim|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i;
const NO = /^(?:0(?:[.,]0+)?|false|f|no|n|nein|non|falsch|faux|falso|onwaar)$/i;
/** As in `deleted_at`. Some programs write the year 1 or 1970 for never. */
const YES_OR_TIME = new RegExp(String.raw`${YES.source}|\b20\d\d\b|^1\d{9}|^\d\d?[/.]\d\d?[/.]\d`, 'i');

export const WITHDRAWALS = ['DELETED', 'PRIVATE', 'HIDDEN'] as const;
export type Meaning = (typeof WITHDRAWALS)[number] | 'VIDEO' | 'NO_LOCATION' | 'COARSE' | 'TIME_UNKNOWN';

export interface Flag extends Column {
  field: Field;
  meaning: Meaning;
  values: RegExp;
}

/** The first rule that a row meets decides. */
export const FLAG_RULES: [field: Field, meaning: Meaning, values: RegExp][] = [
  ['media', 'VIDEO', /^(?:video|movie)/i],
  ['video', 'VIDEO', YES],
  ['deleted', 'DELETED', YES_OR_TIME],
  ['private', 'PRIVATE', YES],
  ['hidden', 'HIDDEN', YES_OR_TIME],
  ['public', 'PRIVATE', NO],
  ...(['public', 'status'] as const).flatMap((field): [Field, Meaning, RegExp][] => [
    [field, 'DELETED', /^(?:trash|delet|remov)/i],
    [field, 'PRIVATE', /privat|friend|family|^locked|^only.?me/i],
    [field, 'HIDDEN', /^(?:hidden|archiv)/i],
  ]),
  ['gps-status', 'NO_LOCATION', /^v$|void/i],
  ['coarse', 'COARSE', new RegExp(`${YES.source}|^obscured|^private`, 'i')],
  ['taken-unknown', 'TIME_UNKNOWN', YES],
  ['taken-granularity', 'TIME_UNKNOWN', /^[1-9]/],
];

export function isBoolean(text: string): boolean {
  return /^\D/.test(text) && (YES.test(text) || NO.test(text));
}

/** Gives the first of these meanings that a row's flags have. */
export function flagTest(flags: Flag[], meanings: Meaning[]): (cells: Cell[]) => Meaning | undefined {
  const relevant = flags.filter(({ meaning }) => meanings.includes(meaning));
  if (relevant.length === 0) return () => undefined;
  return (cells) => relevant.find((flag) => flag.values.test(cellText(cells, flag)))?.meaning;
}
