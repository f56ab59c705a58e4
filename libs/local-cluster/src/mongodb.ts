import { MongoClient } from 'mongodb';
import { freePort, LOOPBACK } from './ports.ts';
import { findRuntime } from './runtime.ts';
import type { Server } from './server.ts';

/** Small, and with the fail points by which a test holds a write. */
const OPTIONS = [
  '--setParameter=enableTestCommands=1',
  '--wiredTigerCacheSizeGB=0.25',
  '--setParameter=diagnosticDataCollectionEnabled=false',
];

export interface MongodbServer extends Server {
  /** For FORAGE_MONGODB_URL. It names no database. */
  url: string;
}

interface MongodbOptions {
  /** Makes it the one member of a replica set of this name. */
  replicaSet?: string;
  /** In a sharded cluster. */
  role?: 'configsvr' | 'shardsvr';
}

export async function startMongodb({ replicaSet, role }: MongodbOptions = {}): Promise<MongodbServer> {
  const port = await freePort();
  const host = `${LOOPBACK}:${port}`;
  const runtime = await findRuntime();
  const server = await runtime.runMongodb(
    port,
    replicaSet ? [...OPTIONS, `--replSet=${replicaSet}`, ...(role ? [`--${role}`] : [])] : OPTIONS,
  );
  if (!replicaSet) return { ...server, url: `mongodb://${host}/` };

  const url = `mongodb://${host}/?replicaSet=${replicaSet}`;
  const member = await MongoClient.connect(`mongodb://${host}/?directConnection=true`);
  await member
    .db('admin')
    .command({ replSetInitiate: { _id: replicaSet, members: [{ _id: 0, host }] } })
    .finally(() => member.close());
  // Connecting to the set waits for its election.
  await (await MongoClient.connect(url)).close();
  return { ...server, url };
}
