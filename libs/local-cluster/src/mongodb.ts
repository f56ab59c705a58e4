import { MongoClient } from 'mongodb';
import { freePort, LOOPBACK } from './ports.ts';
import { findRuntime } from './runtime.ts';
import type { Member, Server } from './server.ts';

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
  if (replicaSet) {
    const { url, members } = await startReplicaSet(1, { replicaSet, role });
    return { ...members[0], url };
  }
  const server = await startMember(OPTIONS);
  return { ...server, url: `mongodb://${server.address}/` };
}

export async function startReplicaSet(
  count: number,
  { replicaSet = 'local', role }: MongodbOptions = {},
): Promise<{ url: string; members: Member[] }> {
  const options = [...OPTIONS, `--replSet=${replicaSet}`, ...(role ? [`--${role}`] : [])];
  const members = await Promise.all(Array.from({ length: count }, () => startMember(options)));
  const hosts = members.map(({ address }) => address);
  const url = `mongodb://${hosts.join()}/?replicaSet=${replicaSet}`;
  const first = await MongoClient.connect(`mongodb://${hosts[0]}/?directConnection=true`);
  await first
    .db('admin')
    .command({ replSetInitiate: { _id: replicaSet, members: hosts.map((host, _id) => ({ _id, host })) } })
    .finally(() => first.close());
  // Connecting to the set waits for its election.
  await (await MongoClient.connect(url)).close();
  return { url, members };
}

async function startMember(options: string[]): Promise<Member> {
  const port = await freePort();
  return { ...(await (await findRuntime()).runMongodb(port, options)), address: `${LOOPBACK}:${port}` };
}
