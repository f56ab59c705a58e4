import { fileError } from '../file-error.ts';
import { bytesOf } from '../input.ts';
import type { JsonItem } from './json-items.ts';
import { openText, type TextOptions } from './open-text.ts';

export { fileError, openText };
export { decodeText, decompressed } from './decode.ts';
export { type JsonItem, type JsonObject, objectOf, textOf } from './json-items.ts';

/** The records of a JSON, JSON Lines or GeoJSON file of any size, in chunks. It may be compressed. */
export async function* readJsonRecords(path: string, options: TextOptions = {}): AsyncGenerator<JsonItem[]> {
  const text = await openText(bytesOf(path), path, options);
  if (!('items' in text)) throw fileError(path, 'UNKNOWN_FORMAT', 'is not JSON; export it again');
  yield* text.items;
}
