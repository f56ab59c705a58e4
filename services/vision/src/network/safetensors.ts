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
 */
export async function readSafetensors(path: string, prefix = ''): Promise<Map<string, Weight>> {
  const file = await open(path);
  const read = async (start: number, end: number): Promise<ArrayBuffer> =>
    (await file.read(new Uint8Array(end - start), { position: start })).buffer.buffer;
  try {
    const dataStart = 8 + new DataView(await read(0, 8)).getUint32(0, true);
    const header = JSON.parse(Buffer.from(await read(8, dataStart)).toString()) as Record<
      string,
      HeaderEntry
    >;
    const weights = new Map<string, Weight>();
    for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(header)) {
      if (dtype !== 'F32' || !name.startsWith(prefix)) continue;
      const values = new Float32Array(await read(dataStart + offsets[0], dataStart + offsets[1]));
      weights.set(name.slice(prefix.length), { shape, values });
    }
    return weights;
  } finally {
    await file.close();
  }
}
