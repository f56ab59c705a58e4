import { statSync } from 'node:fs';
import { bytesOf } from '../input.ts';
import { decompressed } from './decode.ts';
import { type JsonObject, parseRecord } from './json-items.ts';

const TAIL_BYTES = 16 * 1024;

/** The members that follow the list of records in a JSON file. None for a pipe, which cannot be read twice. */
export async function trailingMembers(path: string, encoding?: string): Promise<JsonObject> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return {};
  let tail = Buffer.alloc(0);
  try {
    for await (const block of await decompressed(bytesOf(path)))
      tail = Buffer.concat([tail, block.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
  } catch {
    // The reader of the records reports the damage.
    return {};
  }
  const text = new TextDecoder(encoding).decode(tail);
  for (const { index } of text.matchAll(/\]\s*,\s*"/g)) {
    const members = parseRecord(`{"":[${text.slice(index)}`);
    if (members) return members;
  }
  return {};
}
