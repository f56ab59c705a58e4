import type { ForageError } from '@forage/api';
import { fileError } from '../file-error.ts';
import { MAX_RECORD_LENGTH } from '../limits.ts';

export const LINE_END = /\r\n?|\n/;

/** Consecutive lines of a file, without their ends. */
export interface Lines {
  /** The number of the first, from 1. */
  first: number;
  texts: string[];
}

export async function* splitLines(text: AsyncIterable<string>, file: string): AsyncGenerator<Lines> {
  let first = 1;
  let unfinished = '';
  let endedInReturn = false;
  for await (const chunk of text) {
    if (chunk === '') continue;
    const fresh: string = endedInReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
    endedInReturn = fresh.endsWith('\r');
    const texts = fresh.split(fresh.includes('\r') ? LINE_END : '\n');
    texts[0] = unfinished + texts[0];
    const tooLong = texts.findIndex(({ length }) => length > MAX_RECORD_LENGTH);
    if (tooLong >= 0) throw recordTooLong(file, first + tooLong);
    unfinished = texts.pop()!;
    yield { first, texts };
    first += texts.length;
  }
  if (unfinished) yield { first, texts: [unfinished] };
}

export function recordTooLong(file: string, line: number, maxLength = MAX_RECORD_LENGTH): ForageError {
  const limit = maxLength.toLocaleString('en');
  return fileError(
    file,
    'RECORD_TOO_LONG',
    `has a record of over ${limit} characters at line ${line}; shorten or remove it`,
  );
}
