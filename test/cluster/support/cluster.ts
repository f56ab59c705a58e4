import {
  BuildServiceDefinition,
  BuildState,
  type PlanWalkRequest,
  PlannerServiceDefinition,
  StageState,
  toDuration,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type BuildId, Catalog } from '@forage/catalog';
import { ALL_TABLES } from '@forage/catalog/open';
import type { Point } from '@forage/geo';
import { type Service, Stack, type StackOptions } from '@forage/local-cluster';
import { Collection } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { runForage } from '../../support/forage.ts';
import { configOf, PATIENCE, shared, uniqueName } from './servers.ts';

/** Short, so that a killed process is soon replaced. */
const QUICK = { FORAGE_LEASE_SECONDS: '3', FORAGE_KAFKA_SESSION_SECONDS: '4', FORAGE_KAFKA_PARTITIONS: '4' };

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

async function startCluster({ env, ...options }: Partial<StackOptions>) {
  const name = uniqueName();
  const mongodbUrl = (options.mongodbUrl ?? shared.mongodbUrl).replace(/\/(?=\?|$)/, `/${name}`);
  const stack = await Stack.create({
    ...shared,
    ...options,
    mongodbUrl,
    env: { ...QUICK, FORAGE_KAFKA_PREFIX: name, ...env },
  });
  await stack.start();
  const forage = stack.connect();
  const builds = forage.to(BuildServiceDefinition);
  const run = (args: string[], token = stack.tokens.admin) =>
    runForage([...args, '--server', stack.gateway.address], { env: { FORAGE_TOKEN: token } });

  const store = await openStore(configOf({ mongodbUrl }));

  return {
    /** Of its database, and the prefix of its topics. */
    name,
    stack,
    /** The gateway, as an admin. */
    forage,
    builds,
    store,
    catalog: new Catalog(store),
    table: (tableName: string) =>
      new Collection(
        store,
        ALL_TABLES.find((each) => each.name === tableName),
      ),
    run,
    /** Standard output of a command that must succeed. */
    ok: async (...args: string[]) => {
      const { stdout, stderr, exitCode } = await run(args);
      if (exitCode !== 0) throw new Error(`forage ${args.join(' ')} exited with ${exitCode}: ${stderr}`);
      return stdout;
    },
    /** The build, once it has ended. It may be asked for while the cluster is coming back. */
    ended: (id: BuildId) =>
      vi.waitFor(async () => {
        const build = await builds.getBuild(id);
        if (build.state === BuildState.RUNNING) throw new Error(`Still running: ${JSON.stringify(build)}`);
        return build;
      }, PATIENCE),
    stagesReach: (id: BuildId, names: string[], state: StageState) =>
      vi.waitFor(async () => {
        const { stages } = await builds.getBuild(id);
        expect(stages.filter(({ name: stage }) => names.includes(stage))).toMatchObject(
          names.map(() => ({ state })),
        );
      }, PATIENCE),
  };
}

/** A cluster for the tests of one suite, on a database and topics of its own. Its fields are set once they run. */
export function useCluster(options: () => Partial<StackOptions> = () => ({})): Cluster {
  const cluster = {} as Cluster;
  beforeAll(async () => void Object.assign(cluster, await startCluster(options())));
  afterEach(({ task }) => {
    if (task.result?.state === 'fail') console.error(cluster.stack.services.map(latestLog).join('\n'));
  });
  afterAll(async () => {
    await cluster.store?.close();
    await cluster.stack?.stop('SIGKILL');
  });
  return cluster;
}

const latestLog = ({ role, log }: Service) =>
  log
    .filter(({ msg }) => msg !== 'group joined')
    .slice(-6)
    .map((entry) => `${role} ${JSON.stringify(entry).slice(0, 400)}`)
    .join('\n');

export const walkRequest = (siteId: string, start: Point, minutes = 60): Partial<PlanWalkRequest> => ({
  siteId,
  start,
  localStartTime: '2027-05-01T09:30',
  duration: toDuration(60 * minutes),
});

export const servedVersion = async (forage: Connection, siteId: string) =>
  (await forage.to(PlannerServiceDefinition).listSpots({ siteId })).modelVersion;

/** What each stage made, to the byte. */
export async function modelChecksums(catalog: Catalog, build: BuildId) {
  const manifests = await catalog.artifacts.manifestsOf(build);
  return Object.fromEntries([...manifests].map(([stage, { checksum }]) => [stage, checksum]));
}

export async function embeddedChecksums(data: string, build: BuildId) {
  const store = await openStore(configOf({ data }));
  return modelChecksums(new Catalog(store), build).finally(() => store.close());
}
