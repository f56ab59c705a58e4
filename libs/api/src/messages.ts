import { BinaryReader, BinaryWriter } from '@bufbuild/protobuf/wire';

/** What ts-proto generates for each message. */
export interface MessageType<Message> {
  readonly $type: string;
  encode(message: Message, writer?: BinaryWriter): BinaryWriter;
  decode(bytes: Uint8Array): Message;
  create(fields?: Fields<Message>): Message;
}

/** A message with any of its fields left out, at any depth. */
export type Fields<Message> = Message extends Date | Uint8Array | string | number | boolean | undefined
  ? Message
  : Message extends (infer Item)[]
    ? Fields<Item>[]
    : { [Name in keyof Message]?: Fields<Message[Name]> };

/** What ts-proto generates for each method. All of Forage's are unary. */
export interface MethodDefinition<Request = unknown, Response = unknown> {
  readonly name: string;
  readonly requestType: MessageType<Request>;
  readonly responseType: MessageType<Response>;
}

/** What ts-proto generates for each gRPC service. */
export interface ApiDefinition {
  readonly fullName: string;
  readonly methods: Record<string, MethodDefinition>;
}

export type RequestOf<Method extends MethodDefinition> = ReturnType<Method['requestType']['decode']>;
export type ResponseOf<Method extends MethodDefinition> = ReturnType<Method['responseType']['decode']>;

export function encode<Message>(type: MessageType<Message>, message: Message): Buffer {
  return asBuffer(type.encode(message).finish());
}

/** Without a copy. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Views of one buffer: a buffer for each of many small messages would cost more than encoding them. */
export function encodeEach<Message>(type: MessageType<Message>, messages: Message[]): Uint8Array[] {
  const writer = new BinaryWriter();
  for (const message of messages) type.encode(message, writer.fork()).join();
  const reader = new BinaryReader(writer.finish());
  return messages.map(() => reader.bytes());
}
