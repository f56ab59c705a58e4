import { fileError } from '../file-error.ts';
// Finds the records in JSON of any size, and hands each to JSON.parse. So each knows its line, and a bad one
// costs only itself.
import { MAX_JSON_DEPTH, MAX_RECORD_LENGTH } from '../limits.ts';
import { recordTooLong } from './lines.ts';

export type JsonObject = Record<string, unknown>;

export interface JsonItem {
  line: number;
  length: number;
  /** Unset when the record is malformed. */
  value?: JsonObject;
}

export interface JsonOptions {
  /** In characters. */
  maxRecordLength?: number;
  /** Told the other members of an object that holds the records: those before them, and then those after. */
  onEnvelope?: (members: JsonObject) => void;
}

/** An object with a list under one of these keys is no record, but holds the records. */
const LIST_KEY = /"(?:features|photo)"\s*:\s*$/;
const OUTERMOST_LIST_KEY = /"(?:assets|elements|photos|items|records|results|rows|data)"\s*:\s*$/;
/** Immich's answer to a search. */
const ASSET_LIST_KEY = /"assets"\s*:\s*\{[^[{]*"items"\s*:\s*$/;
const KEY_REACH = 32;
const STRING_OR_ODD_TOKEN =
  /"(?:[^"\\]|\\.)*"|(?<![\d.e+-])-?\d{16,}(?![\d.e])|NaN|-?Infinity|,(?=\s*[\]}])/g;
const [NEWLINE, RETURN, SPACE, QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('\n\r "\\[]{}');

export async function* jsonItems(
  text: AsyncIterable<string>,
  file: string,
  isJsonLines: boolean,
  options: JsonOptions = {},
): AsyncGenerator<JsonItem[]> {
  const finder = new RecordFinder(file, isJsonLines, options);
  for await (const chunk of text) yield finder.push(chunk);
  yield finder.end();
}

class RecordFinder {
  #line = 1;
  #previous = 0;
  #inString = false;
  #isEscaped = false;
  /** For each open bracket, whether the objects directly inside it are records. */
  #open: boolean[] = [];
  /** The depth at which the current record began, or -1 between records. */
  #recordDepth = -1;
  #recordLine = 0;
  #earlierText = '';
  /** The current record is only what follows the list of records. */
  #isEnvelope = false;
  /** The last line on which JSON Lines had anything outside a record, and on which it had a bracket. */
  #strayLine = 0;
  #bracketLine = 0;

  constructor(
    private readonly file: string,
    private readonly isJsonLines: boolean,
    private readonly options: JsonOptions,
  ) {}

  push(chunk: string): JsonItem[] {
    const items: JsonItem[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === NEWLINE || code === RETURN) {
        const previous = at > 0 ? chunk.charCodeAt(at - 1) : this.#previous;
        if (code === RETURN || previous !== RETURN) this.#endLine(items);
      } else if (this.#inString) {
        if (this.#isEscaped) this.#isEscaped = false;
        else if (code === QUOTE) this.#inString = false;
        else if (code === BACKSLASH) this.#isEscaped = true;
      } else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        if (this.#enter(code, chunk, start, at)) start = at;
      } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
        if (this.#open.pop() && this.#open.length === 1 && !this.#open[0]) {
          [this.#recordDepth, this.#earlierText, this.#isEnvelope] = [0, '{"":[', true];
          start = at;
        } else if (this.#open.length === this.#recordDepth) this.#finish(chunk.slice(start, at + 1), items);
      } else if (code > SPACE) {
        this.#inString = code === QUOTE;
        this.#strayLine = this.#line;
      }
    }
    if (chunk) this.#previous = chunk.charCodeAt(chunk.length - 1);
    this.#earlierText =
      this.#recordDepth >= 0 ? this.#withinLimit(chunk.slice(start)) : chunk.slice(-KEY_REACH);
    return items;
  }

  end(): JsonItem[] {
    const items: JsonItem[] = [];
    this.#endLine(items);
    if (this.#open.length === 0) return items;
    throw fileError(this.file, 'DAMAGED_FILE', 'ends before its JSON does; download or copy it again');
  }

  /** True when a record begins here. */
  #enter(bracket: number, chunk: string, start: number, at: number): boolean {
    const depth = this.#open.length;
    if (depth >= MAX_JSON_DEPTH) {
      const problem = `nests JSON over ${MAX_JSON_DEPTH} levels deep at line ${this.#line}; flatten or remove that record`;
      throw fileError(this.file, 'NESTING_TOO_DEEP', problem);
    }
    this.#bracketLine = this.#line;
    if (bracket === OPEN_LIST) {
      const before =
        at >= KEY_REACH
          ? chunk.slice(at - KEY_REACH, at)
          : this.#earlierText.slice(-KEY_REACH) + chunk.slice(0, at);
      const holdsRecords =
        depth === 0 ||
        LIST_KEY.test(before) ||
        (depth === 1 && OUTERMOST_LIST_KEY.test(before)) ||
        (depth === 2 &&
          this.#recordDepth === 0 &&
          before.includes('"items"') &&
          ASSET_LIST_KEY.test(this.#earlierText + chunk.slice(start, at)));
      if (holdsRecords && depth === 1 && this.#recordDepth === 0)
        this.options.onEnvelope?.(parseRecord(`${this.#earlierText}${chunk.slice(start, at)}[]}`) ?? {});
      if (holdsRecords) this.#recordDepth = -1;
      this.#open.push(holdsRecords);
      return false;
    }
    const isRecord = this.#recordDepth < 0 && (depth === 0 || this.#open[depth - 1]);
    if (isRecord)
      [this.#recordDepth, this.#recordLine, this.#earlierText, this.#isEnvelope] = [
        depth,
        this.#line,
        '',
        false,
      ];
    this.#open.push(false);
    return isRecord;
  }

  #finish(tail: string, items: JsonItem[]): void {
    const text = this.#withinLimit(tail);
    this.#recordDepth = -1;
    const value = parseRecord(text);
    if (this.#isEnvelope) this.options.onEnvelope?.(value ?? {});
    else items.push({ line: this.#recordLine, length: text.length, value });
  }

  #withinLimit(tail: string): string {
    const { maxRecordLength = MAX_RECORD_LENGTH } = this.options;
    if (this.#earlierText.length + tail.length > maxRecordLength)
      throw recordTooLong(this.file, this.#recordLine, maxRecordLength);
    return this.#earlierText + tail;
  }

  #endLine(items: JsonItem[]): void {
    if (this.isJsonLines) {
      const isStray = this.#strayLine === this.#line && this.#bracketLine !== this.#line;
      if (isStray || this.#open.length > 0) items.push({ line: this.#line, length: 0 });
      this.#open.length = 0;
      this.#recordDepth = -1;
      this.#inString = this.#isEscaped = false;
    }
    this.#line++;
  }
}

/** Keeps long ids exact, and allows Python's NaN and a comma after the last item. */
export function parseRecord(text: string): JsonObject | undefined {
  const repaired = (): string =>
    text.replace(STRING_OR_ODD_TOKEN, (token) =>
      token[0] === '"' ? token : token === ',' ? '' : `"${token}"`,
    );
  return (/:\s*\d{16}/.test(text) ? undefined : parsed(text)) ?? parsed(repaired());
}

function parsed(text: string): JsonObject | undefined {
  try {
    return objectOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function objectOf(value: unknown): JsonObject | undefined {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as JsonObject)
    : undefined;
}

/** A string, number or boolean as text. Anything else is empty. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  return typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean'
    ? String(value)
    : '';
}
