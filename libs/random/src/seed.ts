import { createHash } from 'node:crypto';

/** A 32-bit seed that depends on the content alone. */
export function seedFrom(content: string | Uint8Array): number {
  return createHash('sha256').update(content).digest().readUInt32LE(0);
}
