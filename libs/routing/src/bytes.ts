// V8's own format, which later versions of Node can read. Unlike `v8.deserialize`, this gives each typed array memory
// of its own, so the stored bytes need not be kept.
import { Deserializer, Serializer } from 'node:v8';
import type { Network } from './network.ts';
import type { SpotPositions } from './spots.ts';

type Stored = Network | SpotPositions | undefined;

export function toBytes(value: Stored): Uint8Array {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

export function fromBytes<Value extends Stored>(bytes: Uint8Array): Value {
  const deserializer = new Deserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue() as Value;
}
