import { declaredCrs } from '../crs.ts';
import { fileError } from '../file-error.ts';
import { lookAhead, totalOf } from '../look-ahead.ts';
import { refuseBinary } from './binary.ts';
import { decodeText } from './decode.ts';
import { type JsonItem, jsonItems, type JsonObject, type JsonOptions } from './json-items.ts';
import { LINE_END, type Lines, splitLines } from './lines.ts';
import { trailingMembers } from './trailing-members.ts';

const HEAD_LENGTH = 64 * 1024;
const JSON_START = /^(?:jsonFlickrApi\()?(?:\{\s*(?:["}]|$)|\[\s*(?:[[{\]]|$))/;

export interface TextOptions extends JsonOptions {
  /** A WHATWG label. UTF-8 by default. */
  encoding?: string;
}

export type Text = { head: string[] } & (
  | { lines: AsyncIterable<Lines> }
  // The envelope, the object around the records, gains its members as they are read.
  | { items: AsyncIterable<JsonItem[]>; envelope: JsonObject }
);

/** Tells JSON from other text by its content, since a pipe has no name and a dump no extension. */
export async function openText(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  file: string,
  options: TextOptions,
): Promise<Text> {
  const [chunks, text] = await lookAhead(
    decodeText(bytes, file, options.encoding, refuseBinary),
    totalOf(HEAD_LENGTH, ({ length }) => length),
  );
  // Without blank lines, comments, Markdown's fences and the record separators of RFC 7464.
  const head = chunks
    .join('')
    .replaceAll('\x1e', '')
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
  if (!isJsonLines && !JSON_START.test(first)) return { head, lines: splitLines(text, file) };
  const envelope: JsonObject = {};
  const onEnvelope = (members: JsonObject): void => {
    Object.assign(envelope, members);
    options.onEnvelope?.(members);
  };
  // A coordinate system may be declared after the features, but is needed for the first of them.
  async function* items(): AsyncGenerator<JsonItem[]> {
    let hasLookedAhead = false;
    for await (const chunk of jsonItems(text, file, isJsonLines, { ...options, onEnvelope })) {
      if (!hasLookedAhead && 'features' in envelope && !declaredCrs(envelope)) {
        hasLookedAhead = true;
        onEnvelope(await trailingMembers(file, options.encoding));
      }
      yield chunk;
    }
  }
  return { head, envelope, items: items() };
}
