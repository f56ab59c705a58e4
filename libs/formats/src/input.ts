import { createReadStream, readFileSync, statSync } from 'node:fs';

export const STANDARD_INPUT = '-';
/** Each read is a round trip to another thread. */
const READ_BYTES = 256 * 1024;

/** The bytes of a file, a pipe or standard input. */
export function bytesOf(path: string): AsyncIterable<Buffer> | Buffer[] {
  if (path === STANDARD_INPUT) return process.stdin;
  const stats = statSync(path);
  return stats.isFile() && stats.size <= READ_BYTES
    ? [readFileSync(path)]
    : createReadStream(path, { highWaterMark: READ_BYTES });
}
