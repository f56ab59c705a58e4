// Reads repeated protobuf fields straight into typed arrays. The generated decoders grow an array of JavaScript
// values for each, which for a million photos takes several times the memory and keeps the collector busy.
import { BinaryReader, WireType } from '@bufbuild/protobuf/wire';
import type { TextColumn } from './types.ts';

/** Decodes one field from all its records, tags included. The result shares no memory with them. */
export type FieldDecoder<Value> = (records: Uint8Array) => Value;

/** A message's records, by field number. */
export function recordsByField(bytes: Uint8Array): Map<number, Uint8Array> {
  const fields = new Map<number, Uint8Array>();
  const reader = new BinaryReader(bytes);
  while (reader.pos < bytes.length) {
    const start = reader.pos;
    const tag = reader.uint32();
    let end: number;
    do {
      if ((tag & 7) === (WireType.LengthDelimited as number)) skipPayload(reader);
      else reader.skip(tag & 7);
      end = reader.pos;
    } while (end < bytes.length && reader.uint32() === tag);
    reader.pos = end;
    const [earlier, run] = [fields.get(tag >>> 3), bytes.subarray(start, end)];
    fields.set(tag >>> 3, earlier ? Buffer.concat([earlier, run]) : run);
  }
  return fields;
}

/** What the records hold, end to end: a packed field's values, or a message's own records. */
export function payloadOf(records: Uint8Array): Uint8Array {
  const reader = new BinaryReader(records);
  const payloads: Uint8Array[] = [];
  while (reader.pos < records.length) {
    reader.tag();
    payloads.push(reader.bytes());
  }
  return payloads.length === 1 ? payloads[0] : Buffer.concat(payloads);
}

export function doubles(records: Uint8Array): Float64Array {
  return new Float64Array(new Uint8Array(payloadOf(records)).buffer);
}

export function floats(records: Uint8Array): Float32Array {
  return new Float32Array(new Uint8Array(payloadOf(records)).buffer);
}

export function uint32s(records: Uint8Array): Uint32Array {
  const payload = payloadOf(records);
  let count = 0;
  // Only a varint's last byte has its top bit clear.
  for (let at = 0; at < payload.length; at++) count += 1 - (payload[at] >> 7);
  const values = new Uint32Array(count);
  const reader = new BinaryReader(payload);
  for (let index = 0; index < count; index++) values[index] = reader.uint32();
  return values;
}

export function sint32s(records: Uint8Array): Int32Array {
  const values = new Int32Array(uint32s(records).buffer);
  for (let index = 0; index < values.length; index++)
    values[index] = (values[index] >>> 1) ^ -(values[index] & 1);
  return values;
}

/** Each string stays encoded until it is asked for. */
export function texts(records: Uint8Array): TextColumn {
  const reader = new BinaryReader(new Uint8Array(records));
  let length = 0;
  for (; reader.pos < reader.len; length++) {
    reader.uint32();
    skipPayload(reader);
  }
  reader.pos = 0;
  const starts = new Uint32Array(length);
  for (let row = 0; row < length; row++) {
    reader.uint32();
    starts[row] = reader.pos;
    skipPayload(reader);
  }
  const at = (row: number): string => {
    reader.pos = starts[row];
    return reader.string();
  };
  return {
    length,
    at,
    *[Symbol.iterator]() {
      for (let row = 0; row < length; row++) yield at(row);
    },
  };
}

/** Unlike `reader.skip`, it makes no view of what it skips. */
function skipPayload(reader: BinaryReader): void {
  const length = reader.uint32();
  reader.pos += length;
}
