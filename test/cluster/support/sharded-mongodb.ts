import { dirname, join } from 'node:path';
import { freePort, GuardedProcess, installMongodb, LOOPBACK, startMongodb } from '@forage/local-cluster';
import { MongoClient } from 'mongodb';

export const SHARDS = ['east', 'west'];

/** A router, a configuration server and two shards. */
export async function startShardedMongodb() {
  const [config, ...shards] = await Promise.all([
    startMongodb({ replicaSet: 'config', role: 'configsvr' }),
    ...SHARDS.map((replicaSet) => startMongodb({ replicaSet, role: 'shardsvr' })),
  ]);
  const port = await freePort();
  const router = new GuardedProcess([
    join(dirname(await installMongodb()), 'mongos'),
    `--bind_ip=${LOOPBACK}`,
    `--port=${port}`,
    '--nounixsocket',
    `--configdb=config/${new URL(config.url).host}`,
  ]);
  await router.printed(/Waiting for connections/);
  const url = `mongodb://${LOOPBACK}:${port}/`;
  const client = await MongoClient.connect(url);
  for (const [index, name] of SHARDS.entries())
    await client.db('admin').command({ addShard: `${name}/${new URL(shards[index].url).host}`, name });
  return {
    url,
    client,
    async remove() {
      await client.close();
      await Promise.all([router.stop('SIGKILL'), ...[config, ...shards].map((server) => server.remove())]);
    },
  };
}
