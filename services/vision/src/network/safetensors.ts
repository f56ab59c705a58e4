export interface Weight {
  shape: number[];
  /** Little-endian floats, as ONNX wants them too. */
  bytes: Uint8Array;
}

interface HeaderEntry {
  dtype?: string;
  shape: number[];
  data_offsets: [number, number];
}

/** The 32-bit float tensors of a safetensors file whose checksum is known to be right. */
export function readSafetensors(file: Buffer): Map<string, Weight> {
  const dataStart = 8 + file.readUInt32LE(0);
  const header = JSON.parse(file.toString('utf8', 8, dataStart)) as Record<string, HeaderEntry>;
  const weights = new Map<string, Weight>();
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(header)) {
    if (dtype !== 'F32') continue;
    weights.set(name, { shape, bytes: file.subarray(dataStart + offsets[0], dataStart + offsets[1]) });
  }
  return weights;
}
