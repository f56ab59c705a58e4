import { randomBytes } from 'node:crypto';
import { Snapshot } from '@forage/api';
import { type MongodbServer, startMongodb } from '@forage/local-cluster';
import { Collection } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { MongoClient } from 'mongodb';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { mongoRows } from '../../libs/catalog/src/format-1/mongo-rows.ts';
import { openTestCatalog } from '../../libs/catalog/test/support.ts';
import { newNotesTable, note, storeContract } from '../../libs/platform/test/contracts/store-contract.ts';
import { configOf, PATIENCE, shared, uniqueName } from './support/servers.ts';

const insert = (noteId: string) => ({ document: note(noteId), ifRevision: 0 });

async function storeAt(mongodbUrl: string) {
  const store = await openStore(configOf({ mongodbUrl }));
  onTestFinished(() => store.close());
  return store;
}

async function clientAt(url: string) {
  const client = await MongoClient.connect(url);
  onTestFinished(() => client.close());
  return client;
}

describe.skipIf(!shared)('the MongoDB store', () => {
  describe('on a standalone server', () => {
    storeContract(() => openStore(configOf({ mongodbUrl: shared.mongodbUrl })));
  });

  test('uses the database that the string names, or else "forage"', async () => {
    const [named, table] = [uniqueName(), newNotesTable()];
    await (await storeAt(`${shared.mongodbUrl}?appName=a/b`)).write(table, [insert('default')]);
    await (await storeAt(shared.mongodbUrl + named)).write(table, [insert('named')]);
    const client = await clientAt(shared.mongodbUrl);
    expect(await client.db('forage').collection(table.name).distinct('noteId')).toEqual(['default']);
    expect(await client.db(named).collection(table.name).distinct('noteId')).toEqual(['named']);
  });

  test('shows release 0.1.0 no empty list of sites while its rows are set aside', async () => {
    const name = uniqueName();
    const sites = (await clientAt(shared.mongodbUrl)).db(name).collection('sites');
    await sites.insertOne({ _id: 'park', revision: 1, value: Buffer.of() });
    const rows = mongoRows(await storeAt(shared.mongodbUrl + name));
    await rows.setAside();
    expect(await sites.distinct('_id')).toEqual(['~upgrading']);
    await rows.drop();
    expect(await sites.distinct('_id')).toEqual([]);
  });

  test('of two batches that race for the same rows, exactly one wins each row', async () => {
    const [store, table] = [await storeAt(shared.mongodbUrl), newNotesTable()];
    const keys = Array.from({ length: 500 }, (_, index) => `row/${1000 + index}`);
    await store.write(table, keys.map(insert));
    const update = (order: string[], value: string) =>
      store.write(
        table,
        order.map((key) => ({ document: note(key, { text: value }), ifRevision: 1 })),
      );
    const [first, second] = await Promise.all([update(keys, 'first'), update(keys.toReversed(), 'second')]);

    expect(second.toReversed()).toEqual(first.map((won) => !won));
    const rows = await store.find(table, { where: {} });
    expect(rows.map(({ text }) => text)).toEqual(first.map((won) => (won ? 'first' : 'second')));
  });

  test('deletes a range that takes several rounds, and nothing beside it', async () => {
    const [store, table] = [await storeAt(shared.mongodbUrl), newNotesTable()];
    const keys = Array.from({ length: 10_002 }, (_, index) => `pisa/${index}`);
    const notes = new Collection(store, table);
    await notes.insertMany([...keys.map((key) => note(key)), note('kept', { siteId: 'pisa-2' })]);
    await notes.deleteAll({ siteId: 'pisa' });
    expect(await notes.list()).toMatchObject([{ noteId: 'kept' }]);
  });

  test('holds an artifact that is larger than a document may be', async () => {
    const {
      catalog: { artifacts },
      results,
    } = await openTestCatalog({ mongodbUrl: shared.mongodbUrl + uniqueName() });
    const build = { siteId: 'pisa', version: 1 };
    const photoIds = Array.from({ length: 20 }, () => randomBytes(2 ** 19).toString('hex'));
    await results.save(build, 'snapshot', { artifact: Snapshot.create({ photoIds }), summary: '' });
    expect((await artifacts.manifestsOf(build)).get('snapshot')!.sizeBytes).toBeGreaterThan(20 * 2 ** 20);
    expect([...(await artifacts.load(build, 'snapshot')).photoIds].join() === photoIds.join()).toBe(true);
  });

  test('keeps a photo as named fields, and finds a photographer through an index', async () => {
    const name = uniqueName();
    const { put } = await openTestCatalog({ mongodbUrl: shared.mongodbUrl + name });
    const photo = {
      siteId: 'pisa',
      photoId: '007',
      source: 'app',
      userId: 'ann',
      viewCount: 0,
      uploadTime: new Date(1e12),
    };
    await put('photos', photo);
    const found = () =>
      clientAt(shared.mongodbUrl).then((client) =>
        client.db(name).collection('photos').find({ userId: 'ann' }),
      );
    expect(await (await found()).toArray()).toEqual([{ ...photo, _id: expect.anything(), _revision: 1 }]);
    expect(JSON.stringify((await (await found()).explain()).queryPlanner.winningPlan)).toContain('userId_1');
  });

  test('names the cause of a wrong password or a malformed string, and quotes neither', async () => {
    const store = await storeAt(shared.mongodbUrl.replace('//', '//anna:secret@'));
    await expect(store.read(newNotesTable(), [note('key')])).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      message:
        'MongoDB cannot be used (AuthenticationFailed); check it and FORAGE_MONGODB_URL, and try again.',
    });
    const malformed = await storeAt(shared.mongodbUrl.replace('//', '//anna:secret/@')).catch(
      (error) => error,
    );
    expect(malformed).toMatchObject({
      reason: 'INVALID_CONFIG',
      message: expect.not.stringContaining('secret'),
    });
  });

  describe('on a replica set', () => {
    let server: MongodbServer;
    beforeAll(async () => void (server = await startMongodb({ replicaSet: 'local' })));
    afterAll(() => server?.remove());

    storeContract(() => openStore(configOf({ mongodbUrl: server.url })));

    test('waits for a journaled majority even when the string asks for less', async () => {
      const name = uniqueName();
      const database = (await clientAt(server.url)).db(name);
      await database.setProfilingLevel('all');
      const store = await storeAt(
        server.url.replace('?', `${name}?w=0&journal=false&readPreference=secondary&`),
      );
      const table = newNotesTable();
      await store.write(table, [insert('a')]);
      expect(await store.read(table, [note('a')])).toMatchObject([{ noteId: 'a' }]);
      const commands = await database
        .collection('system.profile')
        .distinct('command', { ns: `${name}.${table.name}` });
      expect(commands.find((command) => command.insert).writeConcern).toEqual({ w: 'majority', j: true });
      expect(commands.find((command) => command.find).readConcern).toEqual({ level: 'majority' });
    });

    test('is unavailable while the server is down, and then has every acknowledged write', async () => {
      const [before, table] = [await storeAt(server.url), newNotesTable()];
      await before.write(table, [insert('acknowledged')]);
      await server.kill();
      const during = await storeAt(server.url);
      const outcomes = await Promise.allSettled([
        before.write(table, [insert('anna')]),
        during.declare([table]),
      ]);
      const unavailable = { code: 'UNAVAILABLE', message: expect.not.stringMatching(/anna|127\.0/) };
      expect(outcomes).toMatchObject([{ reason: unavailable }, { reason: unavailable }]);

      await server.start();
      for (const store of [before, during]) {
        await expect
          .poll(() => store.find(table, { where: {} }), PATIENCE)
          .toMatchObject([{ noteId: 'acknowledged' }]);
      }
    });
  });
});
