/** The embedded store, in a data folder. */
export const STORE_FILE_NAME = 'forage.sqlite';

export interface Row {
  key: string;
  value: Uint8Array;
  /** Counts the row's writes, from 1. */
  revision: number;
}

export interface Write {
  key: string;
  value: Uint8Array;
  /** The revision that the row must still have; 0 when it must not exist. */
  ifRevision: number;
}

export interface KeyRange {
  /** Empty, or ending in "/". */
  prefix: string;
  /** Only keys above this one. */
  after?: string | undefined;
  limit: number;
}

/**
 * Named tables of rows in the order of their keys' UTF-8 bytes. A write that resolves is durable.
 * While the store cannot be used, every method rejects with a ForageError whose code is UNAVAILABLE.
 */
export abstract class Store {
  /** Those of the rows that exist, in any order. */
  abstract read(table: string, keys: string[]): Promise<Row[]>;
  abstract scan(table: string, range: KeyRange): Promise<Row[]>;
  /** Compares and sets each row on its own, and tells for each whether it was written. Keys are distinct. */
  abstract write(table: string, writes: Write[]): Promise<boolean[]>;
  abstract delete(table: string, keys: string[]): Promise<void>;
  /** Deletes every row under a prefix that is not empty. */
  abstract deleteAll(table: string, prefix: string): Promise<void>;
  /** The names of the tables that hold rows, and perhaps of others. */
  abstract tables(): Promise<string[]>;
  abstract close(): Promise<void>;
}

/** The least key above all that start with the prefix. */
export function endOfPrefix(prefix: string): string {
  return prefix ? `${prefix.slice(0, -1)}0` : '\u{10FFFF}';
}

/** Every row under a prefix, a page at a time. */
export async function* scanAll(
  store: Store,
  table: string,
  prefix: string,
  limit: number,
): AsyncGenerator<Row[]> {
  let after: string | undefined;
  for (;;) {
    const rows = await store.scan(table, { prefix, after, limit });
    if (rows.length > 0) yield rows;
    if (rows.length < limit) return;
    after = rows[rows.length - 1].key;
  }
}
