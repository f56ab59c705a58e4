// unbzip2-stream's own stream inflates a megabyte of input at once, whatever that grows to. This drives its
// decoder a block at a time.
// @ts-expect-error The decoder has no type declarations.
import bitIterator from 'unbzip2-stream/lib/bit_iterator.js';
// @ts-expect-error As above.
import decoder from 'unbzip2-stream/lib/bzip2.js';

const MAX_BLOCK_BYTES = 900_000;
/** A block that does not compress grows a little. */
const MAX_COMPRESSED_BLOCK_BYTES = 1_000_000;

export async function* bunzip2(
  compressed: AsyncIterable<Uint8Array>,
  chunkBytes: number,
): AsyncGenerator<Uint8Array> {
  const queue: Uint8Array[] = [];
  const workspace = new Int32Array(MAX_BLOCK_BYTES);
  let queuedBytes = 0;
  let bits: { bytesRead: number } | undefined;
  /** Null between streams, of which parallel compressors write many. */
  let checksum: number | null = null;

  function nextBlock(): Uint8Array[] {
    bits ??= bitIterator(() => queue.shift()) as { bytesRead: number };
    const chunks: Uint8Array[] = [];
    let chunk = Buffer.allocUnsafe(chunkBytes);
    let filled = 0;
    const write = (byte: number): void => {
      chunk[filled++] = byte;
      if (filled < chunkBytes) return;
      chunks.push(chunk);
      chunk = Buffer.allocUnsafe(chunkBytes);
      filled = 0;
    };
    try {
      if (checksum === null) decoder.header(bits);
      checksum = decoder.decompress(bits, write, workspace, MAX_BLOCK_BYTES, checksum ?? 0);
    } catch (cause) {
      throw Object.assign(new Error('The bzip2 data is damaged.', { cause }), { name: 'Bzip2Error' });
    }
    return [...chunks, chunk.subarray(0, filled)];
  }

  const unreadBytes = (): number => queuedBytes - (bits?.bytesRead ?? 0);
  for await (const chunk of compressed) {
    queue.push(chunk);
    queuedBytes += chunk.length;
    while (unreadBytes() > MAX_COMPRESSED_BLOCK_BYTES) yield* nextBlock();
  }
  while (unreadBytes() > 0 || checksum !== null) yield* nextBlock();
}
