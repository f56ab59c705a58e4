import type { Weight } from './safetensors.ts';

export function transpose({ shape: [rowCount, columnCount], values }: Weight): Weight {
  const turned = values.slice();
  for (let row = 0; row < rowCount; row++) {
    for (let column = 0; column < columnCount; column++)
      turned[column * rowCount + row] = values[row * columnCount + column];
  }
  return { shape: [columnCount, rowCount], values: turned };
}

/** Each row as whole numbers from `-limit` to `limit`, with the scale that brings them back. */
export function quantizeRows({ shape, values }: Weight, limit: number): { bytes: Weight; scales: Weight } {
  const [rowCount, columnCount] = shape;
  const bytes = new Int8Array(values.length);
  const scales = new Float32Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    const floats = (values as Float32Array).subarray(row * columnCount, (row + 1) * columnCount);
    let largest = 0;
    for (let column = 0; column < columnCount; column++)
      largest = Math.max(largest, Math.abs(floats[column]));
    const scale = (scales[row] = largest / limit || 1);
    for (let column = 0; column < columnCount; column++)
      bytes[row * columnCount + column] = Math.floor(floats[column] / scale + 0.5);
  }
  return { bytes: { shape, values: bytes }, scales: { shape: [rowCount], values: scales } };
}
