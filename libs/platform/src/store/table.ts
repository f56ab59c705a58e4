/** The value of a key's or an index's field. */
export type Scalar = string | number;

type FieldOf<Document, Value> = string &
  { [Name in keyof Document]: Document[Name] extends Value ? Name : never }[keyof Document];

/** A table as the store needs to know it. */
export interface TableSchema {
  name: string;
  /** Documents are in the order of these fields. A site's documents begin it with `siteId`. */
  key: string[];
  indexes: string[][];
  /** The one field that holds bytes. */
  blob?: string;
  /** It grows with the photos, so a sharded MongoDB spreads it by its key. */
  isSharded?: boolean;
  /** Every field, with the value that it has when a stored document lacks it. */
  defaults: Record<string, unknown>;
}

export interface Table<Document, KeyField extends keyof Document = keyof Document> extends TableSchema {
  key: (KeyField & string)[];
  /** Gives each missing field its default, at any depth, so that a new field needs no migration. */
  complete(stored: Partial<Document>): Document;
}

export type DocumentOf<Of> = Of extends { complete(stored: never): infer Document } ? Document : never;
export type KeyOf<Of extends TableSchema> = Pick<DocumentOf<Of>, Of['key'][number] & keyof DocumentOf<Of>>;

interface Definition<Message, Added, KeyField> {
  name: string;
  /** The protobuf message whose fields a document has. */
  message?: { create(fields?: never): Message };
  /** Further fields, with their defaults. */
  fields?: Added;
  key: KeyField[];
  indexes?: NoInfer<FieldOf<Message & Added, Scalar>>[][];
  blob?: NoInfer<FieldOf<Message & Added, Uint8Array>>;
  isSharded?: boolean;
}

export function defineTable<
  KeyField extends keyof (Message & Added) & FieldOf<Message & Added, Scalar>,
  Message extends object = object,
  Added extends object = object,
>({
  message,
  fields,
  indexes = [],
  ...schema
}: Definition<Message, Added, KeyField>): Table<Message & Added, KeyField> {
  const added = Object.entries(fields ?? {});
  const complete = (stored: Partial<Message & Added>): Message & Added => {
    const document = (message?.create(stored as never) ?? {}) as Record<string, unknown>;
    for (const [name, value] of added) document[name] = stored[name as keyof typeof stored] ?? value;
    return document as Message & Added;
  };
  return { ...schema, indexes, complete, defaults: complete({}) as Record<string, unknown> };
}

/** The fields that a query may name. A stored document always has them. */
export function indexedFields({ key, indexes }: TableSchema): string[] {
  return [...new Set([...key, ...indexes.flat()])];
}

/** Equal for documents that agree in these fields. */
export function textOf(fields: string[], document: Record<string, unknown>): string {
  return JSON.stringify(fields.map((field) => document[field]));
}

/** Such a value is left out of a stored document. */
export function isDefault(value: unknown, defaultValue: unknown): boolean {
  return value === undefined || value === defaultValue || (Array.isArray(value) && value.length === 0);
}
