import { openStore } from '@forage/platform/adapters';
import { MinKey } from 'mongodb';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { storeContract } from '../../libs/platform/test/contracts/store-contract.ts';
import { runForage, serveForage } from '../support/forage.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { configOf, shared, uniqueName } from './support/servers.ts';
import { SHARDS, startShardedMongodb } from './support/sharded-mongodb.ts';
import { storedPhotoIds } from './support/traffic.ts';

describe.skipIf(!shared)('on two shards', () => {
  let cluster: Awaited<ReturnType<typeof startShardedMongodb>>;
  beforeAll(async () => void (cluster = await startShardedMongodb()));
  afterAll(() => cluster?.remove());

  /** Puts the sites from "q" on onto the other shard. */
  async function split(database: string, collection: string, key: string[]) {
    const { primary } = await cluster.client.db('config').collection('databases').findOne({ _id: database });
    const min = Object.fromEntries(key.map((field, index) => [field, index === 0 ? 'q' : new MinKey()]));
    const [admin, namespace] = [cluster.client.db('admin'), `${database}.${collection}`];
    await admin.command({ split: namespace, middle: min });
    await admin.command({ moveChunk: namespace, find: min, to: SHARDS.find((name) => name !== primary) });
  }

  storeContract(
    () => openStore(configOf({ mongodbUrl: cluster.url })),
    async (store, table) => {
      if ((await store.shard([table])).length > 0) await split('forage', table.name, table.key);
    },
  );

  test("a site's photos lie on one shard, and are built and erased there", async () => {
    const name = uniqueName();
    const env = {
      FORAGE_MONGODB_URL: cluster.url + name,
      FORAGE_KAFKA_BROKERS: shared.kafkaBrokers,
      FORAGE_KAFKA_PREFIX: name,
    };
    expect((await runForage(['setup', '--shard'], { env })).stdout).toContain(
      'Collection photos is sharded.',
    );
    await split(name, 'photos', ['siteId', 'photoId', 'source']);
    const { connection, cli, stop } = await serveForage({
      data: null,
      env: { FORAGE_MONGODB_URL: env.FORAGE_MONGODB_URL },
    });
    const site = smallSite();
    const photos = [...site.photos()];
    for (const siteId of ['pisa', 'rome']) await plantSite(connection, siteId, site, photos);
    await buildSite(connection, 'rome');

    const shardsAsked = async (filter: object) =>
      (await cluster.client.db(name).collection('photos').find(filter).explain()).queryPlanner.winningPlan
        .shards.length;
    expect([await shardsAsked({ siteId: 'rome' }), await shardsAsked({})]).toEqual([1, 2]);
    await cli.ok('erase', '--user', photos[0].userId, '--yes');
    const others = photos.filter(({ userId }) => userId !== photos[0].userId);
    for (const siteId of ['pisa', 'rome'])
      expect(await storedPhotoIds(connection, siteId)).toHaveLength(others.length);
    expect(await cluster.client.db(name).collection('photos').countDocuments()).toBe(2 * others.length);
    await stop();
  });
});
