// Canonical proto3 JSON. ts-proto's own JSON methods write durations as objects and accept any misspelt field.
import {
  createFileRegistry,
  type DescMessage,
  type FileRegistry,
  fromBinary,
  fromJsonString,
  type JsonValue,
  toBinary,
  toJson as messageToJson,
} from '@bufbuild/protobuf';
import { FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import { ForageError } from './errors.ts';
import { DESCRIPTOR_SET } from './generated/descriptor-set.ts';
import { encode, type MessageType } from './messages.ts';

let registry: FileRegistry | undefined;

function schemaOf({ $type }: MessageType<unknown>): DescMessage {
  registry ??= createFileRegistry(fromBinary(FileDescriptorSetSchema, DESCRIPTOR_SET));
  return registry.getMessage($type)!;
}

export function toJson<Message>(type: MessageType<Message>, message: Message): JsonValue {
  const schema = schemaOf(type);
  return messageToJson(schema, fromBinary(schema, encode(type, message)));
}

/** @param form How the error tells the sender to write it. */
export function parseJson<Message>(type: MessageType<Message>, text: string, form = 'in JSON'): Message {
  const schema = schemaOf(type);
  try {
    return type.decode(toBinary(schema, fromJsonString(schema, text)));
  } catch (error) {
    const cause = (error as Error).message;
    throw new ForageError('INVALID_ARGUMENT', 'INVALID_JSON', `Send a ${schema.name} ${form} (${cause}).`);
  }
}
