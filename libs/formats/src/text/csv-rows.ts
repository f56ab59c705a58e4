import Papa from 'papaparse';
import { MAX_LINES_IN_ROW, MAX_RECORD_LENGTH } from '../limits.ts';
import type { Row } from '../tables/table.ts';

export interface CsvRow extends Row {
  cells?: string[];
}

/** Parses one row at a time, so that each knows its line and a stray quote costs only its own row. */
export class CsvRows {
  readonly #spaceBeforeQuote: RegExp;
  /** The lines of a row whose quoted cell is still open. */
  #open: string[] = [];
  #openLine = 0;
  #openLength = 0;

  constructor(
    private readonly delimiter: string,
    private readonly width = Infinity,
  ) {
    this.#spaceBeforeQuote = new RegExp(`(^|[${delimiter}]) +"(?!"[^${delimiter}])`, 'g');
  }

  /** The rows that these lines complete. */
  read(texts: string[], firstLine: number): CsvRow[] {
    const rows: CsvRow[] = [];
    // Usually each line is a row, and one call of the parser reads them all.
    const isBatch =
      this.#open.length === 0 &&
      texts.some((text) => text.includes('"')) &&
      !texts.some((text) => text[0] === ' ');
    const parsed = isBatch ? this.#parseQuoted(texts.join('\n')) : undefined;
    const cells =
      parsed?.errors.length === 0 && parsed.data.length === texts.length ? parsed.data : undefined;
    for (const [index, text] of texts.entries()) {
      if (cells) this.#emit(text, firstLine + index, cells[index], rows);
      else this.#push(text, firstLine + index, rows);
    }
    return rows;
  }

  end(): CsvRow[] {
    const rows: CsvRow[] = [];
    while (this.#open.length > 0) this.#reparseAsLines(rows);
    return rows;
  }

  #push(text: string, line: number, rows: CsvRow[]): void {
    if (this.#open.length > 0) return this.#continue(text, rows);
    const cells = this.#parse(text);
    if (cells !== 'open') return this.#emit(text, line, cells, rows);
    [this.#open, this.#openLine, this.#openLength] = [[text], line, text.length];
  }

  #continue(text: string, rows: CsvRow[]): void {
    this.#open.push(text);
    this.#openLength += text.length;
    if (this.#open.length > MAX_LINES_IN_ROW || this.#openLength > MAX_RECORD_LENGTH)
      return this.#reparseAsLines(rows);
    const hasUnpairedQuote = text.split('"').length % 2 === 0;
    if (!hasUnpairedQuote) return;
    const cells = this.#parse(this.#open.join('\n'));
    if (!Array.isArray(cells) || !this.#fits(cells)) return this.#reparseAsLines(rows);
    rows.push({ line: this.#openLine, length: this.#openLength, cells });
    this.#open = [];
  }

  /** The quote opened no cell after all, so the lines after it are rows of their own. */
  #reparseAsLines(rows: CsvRow[]): void {
    const [text, ...others] = this.#open;
    const line = this.#openLine;
    this.#open = [];
    this.#emit(text, line, 'invalid', rows);
    others.forEach((other, index) => this.#push(other, line + 1 + index, rows));
  }

  #emit(text: string, line: number, parsed: string[] | 'invalid', rows: CsvRow[]): void {
    // Many programs write quotes as they are, and no quoting.
    const cells = parsed === 'invalid' ? text.split(this.delimiter) : parsed;
    if (cells.every(isEmpty)) return;
    const isValid = parsed === 'invalid' ? cells.length === this.width : this.#fits(cells);
    rows.push({ line, length: text.length, cells: isValid ? cells : undefined });
  }

  #fits(cells: string[]): boolean {
    return cells.length <= this.width || cells.slice(this.width).every(isEmpty);
  }

  #parse(text: string): string[] | 'open' | 'invalid' {
    if (!text.includes('"')) return text.split(this.delimiter);
    const { data, errors } = this.#parseQuoted(text);
    if (errors.length === 0) return data.length === 1 ? data[0] : 'invalid';
    return errors[0].code === 'MissingQuotes' ? 'open' : 'invalid';
  }

  #parseQuoted(text: string): Papa.ParseResult<string[]> {
    const tidied = text.includes(' "') ? text.replace(this.#spaceBeforeQuote, '$1"') : text;
    return Papa.parse(tidied.replace(/" +$/, '"'), { delimiter: this.delimiter, newline: '\n' });
  }
}

function isEmpty(cell: string): boolean {
  return cell.trim() === '';
}
