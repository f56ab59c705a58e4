import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ForageError } from '@forage/api';
import Database from 'libsql';
import {
  type Fields,
  type Query,
  Store,
  IN_MEMORY,
  STORE_FILE_NAME,
  type Stored,
  type Write,
} from '../../store/store.ts';
import type { TableSchema } from '../../store/table.ts';
import { latched } from '../../thread-latch.ts';
import { type Packed, quoted, SqliteTable } from './sqlite-table.ts';

/** How long to wait for another process or thread that is writing. */
const BUSY_TIMEOUT_MS = 30_000;
/** A statement is prepared for each of these numbers of rows. */
const ROWS_PER_STATEMENT = [256, 16, 1];

// Ids in no order touch most pages of an index in every batch, and a page costs two writes whatever its size.
const SETTINGS = `
  PRAGMA page_size = 16384;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = ON;
  PRAGMA temp_store = MEMORY;
  PRAGMA cache_size = -32000;
  PRAGMA wal_autocheckpoint = 4000;`;

/** The embedded store: one SQLite file, which several processes and threads may use at once. */
export class SqliteStore extends Store {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #tables = new WeakMap<TableSchema, SqliteTable>();

  constructor(private readonly folder: string) {
    super();
    this.#database = this.withDatabase(() => {
      if (folder === IN_MEMORY) return new Database(':memory:');
      // The folder holds where people have been, so it is private to its owner.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      return new Database(join(folder, STORE_FILE_NAME), { timeout: BUSY_TIMEOUT_MS });
    });
    this.withDatabase((database) => database.exec(SETTINGS));
  }

  async declare(tables: TableSchema[]): Promise<void> {
    const existing = this.withDatabase(() =>
      this.#prepared('SELECT name FROM sqlite_schema').pluck().all([]),
    );
    const missing = tables
      .flatMap((schema) => this.#tableOf(schema).definitions())
      .flatMap(([name, sql]) => (existing.includes(name) ? [] : sql));
    if (missing.length > 0) this.transaction((database) => database.exec(missing.join(';')));
  }

  async read(schema: TableSchema, keys: Fields[]): Promise<(Stored | undefined)[]> {
    const found = Array.from<Stored | undefined>({ length: keys.length });
    this.#join(schema, schema.key, keys, (stored, position) => (found[position] = stored));
    return found;
  }

  async lookUp(schema: TableSchema, index: string[], values: Fields[]): Promise<Stored[]> {
    const found: Stored[] = [];
    this.#join(schema, index, values, (stored) => found.push(stored));
    return found;
  }

  async find(schema: TableSchema, { where, after, limit = -1, keysOnly }: Query): Promise<Stored[]> {
    const table = this.#tableOf(schema);
    const free = after ? schema.key.filter((field) => !(field in where)) : [];
    if (after && free.length === 0) return [];
    const conditions = [
      ...equalities(where),
      ...(after ? [`(${quoted(free)}) > (${free.map(() => '?').join()})`] : []),
    ];
    const sql = `SELECT ${table.packing('0', keysOnly)} FROM (SELECT ${keysOnly ? quoted(schema.key) : '*'} FROM ${schema.name}
      WHERE ${conditions.join(' AND ') || 'true'} ORDER BY ${quoted(schema.key)} LIMIT ?) AS found`;
    const values = [...Object.values(where), ...free.map((field) => after![field]), limit];
    const found: Stored[] = [];
    const [packed] = this.withDatabase(() => this.#prepared(sql).raw().all(values));
    table.unpack(packed as Packed, (stored) => found.push(stored));
    return found;
  }

  async write(schema: TableSchema, writes: Write[]): Promise<boolean[]> {
    const { name, key } = schema;
    const table = this.#tableOf(schema);
    const [inserted, updated]: unknown[][][] = [[], []];
    for (const { document, ifRevision } of writes)
      (ifRevision === 0 ? inserted : updated).push(table.rowOf(document, ifRevision + 1));
    const changing = table.columns.filter((column) => !key.includes(column));
    const insert = `INSERT INTO ${name} SELECT ${quoted(table.columns)} FROM given WHERE true ON CONFLICT DO NOTHING`;
    const update = `UPDATE ${name} SET (${quoted(changing)}) = (${quoted(changing, 'given')}) FROM given
      WHERE (${quoted(key, name)}, ${name}._revision) = (${quoted(key, 'given')}, given._revision - 1)`;

    const isWritten = this.transaction((database) => {
      const count =
        this.#changeRows(insert, table.columns, inserted) + this.#changeRows(update, table.columns, updated);
      // SQLite only counts the rows that it changed, so one refusal takes back the batch.
      if (count < writes.length) database.exec('ROLLBACK');
      return count === writes.length;
    });
    return writes.map(() => isWritten);
  }

  async delete(schema: TableSchema, keys: Fields[]): Promise<void> {
    const { name, key } = schema;
    const sql = `DELETE FROM ${name} WHERE rowid IN (SELECT found.rowid FROM given CROSS JOIN ${name} AS found USING (${quoted(key)}))`;
    this.transaction(() => this.#changeRows(sql, key, rowsOf(key, keys)));
  }

  async deleteAll({ name }: TableSchema, where: Query['where']): Promise<void> {
    const sql = `DELETE FROM ${name} WHERE ${equalities(where).join(' AND ')}`;
    this.withDatabase(() => this.#prepared(sql).run(Object.values(where)));
  }

  async purge(tables: TableSchema[]): Promise<void> {
    // A page that was split keeps copies of the entries that it gave away, and `secure_delete` misses those.
    for (const [index] of tables.flatMap((schema) => this.#tableOf(schema).definitions().slice(1)))
      this.withDatabase((database) => database.exec(`REINDEX ${index}`));
    this.withDatabase((database) => database.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  async close(): Promise<void> {
    this.#statements.clear();
    latched(() => this.#database.close());
  }

  /** For what is not a table's business, such as a migration. */
  withDatabase<Result>(work: (database: Database.Database) => Result): Result {
    try {
      return latched(() => work(this.#database));
    } catch (error) {
      const message = `The data folder "${this.folder}" cannot be used (${(error as Error).message}); mend that and try again.`;
      throw new ForageError('UNAVAILABLE', 'STORE_UNAVAILABLE', message);
    }
  }

  transaction<Result>(work: (database: Database.Database) => Result): Result {
    return this.withDatabase((database) => {
      database.exec('BEGIN IMMEDIATE');
      try {
        const result = work(database);
        if (database.inTransaction) database.exec('COMMIT');
        return result;
      } finally {
        // SQLite has already rolled back after some errors, such as a full disk.
        if (database.inTransaction) database.exec('ROLLBACK');
      }
    });
  }

  /** Hands over each document that agrees with one of the given ones in these fields, and the position of that one. */
  #join(
    schema: TableSchema,
    fields: string[],
    given: Fields[],
    take: (stored: Stored, position: number) => void,
  ): void {
    const table = this.#tableOf(schema);
    const sql = `SELECT ${table.packing('given.position')} FROM given CROSS JOIN ${schema.name} AS found USING (${quoted(fields)})`;
    this.withDatabase(() =>
      this.#withRows(sql, fields, rowsOf(fields, given), (statement, values, start) =>
        table.unpack(statement.raw().all(values)[0] as Packed, (stored, position) =>
          take(stored, start + position),
        ),
      ),
    );
  }

  #changeRows(sql: string, columns: string[], rows: unknown[][]): number {
    let count = 0;
    this.#withRows(sql, columns, rows, (statement, values) => (count += statement.run(values).changes));
    return count;
  }

  /**
   * Runs a statement that reads the rows as the table `given`, some at a time. Handing a value to SQLite is slow, so
   * one that all rows share, such as their site, is handed over once.
   */
  #withRows(
    sql: string,
    columns: string[],
    rows: unknown[][],
    run: (statement: Database.Statement, values: unknown[], start: number) => void,
  ): void {
    const shared = [...columns.keys()].filter((column) =>
      rows.every((row) => row[column] === rows[0][column]),
    );
    const own = [...columns.keys()].filter((column) => !shared.includes(column));
    const rowSql = (_: unknown, row: number): string => {
      const place = (column: number): number =>
        shared.includes(column)
          ? shared.indexOf(column)
          : shared.length + row * own.length + own.indexOf(column);
      return `(${row},${columns.map((_name, column) => `?${1 + place(column)}`).join()})`;
    };
    for (let start = 0; start < rows.length;) {
      const length = ROWS_PER_STATEMENT.find((count) => start + count <= rows.length)!;
      const statement = this.#prepared(
        `${length} ${shared.join()} ${sql}`,
        () =>
          `WITH given (position, ${quoted(columns)}) AS (VALUES ${Array.from({ length }, rowSql).join()}) ${sql}`,
      );
      const values = shared.map((column) => rows[0][column]);
      for (let row = start; row < start + length; row++)
        for (const column of own) values.push(rows[row][column]);
      run(statement, values, start);
      start += length;
    }
  }

  #prepared(name: string, sqlOf = (): string => name): Database.Statement {
    if (!this.#statements.has(name)) this.#statements.set(name, this.#database.prepare(sqlOf()));
    return this.#statements.get(name)!;
  }

  #tableOf(schema: TableSchema): SqliteTable {
    if (!this.#tables.has(schema)) this.#tables.set(schema, new SqliteTable(schema));
    return this.#tables.get(schema)!;
  }
}

function rowsOf(fields: string[], documents: Fields[]): unknown[][] {
  return documents.map((document) => fields.map((field) => document[field]));
}

function equalities(where: Query['where']): string[] {
  return Object.keys(where).map((field) => `"${field}" = ?`);
}
