// Three MongoDB members and three brokers, of which one is lost and stays lost.
import { join } from 'node:path';
import { BuildState, PhotoServiceDefinition, PlannerServiceDefinition, StageState } from '@forage/api';
import { findRuntime, startKafkaCluster, startReplicaSet } from '@forage/local-cluster';
import { MongoClient } from 'mongodb';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasTools } from '../deploy/support/tools.ts';
import { forageAt, scratchFolder, serveForage } from '../support/forage.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { modelChecksums, servedVersion, useCluster, walkRequest } from './support/cluster.ts';
import { consume, produce } from './support/kcat.ts';
import { kafkaAdmin, PATIENCE, shared } from './support/servers.ts';
import { keepCalling, storedPhotoIds } from './support/traffic.ts';

// Containers that each have their own loopback cannot reach one another.
const canRun = Boolean(shared) && (await findRuntime()).name === 'native' && hasTools('kcat');

describe.runIf(canRun)('a cluster on replicated servers', () => {
  let kafka: Awaited<ReturnType<typeof startKafkaCluster>>;
  let mongodb: Awaited<ReturnType<typeof startReplicaSet>>;
  beforeAll(
    async () => void ([kafka, mongodb] = await Promise.all([startKafkaCluster(3), startReplicaSet(3)])),
  );
  afterAll(() =>
    Promise.all([...(kafka?.members ?? []), ...(mongodb?.members ?? [])].map((each) => each.remove())),
  );

  const cluster = useCluster(() => ({
    kafkaBrokers: kafka.brokers,
    mongodbUrl: mongodb.url,
    env: { FORAGE_KAFKA_INTAKE: 'true', FORAGE_REBUILD_AFTER_CHANGES: '1000000' },
  }));
  const site = smallSite({ machineTags: true });

  async function onPrimary(command: object) {
    const client = await MongoClient.connect(mongodb.url);
    return client
      .db('admin')
      .command(command)
      .finally(() => client.close());
  }
  /** While held, a stage computes and then hangs in writing its artifact, so the loss cannot come too late. */
  const holdArtifacts = (isHeld: boolean) =>
    onPrimary({
      configureFailPoint: 'hangDuringBatchInsert',
      mode: isHeld ? 'alwaysOn' : 'off',
      data: { nss: `${cluster.name}.artifact_chunks` },
    });

  /** Loses a server in the middle of a build, while walks are planned and photos arrive by both routes. */
  async function outlives(siteId: string, lose: () => Promise<unknown>) {
    const { forage, name } = cluster;
    const inbox = `${siteId}-inbox`;
    const elsewhere = { latitude: siteId.length, longitude: 0 };
    await plantSite(forage, siteId, site);
    const undisturbed = await buildSite(forage, siteId);
    await forage.to(PhotoServiceDefinition).importPhotos({
      siteId: inbox,
      newSite: { area: { anchor: elsewhere } },
      photos: [{ photoId: 'first', userId: 'ada', location: elsewhere }],
    });

    const acknowledged = { call: ['first'], topic: [] as string[] };
    const feed = (route: 'call' | 'topic', send: (photos: object[]) => Promise<unknown>) =>
      keepCalling(
        async () => {
          const ids = Array.from({ length: 20 }, (_, at) => `${route}-${acknowledged[route].length + at}`);
          await send(ids.map((photoId) => ({ photoId, userId: siteId, location: elsewhere })));
          acknowledged[route].push(...ids);
        },
        { pauseMs: 200 },
      );
    const importing = feed('call', (photos) =>
      forage.to(PhotoServiceDefinition).importPhotos({ siteId: inbox, photos }),
    );
    const producing = feed('topic', (photos) =>
      produce(
        kafka.brokers,
        `${name}.intake.v1`,
        photos.map((photo) => JSON.stringify({ photo })),
      ),
    );
    const planning = keepCalling(
      () => forage.to(PlannerServiceDefinition).planWalk(walkRequest(siteId, site.center)),
      { pauseMs: 100 },
    );
    const allGoOn = async () => {
      for (const { results } of [importing, producing, planning]) {
        const count = results.length;
        await expect.poll(() => results.length, PATIENCE).toBeGreaterThan(count);
      }
    };
    await allGoOn();

    await holdArtifacts(true);
    const started = await cluster.builds.createBuild({ siteId });
    await cluster.stagesReach(started, ['snapshot'], StageState.RUNNING);
    await lose();
    await holdArtifacts(false);

    const build = await cluster.ended(started);
    expect(build).toMatchObject({ version: 2, state: BuildState.PUBLISHED });
    expect(Object.keys(await modelChecksums(cluster.catalog, build))).toEqual(
      Object.keys(await modelChecksums(cluster.catalog, undisturbed)),
    );
    await expect.poll(() => servedVersion(forage, siteId), PATIENCE).toBe(2);
    await allGoOn();
    const [imports, , walks] = await Promise.all([importing, producing, planning].map(({ stop }) => stop()));
    expect(walks.errors).toEqual([]);
    await expect
      .poll(() => storedPhotoIds(forage, inbox), PATIENCE)
      .toEqual([...acknowledged.call, ...acknowledged.topic].sort());
    const published = async () =>
      (await consume(kafka.brokers, `${name}.events.v1`)).flatMap(({ key, value }) =>
        key === siteId ? value.modelVersion : [],
      );
    await expect.poll(async () => new Set(await published()), PATIENCE).toEqual(new Set([1, 2]));
    expect(await cluster.table('dead_letters').list()).toEqual([]);
    return imports.errors.map((error) => (error as { code?: string }).code);
  }

  test('takes a site from an embedded server, and gives it back to a data folder, with the same walk', async () => {
    const embedded = await serveForage();
    await plantSite(embedded.connection, 'moved', site);
    await buildSite(embedded.connection, 'moved');
    await embedded.cli.ok('guide', '--site', 'moved', '--hours', '10:00-18:00');
    const [there, back] = ['there', 'back'].map((name) => join(scratchFolder(), name));
    const folder = forageAt('--data', scratchFolder());
    await embedded.cli.ok('backup', there, '--site', 'moved');
    await cluster.ok('restore', there);
    await cluster.ok('backup', back, '--site', 'moved');
    await folder.ok('restore', back);
    const from = `--from=${site.center.latitude},${site.center.longitude}`;
    const plan = ['plan', '--site', 'moved', from, '--for', '2h', '--at', '2027-05-01T09:30', '--json'];
    const walk = await embedded.cli.ok(...plan);
    expect([await cluster.ok(...plan), await folder.ok(...plan)]).toEqual([walk, walk]);
    await embedded.stop();
  });

  test("outlives the loss of MongoDB's primary, and loses no acknowledged photo", async () => {
    const importErrorCodes = await outlives('primary', async () => {
      const { primary } = await onPrimary({ hello: 1 });
      await mongodb.members.find(({ address }) => address === primary)!.kill();
    });
    expect(importErrorCodes.filter((code) => code !== 'UNAVAILABLE')).toEqual([]);
  });

  test('outlives the loss of the broker that leads the intake, and no import fails', async () => {
    const importErrorCodes = await outlives('broker', async () => {
      const admin = await kafkaAdmin(kafka.members[0].address);
      const { topics } = await admin.fetchTopicMetadata({ topics: [`${cluster.name}.intake.v1`] });
      const { leader, replicas } = topics[0].partitions.find(({ partitionId }) => partitionId === 0)!;
      expect(replicas).toHaveLength(3);
      await admin.disconnect();
      await kafka.members[leader - 1].kill();
    });
    expect(importErrorCodes).toEqual([]);
  });
});
