import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { fileError } from '../file-error.ts';
import { lookAhead, totalOf } from '../look-ahead.ts';
import { bunzip2 } from './bzip2.ts';

/** Small enough that a chunk's text and rows are collected young. */
const CHUNK_BYTES = 32 * 1024;
const INFLATED_BYTES = 256 * 1024;

/** The text of a file, which may be compressed. */
export async function* decodeText(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  file: string,
  encoding?: string,
  checkStart?: (start: Uint8Array, file: string) => Promise<void>,
): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: !encoding });
  try {
    let isFirst = true;
    for await (const block of await decompressed(bytes)) {
      if (isFirst) await checkStart?.(block, file);
      isFirst = false;
      for (let start = 0; start < block.length; start += CHUNK_BYTES) {
        // Lets requests, replies and Ctrl-C through.
        await setImmediate();
        yield decoder.decode(block.subarray(start, start + CHUNK_BYTES), { stream: true });
      }
    }
    yield decoder.decode();
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      const problem =
        'is not UTF-8 text; name its encoding with --encoding, such as windows-1252 or utf-16le';
      throw fileError(file, 'NOT_TEXT', problem);
    }
    if (code?.startsWith('Z_') || name === 'Bzip2Error')
      throw fileError(file, 'DAMAGED_FILE', 'is damaged or cut short; download or copy it again');
    throw error;
  }
}

export async function decompressed(
  given: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<AsyncIterable<Uint8Array>> {
  const [head, bytes] = await lookAhead(
    given,
    totalOf(4, ({ length }) => length),
  );
  const magic = Buffer.concat(head, 4).toString('hex');
  if (magic.startsWith('1f8b')) return pipeline(bytes, createGunzip({ chunkSize: INFLATED_BYTES }), () => {});
  return /^425a683[1-9]/.test(magic) ? bunzip2(bytes) : bytes;
}
