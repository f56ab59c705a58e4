/** What ts-proto generates for each message. */
export interface MessageType<Message> {
  readonly $type: string;
  encode(message: Message): { finish(): Uint8Array };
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
  const bytes = type.encode(message).finish();
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
