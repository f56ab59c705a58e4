import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ForageError } from '@forage/api';
import Database from 'libsql';
import { endOfPrefix, type KeyRange, type Row, Store, STORE_FILE_NAME, type Write } from '../store/store.ts';
import { latched } from '../thread-latch.ts';

/** How long to wait for another process or thread that is writing. */
const BUSY_TIMEOUT_MS = 30_000;

const SCHEMA = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = ON;
  PRAGMA cache_size = -32000;
  PRAGMA wal_autocheckpoint = 16000;
  CREATE TABLE IF NOT EXISTS rows (
    collection TEXT NOT NULL,
    key TEXT NOT NULL,
    revision INTEGER NOT NULL,
    value BLOB NOT NULL,
    UNIQUE (collection, key)
  );`;

// Handing a value to or from SQLite costs more than finding its row. So a batch crosses as JSON lists and one blob.
const SELECT_PACKED = `SELECT json_group_array(key), json_group_array(revision), json_group_array(length(value)),
  CAST(group_concat(value, '') AS BLOB)`;
type PackedRows = [keys: string, revisions: string, lengths: string, values: Buffer];

const STATEMENTS = {
  read: `${SELECT_PACKED} FROM rows WHERE collection = ? AND key IN (SELECT value FROM json_each(?))`,
  scan: `${SELECT_PACKED} FROM (SELECT * FROM rows WHERE collection = ? AND key > ? AND key < ? ORDER BY key LIMIT ?)`,
  revisions: `SELECT json_group_array((SELECT revision FROM rows WHERE collection = ? AND key = asked.value))
    FROM json_each(?) AS asked`,
  // The list holds [key, start, length] for each row.
  put: `INSERT INTO rows
    SELECT ?, value ->> 0, 1, coalesce(substr(?, value ->> 1, value ->> 2), x'') FROM json_each(?) WHERE true
    ON CONFLICT DO UPDATE SET revision = revision + 1, value = excluded.value`,
  delete: 'DELETE FROM rows WHERE collection = ? AND key IN (SELECT value FROM json_each(?))',
  deleteAll: 'DELETE FROM rows WHERE collection = ? AND key > ? AND key < ?',
  nextTable: 'SELECT min(collection) FROM rows WHERE collection > ?',
};
type StatementName = keyof typeof STATEMENTS;

/** The embedded store: one SQLite file, which several processes and threads may use at once. */
export class SqliteStore extends Store {
  readonly #database: Database.Database;
  readonly #statements: Record<StatementName, Database.Statement>;

  constructor(private readonly folder: string) {
    super();
    this.#database = this.#use(() => {
      // The folder holds where people have been, so it is private to its owner.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      return new Database(join(folder, STORE_FILE_NAME), { timeout: BUSY_TIMEOUT_MS });
    });
    this.#use(() => this.#database.exec(SCHEMA));
    const prepared = Object.entries(STATEMENTS).map(([name, sql]) => [name, this.#database.prepare(sql)]);
    this.#statements = Object.fromEntries(prepared) as Record<StatementName, Database.Statement>;
  }

  async read(table: string, keys: string[]): Promise<Row[]> {
    return this.#select('read', [table, JSON.stringify(keys)]);
  }

  async scan(table: string, { prefix, after = prefix, limit }: KeyRange): Promise<Row[]> {
    return this.#select('scan', [table, after, endOfPrefix(prefix), limit]);
  }

  async write(table: string, writes: Write[]): Promise<boolean[]> {
    return this.#use(() => {
      this.#database.exec('BEGIN IMMEDIATE');
      try {
        const written = this.#compareAndPut(table, writes);
        this.#database.exec('COMMIT');
        return written;
      } finally {
        // SQLite has already rolled back after some errors, such as a full disk.
        if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      }
    });
  }

  async delete(table: string, keys: string[]): Promise<void> {
    this.#use(() => this.#statements.delete.run([table, JSON.stringify(keys)]));
  }

  async deleteAll(table: string, prefix: string): Promise<void> {
    this.#use(() => {
      const { changes } = this.#statements.deleteAll.run([table, prefix, endOfPrefix(prefix)]);
      // Until the log is emptied, it holds copies of what was deleted.
      if (changes > 0) this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    });
  }

  async tables(): Promise<string[]> {
    const after = (name: string): string | null =>
      this.#use(() => (this.#statements.nextTable.raw().get([name]) as [string | null])[0]);
    const names: string[] = [];
    for (let name = after(''); name !== null; name = after(name)) names.push(name);
    return names;
  }

  async close(): Promise<void> {
    latched(() => this.#database.close());
  }

  #compareAndPut(table: string, writes: Write[]): boolean[] {
    const [revisions] = this.#statements.revisions
      .raw()
      .get([table, JSON.stringify(writes.map(({ key }) => key))]) as [string];
    const written = (JSON.parse(revisions) as (number | null)[]).map(
      (revision, index) => (revision ?? 0) === writes[index].ifRevision,
    );
    const accepted = writes.filter((_, index) => written[index]);
    let end = 1;
    const layout = accepted.map(({ key, value: { length } }) => [key, (end += length) - length, length]);
    this.#statements.put.run([
      table,
      Buffer.concat(accepted.map(({ value }) => value)),
      JSON.stringify(layout),
    ]);
    return written;
  }

  #select(statement: StatementName, parameters: unknown[]): Row[] {
    const [packed] = this.#use(() => this.#statements[statement].raw().all(parameters));
    return unpack(packed as PackedRows);
  }

  #use<Result>(work: () => Result): Result {
    try {
      return latched(work);
    } catch (error) {
      const message = `The data folder "${this.folder}" cannot be used (${(error as Error).message}); mend that and try again.`;
      throw new ForageError('UNAVAILABLE', 'STORE_UNAVAILABLE', message);
    }
  }
}

function unpack([keyList, revisionList, lengthList, values]: PackedRows): Row[] {
  const [revisions, lengths] = [revisionList, lengthList].map((list) => JSON.parse(list) as number[]);
  let end = 0;
  return (JSON.parse(keyList) as string[]).map((key, index) => ({
    key,
    revision: revisions[index],
    value: values.subarray(end, (end += lengths[index])),
  }));
}
