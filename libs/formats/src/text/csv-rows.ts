import Papa from 'papaparse';
import { MAX_LINES_IN_ROW, MAX_RECORD_LENGTH } from '../limits.ts';

export interface CsvRow {
  line: number;
  length: number;
  /** Unset when the row is malformed. */
  cells?: string[];
}

/** Parses one row at a time, so that each knows its line and a stray quote costs only its own row. */
export class CsvRows {
  readonly #parser: Papa.Parser;
  readonly #spaceBeforeQuote: RegExp;
  /** The lines of a row whose quoted cell is still open. */
  #open: string[] = [];
  #openLine = 0;
  #openLength = 0;

  constructor(
    private readonly delimiter: string,
    private readonly width = Infinity,
  ) {
    this.#parser = new Papa.Parser({ delimiter, newline: '\n' });
    this.#spaceBeforeQuote = new RegExp(`(^|[${delimiter}]) +"(?!"[^${delimiter}])`, 'g');
  }

  /** Adds to `rows` those that this line completes. */
  push(text: string, line: number, rows: CsvRow[]): void {
    if (this.#open.length > 0) return this.#continue(text, rows);
    const cells = this.#parse(text);
    if (cells !== 'open') return this.#emit(text, line, cells, rows);
    [this.#open, this.#openLine, this.#openLength] = [[text], line, text.length];
  }

  end(rows: CsvRow[]): void {
    while (this.#open.length > 0) this.#abandon(rows);
  }

  #continue(text: string, rows: CsvRow[]): void {
    this.#open.push(text);
    this.#openLength += text.length;
    if (this.#open.length > MAX_LINES_IN_ROW || this.#openLength > MAX_RECORD_LENGTH)
      return this.#abandon(rows);
    const hasUnpairedQuote = text.split('"').length % 2 === 0;
    if (!hasUnpairedQuote) return;
    const cells = this.#parse(this.#open.join('\n'));
    if (!Array.isArray(cells) || !this.#fits(cells)) return this.#abandon(rows);
    rows.push({ line: this.#openLine, length: this.#openLength, cells });
    this.#open = [];
  }

  /** The quote opened no cell after all, so the lines after it are rows of their own. */
  #abandon(rows: CsvRow[]): void {
    const [text, ...others] = this.#open;
    const line = this.#openLine;
    this.#open = [];
    this.#emit(text, line, 'invalid', rows);
    others.forEach((other, index) => this.push(other, line + 1 + index, rows));
  }

  #emit(text: string, line: number, parsed: string[] | 'invalid', rows: CsvRow[]): void {
    // Many programs write quotes as they are, and no quoting.
    const cells = parsed === 'invalid' ? text.split(this.delimiter) : parsed;
    if (cells.every(isEmpty)) return;
    const isSound = parsed === 'invalid' ? cells.length === this.width : this.#fits(cells);
    rows.push({ line, length: text.length, cells: isSound ? cells : undefined });
  }

  #fits(cells: string[]): boolean {
    return cells.length <= this.width || cells.slice(this.width).every(isEmpty);
  }

  #parse(text: string): string[] | 'open' | 'invalid' {
    if (!text.includes('"')) return text.split(this.delimiter);
    const tidied = text.includes(' "') ? text.replace(this.#spaceBeforeQuote, '$1"') : text;
    const { data, errors } = this.#parser.parse(tidied.replace(/" +$/, '"'), 0, false) as Papa.ParseResult<
      string[]
    >;
    if (errors.length === 0) return data.length === 1 ? data[0] : 'invalid';
    return errors[0].code === 'MissingQuotes' ? 'open' : 'invalid';
  }
}

function isEmpty(cell: string): boolean {
  return cell.trim() === '';
}
