import { open } from 'node:fs/promises';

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
 * The 32-bit float tensors of a safetensors file whose checksum is known to be right.
 * @param prefix Only tensors whose names start with it are read, and it is left off their names.
 * @param skipped The full name of a tensor not to read.
 */
export async function readSafetensors(path: string, prefix = '', skipped = ''): Promise<Map<string, Weight>> {
  return withSafetensors(path, async (header, read) => {
    const weights = new Map<string, Weight>();
    for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(header)) {
      if (dtype !== 'F32' || !name.startsWith(prefix) || name === skipped) continue;
      weights.set(name.slice(prefix.length), { shape, values: await read(...offsets) });
    }
    return weights;
  });
}

/** Some rows of a matrix that is too large to hold in memory. */
export function readRows(path: string, name: string, rows: number[]): Promise<Float32Array[]> {
  return withSafetensors(path, (header, read) => {
    const { shape, data_offsets: offsets } = header[name];
    const startOf = (row: number): number => offsets[0] + row * shape[1] * Float32Array.BYTES_PER_ELEMENT;
    return Promise.all(rows.map((row) => read(startOf(row), startOf(row + 1))));
  });
}

async function withSafetensors<Result>(
  path: string,
  use: (
    header: Record<string, HeaderEntry>,
    readFloats: (startByte: number, endByte: number) => Promise<Float32Array>,
  ) => Promise<Result>,
): Promise<Result> {
  const file = await open(path);
  const read = async (start: number, end: number): Promise<ArrayBuffer> =>
    (await file.read(new Uint8Array(end - start), { position: start })).buffer.buffer;
  try {
    const dataStart = 8 + new DataView(await read(0, 8)).getUint32(0, true);
    return await use(
      JSON.parse(Buffer.from(await read(8, dataStart)).toString()) as Record<string, HeaderEntry>,
      async (start, end) => new Float32Array(await read(dataStart + start, dataStart + end)),
    );
  } finally {
    await file.close();
  }
}
