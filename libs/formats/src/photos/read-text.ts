import { lookAhead, totalOf } from './look-ahead.ts';
import { type AutotagRecord, fileError, type PhotoRecord, type ReadOptions } from './record.ts';
import { readDelimited } from './sources/delimited.ts';
import { readJson } from './sources/json.ts';
import { isAutotags, readAutotags, readYfcc, yfccWidth } from './sources/yfcc.ts';
import { decodeText } from './text/decode.ts';
import { jsonItems } from './text/json-items.ts';
import { LINE_END, splitLines } from './text/lines.ts';

const HEAD_LENGTH = 64 * 1024;
const JSON_START = /^(?:jsonFlickrApi\()?(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]]|$))/;

export type TextSource =
  | { photos: AsyncIterable<PhotoRecord[]> }
  | { autotags: AsyncIterable<AutotagRecord[]> };

/** Tells a file's format from its content, since a pipe has no name and a dump no extension. */
export async function openText(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  options: ReadOptions,
): Promise<TextSource> {
  const [chunks, text] = await lookAhead(
    decodeText(bytes, file, options.encoding),
    totalOf(HEAD_LENGTH, ({ length }) => length),
  );
  // Without blank lines, comments and Markdown's fences.
  const head = chunks
    .join('')
    .split(LINE_END, 100)
    .filter((line) => !/^\s*(?:$|\/\/|```)/.test(line));
  if (head.length === 0) throw fileError(file, 'EMPTY_FILE', 'is empty; export it again');
  const first = head[0].trim();
  if (first.startsWith('<'))
    throw fileError(file, 'UNKNOWN_FORMAT', 'is XML or HTML; save it as JSON or CSV');
  if (first.split('\0').length - 1 > first.length / 3)
    throw fileError(file, 'NOT_TEXT', 'is not UTF-8 text; if it is UTF-16, give --encoding utf-16le');

  const isJsonLines =
    !/[[,:]$/.test(first) &&
    head.slice(1, 4).some((line) => /^\{.*\}\s*$/.test(line)) &&
    !/^[[{]$|^\[/.test(first);
  if (isJsonLines || JSON_START.test(first) || first.startsWith('[['))
    return { photos: readJson(jsonItems(text, file, isJsonLines), file, options) };
  const lines = splitLines(text, file);
  const width = yfccWidth(head);
  if (width) return { photos: readYfcc(lines, width, file, options) };
  return isAutotags(head)
    ? { autotags: readAutotags(lines, file, options) }
    : { photos: readDelimited(lines, file, options) };
}
