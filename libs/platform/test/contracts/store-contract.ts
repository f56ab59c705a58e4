import { randomUUID } from 'node:crypto';
import { Site } from '@forage/api';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Collection, type Row, type Store } from '../../src/index.ts';

const bytes = (text: string) => Buffer.from(text);
const newTable = () => `t${randomUUID().slice(0, 8)}`;
const insert = (key: string, value = key) => ({ key, value: bytes(value), ifRevision: 0 });

/** What every store adapter must do. `open` gives another handle on the same data each time. */
export function storeContract(open: () => Promise<Store>) {
  async function withStore(use: (store: Store, table: string) => Promise<void>) {
    const store = await open();
    await use(store, newTable()).finally(() => store.close());
  }
  const contents = async (store: Store, table: string, keys: string[]) =>
    Object.fromEntries(
      (await store.read(table, keys)).map((row) => [
        row.key,
        [Buffer.from(row.value).toString(), row.revision],
      ]),
    );

  test('each write of a batch succeeds only at the expected revision', () =>
    withStore(async (store, table) => {
      expect(await store.write(table, [insert('a'), insert('b'), insert('c', '')])).toEqual([
        true,
        true,
        true,
      ]);
      const written = await store.write(table, [
        insert('a', 'again'),
        { key: 'b', value: bytes('next'), ifRevision: 1 },
        { key: 'c', value: bytes('stale'), ifRevision: 2 },
        { key: 'd', value: bytes('gone'), ifRevision: 1 },
      ]);
      expect(written).toEqual([false, true, false, false]);
      expect(await contents(store, table, ['a', 'b', 'c', 'd'])).toEqual({
        a: ['a', 1],
        b: ['next', 2],
        c: ['', 1],
      });
    }));

  test('tables are separate, and a deleted row is gone', () =>
    withStore(async (store, table) => {
      const other = newTable();
      await store.write(table, [insert('a'), insert('b')]);
      await store.write(other, [insert('a', 'other')]);
      await store.delete(table, ['a', 'unknown']);
      expect(await contents(store, table, ['a', 'b'])).toEqual({ b: ['b', 1] });
      expect(await contents(store, other, ['a', 'b'])).toEqual({ a: ['other', 1] });
    }));

  test('a scan stays under its prefix, after its key and within its limit', () =>
    withStore(async (store, table) => {
      await store.write(
        table,
        ['pisa-2/a', 'pisa/c', 'pisa/a', 'pisa/b', 'pisa0', 'pisa/d'].map((key) => insert(key)),
      );
      const keys = async (after: string | undefined, limit: number) =>
        (await store.scan(table, { prefix: 'pisa/', after, limit })).map(({ key }) => key);
      expect(await keys(undefined, 10)).toEqual(['pisa/a', 'pisa/b', 'pisa/c', 'pisa/d']);
      expect(await keys('pisa/a', 2)).toEqual(['pisa/b', 'pisa/c']);
    }));

  test('deleting under a prefix spares its neighbours, and a table with rows is listed', () =>
    withStore(async (store, table) => {
      await store.write(
        table,
        ['pisa-2/a', 'pisa/a', 'pisa/b/c', 'pisa0'].map((key) => insert(key)),
      );
      await store.deleteAll(table, 'pisa/');
      expect((await store.scan(table, { prefix: '', limit: 9 })).map(({ key }) => key)).toEqual([
        'pisa-2/a',
        'pisa0',
      ]);
      expect(await store.tables()).toContain(table);
    }));

  test('any keys stay text, and come back in the order of their UTF-8 bytes', () =>
    withStore(async (store, table) => {
      const anyText = fc.string({ unit: 'grapheme', minLength: 1 });
      const keys = [
        ...new Set(['007', '7', '1e3', `'"\\$a.%`, ...fc.sample(anyText, { seed: 1, numRuns: 200 })]),
      ];
      await store.write(
        table,
        keys.map((key) => insert(key)),
      );
      const scanned = await store.scan(table, { prefix: '', limit: 1000 });
      expect(scanned.map(({ key }) => key)).toEqual(
        keys.toSorted((a, b) => Buffer.compare(bytes(a), bytes(b))),
      );
      expect(await store.read(table, keys)).toHaveLength(keys.length);
    }));

  test('any bytes come back as they were written, each with its own key', () =>
    withStore(async (store, table) => {
      const samples = fc.sample(fc.uint8Array({ maxLength: 20 }), { seed: 1, numRuns: 200 });
      const values = [[], [0], [0, 255, 0], ...samples, new Uint8Array(2 ** 20), []].map((list) =>
        Buffer.from(list),
      );
      const rows = values.map((value, index) => ({ key: String(1000 + index), value, revision: 1 }));
      await store.write(
        table,
        rows.toReversed().map(({ key, value }) => ({ key, value, ifRevision: 0 })),
      );
      const inHex = (found: Row[]) =>
        found.map(({ key, revision, value }) => `${key} ${revision} ${Buffer.from(value).toString('hex')}`);
      const keys = rows.map(({ key }) => key);
      expect(inHex(await store.scan(table, { prefix: '', limit: 1000 }))).toEqual(inHex(rows));
      expect(inHex(await store.read(table, keys)).sort()).toEqual(inHex(rows));
      expect(inHex(await store.read(table, ['1000']))).toEqual(['1000 1 ']);
      expect(await store.read(table, ['unknown'])).toEqual([]);
    }));

  test('updates through two handles at once lose nothing', () =>
    withStore(async (store, table) => {
      const other = await open();
      const increment = (handle: Store) =>
        new Collection(handle, table, Site).update('a', (site = Site.create()) => ({
          ...site,
          revision: site.revision + 1,
        }));
      await Promise.all(Array.from({ length: 20 }, (_, index) => increment(index % 2 ? store : other)));
      await other.close();
      expect((await new Collection(store, table, Site).get('a'))?.revision).toBe(20);
    }));
}
