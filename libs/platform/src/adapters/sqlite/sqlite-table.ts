// How a table lies in SQLite: a column for each indexed field and for its blob, and the other fields as JSON.
import type { Fields, Stored } from '../../store/store.ts';
import { fromStoredJson, withDatesMarked } from '../../store/stored-json.ts';
import { indexedFields, isDefault, type TableSchema } from '../../store/table.ts';

export type Packed = [columns: string, documents: string | null, blobs?: Buffer];

export const quoted = (fields: string[], table = ''): string =>
  fields.map((field) => `${table && `${table}.`}"${field}"`).join();

export class SqliteTable {
  /** In the order of `rowOf`. */
  readonly columns: string[];
  readonly #indexed: string[];
  readonly #inDocument: string[];

  constructor(private readonly schema: TableSchema) {
    const { blob, defaults } = schema;
    this.#indexed = indexedFields(schema);
    this.#inDocument = Object.keys(defaults).filter(
      (field) => !this.#indexed.includes(field) && field !== blob,
    );
    this.columns = [...this.#indexed, '_revision', 'document', ...(blob ? [blob] : [])];
  }

  /** The statements that create it and its indexes, by the name of what each creates. */
  definitions(): [name: string, sql: string][] {
    const { name, key, indexes, blob, defaults } = this.schema;
    const typeOf = (column: string): string =>
      column === blob
        ? 'BLOB'
        : column === '_revision' || typeof defaults[column] === 'number'
          ? 'INTEGER'
          : 'TEXT';
    const columns = this.columns.map((column) => `"${column}" ${typeOf(column)} NOT NULL`).join(', ');
    return [
      [name, `CREATE TABLE IF NOT EXISTS ${name} (${columns}, PRIMARY KEY (${quoted(key)}))`],
      ...indexes.map((fields): [string, string] => {
        const index = `${name}_by_${fields.join('_')}`;
        return [index, `CREATE INDEX IF NOT EXISTS ${index} ON ${name} (${quoted(fields)})`];
      }),
    ];
  }

  rowOf(document: Fields, revision: number): unknown[] {
    const { blob, defaults } = this.schema;
    const rest: Fields = {};
    for (const field of this.#inDocument) {
      const value = document[field];
      if (!isDefault(value, defaults[field])) rest[field] = withDatesMarked(value);
    }
    const row = this.#indexed.map((field) => document[field]);
    row.push(revision, JSON.stringify(rest));
    if (blob) {
      const { buffer, byteOffset, length } = document[blob] as Uint8Array;
      row.push(Buffer.from(buffer, byteOffset, length));
    }
    return row;
  }

  /**
   * Taking a value out of SQLite costs more than finding its row. So all rows of `found` come as two JSON lists and
   * one blob.
   * @param position Any number to know a row by.
   */
  packing(position: string, keysOnly = false): string {
    const blob = keysOnly ? undefined : this.schema.blob;
    const columns = quoted(keysOnly ? this.schema.key : [...this.#indexed, '_revision'], 'found');
    return [
      `json_group_array(json_array(${position}, ${blob ? `length(found.${blob})` : 0}, ${columns}))`,
      keysOnly ? 'NULL' : 'group_concat(found.document)',
      ...(blob ? [`coalesce(CAST(group_concat(found.${blob}, '') AS BLOB), x'')`] : []),
    ].join();
  }

  unpack([columnList, documentList, blobs]: Packed, take: (stored: Stored, position: number) => void): void {
    const documents = fromStoredJson(`[${documentList ?? ''}]`) as Fields[];
    const fields = documentList === null ? this.schema.key : [...this.#indexed, '_revision'];
    let end = 0;
    (JSON.parse(columnList) as [position: number, blobLength: number, ...unknown[]][]).forEach((row, at) => {
      const stored = documents[at] ?? {};
      for (let column = 0; column < fields.length; column++) stored[fields[column]] = row[column + 2];
      if (blobs) stored[this.schema.blob!] = blobs.subarray(end, (end += row[1]));
      take(stored as Stored, row[0]);
    });
  }
}
