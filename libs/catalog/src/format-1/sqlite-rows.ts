import type { SqliteStore } from '@forage/platform/adapters';
import type { Format1Rows } from './rows.ts';

/** Release 0.1.0 cannot read or write this view, and its error quotes the missing name. */
const GUARD = 'CREATE VIEW IF NOT EXISTS rows AS SELECT * FROM "this folder needs a newer Forage"';

export function sqliteRows(store: SqliteStore): Format1Rows {
  const select = (sql: string, ...values: unknown[]): unknown[][] =>
    store.withDatabase((database) => database.prepare(sql).raw().all(values) as unknown[][]);
  const typeOf = (name: string): unknown =>
    select('SELECT type FROM sqlite_schema WHERE name = ?', name)[0]?.[0];

  return {
    async exist() {
      if (!typeOf('rows')) store.withDatabase((database) => database.exec(GUARD));
      return typeOf('rows') === 'table' || typeOf('format_1_rows') === 'table';
    },
    async setAside() {
      store.transaction((database) => {
        if (typeOf('rows') === 'table') database.exec(`ALTER TABLE rows RENAME TO format_1_rows; ${GUARD}`);
      });
    },
    count: async () => select('SELECT count(*) FROM format_1_rows')[0][0] as number,
    async moveSome(table, limit, copy) {
      const rows = select(
        'SELECT key, value FROM format_1_rows WHERE collection = ? ORDER BY key LIMIT ?',
        table,
        limit,
      ) as [string, Uint8Array][];
      if (rows.length === 0) return 0;
      await copy(rows.map(([key, value]) => ({ key, value })));
      store.withDatabase((database) =>
        database
          .prepare('DELETE FROM format_1_rows WHERE collection = ? AND key <= ?')
          .run([table, rows.at(-1)![0]]),
      );
      return rows.length;
    },
    async drop() {
      store.withDatabase((database) => database.exec('DROP TABLE IF EXISTS format_1_rows'));
    },
  };
}
