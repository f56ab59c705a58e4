import { randomUUID } from 'node:crypto';
import { Build, BuildState } from '@forage/api';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Blobs, Collection, defineChunkTable, defineTable, type Store } from '../../src/index.ts';

const newName = () => `t${randomUUID().slice(0, 8)}`;
export const newNotesTable = () =>
  defineTable({
    name: newName(),
    fields: { siteId: '', noteId: '', part: 0, owner: '', text: '', count: 0 },
    key: ['siteId', 'noteId', 'part'],
    indexes: [['owner', 'noteId']],
    isSharded: true,
  });
export const note = (noteId: string, fields = {}) => ({
  siteId: 'pisa',
  noteId,
  part: 0,
  owner: '',
  text: '',
  count: 0,
  ...fields,
});
const idsOf = (notes) => notes.map(({ noteId }) => noteId);

/**
 * What every store adapter must do. `open` gives another handle on the same data each time.
 * @param prepare Runs after a table is declared.
 */
export function storeContract(open: () => Promise<Store>, prepare = async (_store, _table) => {}) {
  async function withTable(table, use) {
    const store = await open();
    await store.declare([table]);
    await store.declare([table]);
    await prepare(store, table);
    await use(new Collection(store, table), store, table).finally(() => store.close());
  }
  const withNotes = (use) => withTable(newNotesTable(), use);

  test('a write succeeds only at the expected revision', () =>
    withNotes(async (notes, store, table) => {
      const write = async (noteId: string, text: string, ifRevision: number) =>
        (await store.write(table, [{ document: note(noteId, { text }), ifRevision }]))[0];
      await notes.insertMany([note('a', { text: 'a' }), note('b', { text: 'b' }), note('c')]);
      expect([
        await write('a', 'again', 0),
        await write('b', '', 1),
        await write('b', 'stale', 1),
        await write('c', 'early', 2),
        await write('d', 'gone', 1),
      ]).toEqual([false, true, false, false, false]);
      expect(await notes.list()).toEqual([note('a', { text: 'a' }), note('b'), note('c')]);
    }));

  test('a batch with a refusal tells truly which of its documents were written', () =>
    withNotes(async (notes, store, table) => {
      await notes.insertMany([note('a'), note('b')]);
      const writes = [
        ['a', 0],
        ['b', 1],
        ['c', 0],
        ['d', 1],
      ].map(([noteId, ifRevision]) => ({
        document: note(noteId, { text: 'new' }),
        ifRevision,
      }));
      const written = await store.write(table, writes);
      const stored = await notes.getMany(writes.map(({ document }) => document));
      expect(written).toEqual(stored.map((each) => each?.text === 'new'));
      expect([written[0], written[3]]).toEqual([false, false]);
    }));

  test('reads follow their keys, and a deleted document is gone', () =>
    withNotes(async (notes) => {
      const all = Array.from({ length: 300 }, (_, at) =>
        note(`n${at}`, { siteId: at % 2 ? 'pisa' : 'rome', count: at }),
      );
      await notes.insertMany(all);
      await notes.delete([...all.slice(0, 280), note('unknown')]);
      const asked = [all[299], all[0], all[298], all[299], note('n298')];
      expect(await notes.getMany(asked)).toEqual([all[299], undefined, all[298], all[299], undefined]);
      expect(await notes.list()).toHaveLength(20);
    }));

  test('pages stay within their query, in the order of the key, with numbers as numbers', () =>
    withNotes(async (notes) => {
      const inOrder = [note('a'), note('b', { part: 2 }), note('b', { part: 10 }), note('b-'), note('c')];
      await notes.insertMany([
        note('a', { siteId: 'pisa-2' }),
        ...inOrder.toReversed(),
        note('z', { siteId: 'p' }),
      ]);
      const first = await notes.page({ siteId: 'pisa' }, { pageSize: 2, pageToken: '' });
      const rest = await notes.page({ siteId: 'pisa' }, { pageSize: 3, pageToken: first.nextPageToken });
      expect([...first.items, ...rest.items, rest.nextPageToken]).toEqual([...inOrder, '']);
      expect(await notes.list({}, { batchSize: 1 })).toHaveLength(7);
      await expect(
        notes.page({ siteId: 'p' }, { pageSize: 3, pageToken: first.nextPageToken }),
      ).rejects.toThrow('page token');
    }));

  test('an index follows changes, across sites', () =>
    withNotes(async (notes) => {
      await notes.insertMany([
        note('a', { owner: 'ann' }),
        note('b', { owner: 'ann' }),
        note('c', { siteId: 'rome' }),
      ]);
      await notes.patch(note('a'), () => ({ owner: '' }));
      await notes.patch(note('c', { siteId: 'rome' }), () => ({ owner: 'ann' }));
      expect(await notes.keys({ owner: 'ann' })).toEqual([
        { siteId: 'pisa', noteId: 'b', part: 0 },
        { siteId: 'rome', noteId: 'c', part: 0 },
      ]);
      expect(idsOf(await notes.list({ owner: '' }))).toEqual(['a']);
    }));

  test('a look-up finds each pair of values at every site, once, and no other pair of them', () =>
    withNotes(async (notes) => {
      const wanted = [
        note('a', { owner: 'ann' }),
        note('b', { owner: 'bo' }),
        note('a', { owner: 'ann', siteId: 'rome' }),
      ];
      await notes.insertMany([
        ...wanted,
        note('b', { owner: 'ann', siteId: 'rome' }),
        note('c', { owner: 'bo' }),
      ]);
      const unknown = Array.from({ length: 300 }, (_, at) => note(`n${at}`, { owner: 'ann' }));
      const found = await notes.lookUp(['owner', 'noteId'], [...unknown, ...wanted]);
      expect(found).toHaveLength(3);
      expect(found).toEqual(expect.arrayContaining(wanted));
      expect(await notes.lookUp(['owner', 'noteId'], [])).toEqual([]);
    }));

  test("deleting a site's documents spares its neighbours", () =>
    withNotes(async (notes) => {
      await notes.insertMany([
        note('a', { siteId: 'pisa-2' }),
        note('b'),
        note('c'),
        note('d', { siteId: 'pis' }),
      ]);
      await notes.deleteAll({ siteId: 'pisa' });
      expect(idsOf(await notes.list())).toEqual(['d', 'a']);
    }));

  test('any text stays text, and keys come back in the order of their UTF-8 bytes', () =>
    withNotes(async (notes) => {
      const samples = fc.sample(fc.string({ unit: 'grapheme', minLength: 1 }), { seed: 1, numRuns: 200 });
      const ids = [...new Set(['007', '7', '1e3', `'"\\$a.%`, '$date', '{"$gt":""}', ...samples])];
      const all = ids.map((noteId) => note(noteId, { owner: noteId, text: `${noteId}\0` }));
      await notes.insertMany(all);
      expect(await notes.list({}, { batchSize: 7 })).toEqual(
        all.toSorted((a, b) => Buffer.compare(Buffer.from(a.noteId), Buffer.from(b.noteId))),
      );
      expect(await notes.getMany(all)).toEqual(all);
      expect(idsOf(await notes.list({ owner: '007' }))).toEqual(['007']);
    }));

  test('numbers, dates, unset fields and nested messages come back exactly', () => {
    const table = defineTable({
      name: newName(),
      message: Build,
      fields: { share: undefined },
      key: ['siteId', 'version'],
    });
    return withTable(table, async (builds) => {
      const shares = fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true, min: 1e-300 }), {
        seed: 1,
        numRuns: 50,
      });
      const all = [0, undefined, ...shares].map((share, version) =>
        table.complete({
          siteId: 'pisa',
          version,
          share,
          state: BuildState.FAILED,
          createTime: new Date(version * 1001),
          stages: [{ name: 'spots', endTime: new Date(1e12), failure: { reason: 'NO_SPOTS' } }],
        }),
      );
      await builds.insertMany(all);
      expect(await builds.list()).toEqual(all);
      const cleared = await builds.patch(all[0], () => ({
        createTime: undefined,
        stages: [],
        share: undefined,
      }));
      expect(await builds.get(all[0])).toEqual(cleared);
    });
  });

  test('any bytes come back as they were written, each with its own key', () => {
    const table = defineChunkTable(newName());
    return withTable(table, async (chunks, store) => {
      const samples = fc.sample(fc.uint8Array({ maxLength: 20 }), { seed: 1, numRuns: 200 });
      const all = [[], [0], [0, 255, 0], ...samples, []].map((bytes, index) =>
        table.complete({ siteId: 'pisa', index, bytes: Buffer.from(bytes) }),
      );
      await chunks.insertMany(all.toReversed());
      expect([await chunks.list(), await chunks.getMany(all), await chunks.get(all[0])]).toEqual([
        all,
        all,
        all[0],
      ]);

      const [blobs, id] = [new Blobs(store, table), { siteId: 'rome', version: 1, name: 'large' }];
      const large = Uint8Array.from({ length: 5.5 * 2 ** 20 }, (_, at) => at % 251);
      await blobs.save(id, large);
      expect(Buffer.compare(await blobs.load(id, large.length), large)).toBe(0);
      expect(await blobs.list('rome')).toMatchObject([id]);
    });
  });

  test('updates through two handles at once lose nothing', () =>
    withNotes(async (notes, _, table) => {
      const other = await open();
      const keys = [note('a'), note('b', { siteId: 'rome' })];
      const increment = (handle) =>
        handle.updateMany(keys, (current, at) => ({ ...keys[at], count: (current?.count ?? 0) + 1 }));
      await Promise.all(
        Array.from({ length: 20 }, (_each, at) => increment(at % 2 ? notes : new Collection(other, table))),
      );
      await other.close();
      expect((await notes.list()).map(({ count }) => count)).toEqual([20, 20]);
    }));
}
