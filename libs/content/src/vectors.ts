// What a text means is a direction. It is stored and sent as a signed byte for each axis.

export function packVector(values: Float32Array): Buffer {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  return Buffer.from(Int8Array.from(values, (value) => Math.round((127 * value) / largest)).buffer);
}

/** A packed vector at a length of 1. */
export function unpackVector({ buffer, byteOffset, length }: Uint8Array): Float32Array {
  const values = new Float32Array(new Int8Array(buffer, byteOffset, length));
  const norm = Math.sqrt(cosine(values, values)) || 1;
  return values.map((value) => value / norm);
}

/** Between two directions. */
export function cosine(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let axis = 0; axis < first.length; axis++) sum += first[axis] * second[axis];
  return sum;
}
