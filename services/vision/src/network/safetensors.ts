import { closeSync, openSync, readSync } from 'node:fs';

export interface Weight {
  shape: number[];
  values: Float32Array | Int32Array | BigInt64Array | Int8Array | Uint8Array;
}

interface HeaderEntry {
  dtype?: string;
  shape: number[];
  data_offsets: [number, number];
}

/**
 * The 32-bit float tensors of a safetensors file whose checksum is known to be right. Each is read when its values are
 * asked for, so that a large model is never in memory twice.
 * @param prefix Only tensors whose names start with it are given, and it is left off their names.
 */
export function readSafetensors(path: string, prefix = ''): Map<string, Weight> {
  const { header, readFloats } = openSafetensors(path);
  const weights = new Map<string, Weight>();
  for (const [name, entry] of Object.entries(header)) {
    if (entry.dtype !== 'F32' || !name.startsWith(prefix)) continue;
    weights.set(name.slice(prefix.length), {
      shape: entry.shape,
      get values() {
        return readFloats(...entry.data_offsets);
      },
    });
  }
  return weights;
}

/** Some rows of a matrix that is too large to hold in memory. */
export function readRows(path: string, name: string, rows: number[]): Float32Array[] {
  const { header, readFloats } = openSafetensors(path);
  const { shape, data_offsets: offsets } = header[name];
  const startOf = (row: number): number => offsets[0] + row * shape[1] * Float32Array.BYTES_PER_ELEMENT;
  return rows.map((row) => readFloats(startOf(row), startOf(row + 1)));
}

function openSafetensors(path: string): {
  header: Record<string, HeaderEntry>;
  readFloats: (startByte: number, endByte: number) => Float32Array;
} {
  const dataStart = 8 + new DataView(readRange(path, 0, 8)).getUint32(0, true);
  return {
    header: JSON.parse(Buffer.from(readRange(path, 8, dataStart)).toString()) as Record<string, HeaderEntry>,
    readFloats: (start, end) => new Float32Array(readRange(path, dataStart + start, dataStart + end)),
  };
}

function readRange(path: string, start: number, end: number): ArrayBuffer {
  const bytes = new Uint8Array(end - start);
  const file = openSync(path, 'r');
  try {
    readSync(file, bytes, { position: start });
  } finally {
    closeSync(file);
  }
  return bytes.buffer;
}
