import type { Cell } from '../../tables/table.ts';
import { isBlank } from '../../values/numbers.ts';

const NAME_LENGTH_SHOWN = 40;
/** How databases and data frames print a missing value. Stricter than `isBlank`, since "Nan" is also a name. */
const MISSING = new Set(['NULL', 'null', String.raw`\N`, 'NaN', 'NA', '#N/A', 'None']);

export interface Column {
  name: string;
  /** Its position in a row, from 0. */
  index: number;
}

export function cellText(cells: Cell[], column: Column | undefined): string {
  const cell = column && cells[column.index];
  if (typeof cell === 'number') return Number.isNaN(cell) ? '' : String(cell);
  if (!cell || typeof cell !== 'string') return '';
  const text = cell.trim();
  return text.length <= 'NULL'.length && MISSING.has(text) ? '' : text;
}

export function valuesOf(column: Column | undefined, sample: Cell[][]): string[] {
  return column ? sample.map((cells) => cellText(cells, column)) : [];
}

/** The share that passes a test, among some of a column's values that are not blank. NaN when it has none. */
export function shareOf(column: Column, sample: Cell[][], test: (value: string) => boolean): number {
  const values: string[] = [];
  for (let row = 0; row < sample.length && values.length < 200; row++) {
    const value = cellText(sample[row], column);
    if (!isBlank(value)) values.push(value);
  }
  return values.filter(test).length / values.length;
}

export function listed(names: string[], most: number): string {
  const shown = names.slice(0, most).map((name) => `"${name.slice(0, NAME_LENGTH_SHOWN)}"`);
  return shown.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
