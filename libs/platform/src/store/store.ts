import type { Scalar, TableSchema } from './table.ts';

/** The embedded store, in a data folder. */
export const STORE_FILE_NAME = 'forage.sqlite';
/** In place of a data folder, for a store that leaves no file. No user can type it as a path. */
export const IN_MEMORY = '\0';

/** Texts, numbers, booleans, dates, lists and objects, at any depth. */
export type Fields = Record<string, unknown>;

/** As it is stored. `_revision` counts the document's writes, from 1. */
export type Stored = Fields & { _revision: number };

export interface Write {
  document: Fields;
  /** The revision that the document must still have; 0 when it must not exist. */
  ifRevision: number;
}

export interface Query {
  /** Fields of the key or of an index, and the values that they must have. */
  where: Record<string, Scalar>;
  /** Only documents whose key is above this one. */
  after?: Fields | undefined;
  limit?: number;
  /** Spares reading any other field. */
  keysOnly?: boolean;
}

/**
 * Tables of documents. A key is any object that has the key's fields; texts sort by their UTF-8 bytes.
 * A write that resolves is durable. While the store cannot be used, every method rejects with a ForageError whose
 * code is UNAVAILABLE.
 */
export abstract class Store {
  /** Creates the tables and indexes that are missing. */
  abstract declare(tables: TableSchema[]): Promise<void>;
  /** In the order of the keys. */
  abstract read(table: TableSchema, keys: Fields[]): Promise<(Stored | undefined)[]>;
  /** In the order of the table's key. */
  abstract find(table: TableSchema, query: Query): Promise<Stored[]>;
  /** In no order, the documents that agree with any of these distinct values in all of an index's fields. */
  abstract lookUp(table: TableSchema, index: string[], values: Fields[]): Promise<Stored[]>;
  /**
   * Tells for each document whether it was written. One whose revision has changed is not, and may take others of
   * the batch with it. Keys are distinct.
   */
  abstract write(table: TableSchema, writes: Write[]): Promise<boolean[]>;
  abstract delete(table: TableSchema, keys: Fields[]): Promise<void>;
  /** `where` is not empty. */
  abstract deleteAll(table: TableSchema, where: Query['where']): Promise<void>;
  /** Removes the copies of deleted documents from the store's log and from these tables' indexes, where a client can. */
  abstract purge(tables: TableSchema[]): Promise<void>;
  abstract close(): Promise<void>;
}
