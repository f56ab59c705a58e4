import { fileError } from '../file-error.ts';

const SAMPLE_BYTES = 4096;
/** Random bytes have three times as many. */
const MAX_CONTROL_SHARE = 0.03;

/** Refuses a file whose start is text in no encoding, and says what it is. */
export async function refuseBinary(start: Uint8Array, file: string): Promise<void> {
  if (!isBinary(Buffer.from(start.buffer, start.byteOffset, Math.min(start.length, SAMPLE_BYTES)))) return;
  const { fileTypeFromBuffer } = await import('file-type');
  const kind = await fileTypeFromBuffer(start).catch(() => undefined);
  const problem = `is a binary file${kind ? ` (${kind.ext})` : ''} that cannot be read here; unpack it, or export it as CSV or JSON`;
  throw fileError(file, 'UNKNOWN_FORMAT', problem);
}

function isBinary(sample: Buffer): boolean {
  const text = sample.toString('latin1');
  // UTF-16 and UTF-32 are full of such bytes.
  if (/^(?:\xff\xfe|\xfe\xff)/.test(text)) return false;
  // oxlint-disable-next-line no-control-regex
  const controls = text.match(/[\x01-\x08\x0e-\x19]|\0\0/g) ?? [];
  return text.startsWith('%PDF-') || controls.length > MAX_CONTROL_SHARE * text.length;
}
