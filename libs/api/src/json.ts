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

const MAX_CAUSE_LENGTH = 300;

let registry: FileRegistry | undefined;

export function schemaOf({ $type }: MessageType<unknown>): DescMessage {
  registry ??= createFileRegistry(fromBinary(FileDescriptorSetSchema, DESCRIPTOR_SET));
  return registry.getMessage($type)!;
}

export function toJson<Message>(type: MessageType<Message>, message: Message): JsonValue {
  return encodedToJson(type, encode(type, message));
}

export function encodedToJson(type: MessageType<unknown>, bytes: Uint8Array): JsonValue {
  const schema = schemaOf(type);
  return messageToJson(schema, fromBinary(schema, bytes));
}

/** @param form How the error tells the sender to write it. */
export function parseJson<Message>(type: MessageType<Message>, text: string, form?: string): Message {
  try {
    return type.decode(jsonToEncoded(type, text));
  } catch (error) {
    throw invalidJson(type, error as Error, form);
  }
}

/** Throws the parser's own errors. */
export function jsonToEncoded(type: MessageType<unknown>, text: string): Uint8Array {
  const schema = schemaOf(type);
  return toBinary(schema, fromJsonString(schema, text));
}

export function invalidJson(type: MessageType<unknown>, { message }: Error, form = 'in JSON'): ForageError {
  // The parser quotes an unknown key whole.
  const sentence = `Send a ${schemaOf(type).name} ${form} (${message.slice(0, MAX_CAUSE_LENGTH)}).`;
  return new ForageError('INVALID_ARGUMENT', 'INVALID_JSON', sentence);
}
