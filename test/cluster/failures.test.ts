// Servers of its own, because they are killed.
import { BuildState, PhotoServiceDefinition, PlannerServiceDefinition, StageState } from '@forage/api';
import type { BuildId } from '@forage/catalog';
import {
  type KafkaServer,
  type MongodbServer,
  type Role,
  startKafka,
  startMongodb,
} from '@forage/local-cluster';
import { MongoClient } from 'mongodb';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serveForage } from '../support/forage.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import {
  embeddedChecksums,
  modelChecksums,
  servedVersion,
  useCluster,
  walkRequest,
} from './support/cluster.ts';
import { PATIENCE, shared } from './support/servers.ts';
import { keepCalling, repeatEvents, storedPhotoIds } from './support/traffic.ts';

/** Each wave's stages can run once the wave before is done. */
const WAVES: Partial<Record<Role, string>>[] = [
  { ingestion: 'snapshot' },
  { clustering: 'spots', vision: 'words' },
  { gain: 'gain', profiling: 'topics', insights: 'character' },
];

describe.skipIf(!shared)('a cluster that fails', () => {
  let kafka: KafkaServer;
  let mongodb: MongodbServer;
  beforeAll(async () => void ([kafka, mongodb] = await Promise.all([startKafka(), startMongodb()])));
  afterAll(() => Promise.all([kafka?.remove(), mongodb?.remove()]));

  const cluster = useCluster(() => ({ kafkaBrokers: kafka.brokers, mongodbUrl: mongodb.url }));
  const site = smallSite({ machineTags: true });
  const serviceOf = (role: string) => cluster.stack.replicasOf(role as Role)[0];
  let undisturbed: Awaited<ReturnType<typeof serveForage>>;
  beforeAll(async () => void (undisturbed = await serveForage()));
  afterAll(() => undisturbed?.stop());

  /** While held, a stage computes and then hangs in writing its artifact, so a fault cannot come too late. */
  async function holdArtifacts(isHeld: boolean) {
    const client = await MongoClient.connect(mongodb.url);
    await client.db('admin').command({
      configureFailPoint: 'hangDuringBatchInsert',
      mode: isHeld ? 'alwaysOn' : 'off',
      data: { nss: `${cluster.name}.artifact_chunks` },
    });
    await client.close();
  }

  /** Builds a site through a fault, while another takes in photos. A batch is sent until it is acknowledged. */
  async function survives(siteId: string, buildThroughFault: () => Promise<BuildId>) {
    const { forage } = cluster;
    const inbox = `${siteId}-inbox`;
    await plantSite(undisturbed.connection, siteId, site);
    await buildSite(undisturbed.connection, siteId);
    await plantSite(forage, siteId, site);
    await plantSite(forage, inbox, site, []);
    const acknowledged: string[] = [];
    const importing = keepCalling(
      async () => {
        const ids = Array.from({ length: 20 }, (_, index) => String(1e6 + acknowledged.length + index));
        const photos = ids.map((photoId) => ({ photoId, userId: 'ada', location: site.center }));
        await forage.to(PhotoServiceDefinition).importPhotos({ siteId: inbox, photos });
        acknowledged.push(...ids);
      },
      { pauseMs: 100 },
    );
    await expect.poll(() => acknowledged.length, PATIENCE).toBeGreaterThan(0);

    const build = await cluster.ended(await buildThroughFault());
    expect(build).toMatchObject({ version: 1, state: BuildState.PUBLISHED });
    expect(await modelChecksums(cluster.catalog, build)).toEqual(
      await embeddedChecksums(undisturbed.data, build),
    );
    await expect.poll(() => servedVersion(forage, siteId), PATIENCE).toBe(1);

    const countBefore = acknowledged.length;
    await expect.poll(() => acknowledged.length, PATIENCE).toBeGreaterThan(countBefore);
    const { errors } = await importing.stop();
    expect(await storedPhotoIds(forage, inbox)).toEqual(acknowledged);
    return {
      build,
      importErrorCodes: [...new Set(errors.map((error) => (error as { code?: string }).code))],
    };
  }

  /** Starts a build, and returns when its first stage is under way and cannot end. */
  async function heldBuild(siteId: string) {
    await holdArtifacts(true);
    const build = await cluster.builds.createBuild({ siteId });
    await cluster.stagesReach(build, ['snapshot'], StageState.RUNNING);
    return build;
  }

  test('a build outlives SIGKILL of each service in the middle of its stage', async () => {
    const { build } = await survives('killed', async () => {
      // Frozen until their wave, they also lose their Kafka sessions and must come back from that.
      for (const role of WAVES.slice(1).flatMap(Object.keys)) serviceOf(role).process.signal('SIGSTOP');
      await serviceOf('planner').stop('SIGKILL');
      const id = await heldBuild('killed');
      for (const wave of WAVES) {
        const [services, stages] = [Object.keys(wave).map(serviceOf), Object.values(wave)];
        await holdArtifacts(true);
        for (const service of services) service.process.signal('SIGCONT');
        await cluster.stagesReach(id, stages, StageState.RUNNING);
        await Promise.all(services.map((service) => service.stop('SIGKILL')));
        await holdArtifacts(false);
        await Promise.all(services.map((service) => service.start()));
        await cluster.stagesReach(id, stages, StageState.DONE);
      }
      // The planner's part in a build is the probe walk.
      await expect.poll(() => cluster.ok('status'), PATIENCE).toMatch(/killed[^]*planner/);
      await serviceOf('gateway').stop('SIGKILL');
      await Promise.all([serviceOf('planner').start(), serviceOf('gateway').start()]);
      return id;
    });
    expect(build.stages.filter(({ attemptCount }) => attemptCount < 2)).toEqual([]);
  });

  test('a build outlives a restart of Kafka, and no import fails meanwhile', async () => {
    const { importErrorCodes } = await survives('kafka', async () => {
      const id = await heldBuild('kafka');
      await kafka.kill();
      await holdArtifacts(false);
      // This stage's announcement is lost.
      await cluster.stagesReach(id, ['snapshot'], StageState.DONE);
      await kafka.start();
      return id;
    });
    expect(importErrorCodes).toEqual([]);
  });

  test('a build outlives a restart of MongoDB, and sets no event aside', async () => {
    const { importErrorCodes } = await survives('mongodb', async () => {
      const id = await heldBuild('mongodb');
      await mongodb.kill();
      await expect.poll(() => serviceOf('ingestion').metric('forage_store_up'), PATIENCE).toBe(0);
      await mongodb.start();
      return id;
    });
    expect(importErrorCodes.filter((code) => code !== 'UNAVAILABLE')).toEqual([]);
    expect(await cluster.table('dead_letters').list()).toEqual([]);
  });

  test('a build whose every event is delivered twice makes the same model', async () => {
    const copies = await repeatEvents(cluster.name, kafka.brokers);
    await survives('twice', () => cluster.builds.createBuild({ siteId: 'twice' }));
    await expect
      .poll(() => copies, PATIENCE)
      .toEqual(expect.arrayContaining(['builds/twice', 'sites/twice']));
    expect((await cluster.builds.listBuilds({ siteId: 'twice' })).builds).toHaveLength(1);
  });

  test('without Kafka and MongoDB a planner answers for its sites, and a new one is not ready until it can', async () => {
    await plantSite(cluster.forage, 'loaded', site);
    await buildSite(cluster.forage, 'loaded');
    const service = serviceOf('planner');
    const planner = cluster.stack.connect(service.address, 'taste').to(PlannerServiceDefinition);
    const request = walkRequest('loaded', site.center);
    const walk = await planner.planWalk(request);
    const planning = keepCalling(() => planner.planWalk(request), { pauseMs: 100 });

    await Promise.all([kafka.kill(), mongodb.kill()]);
    await expect.poll(() => service.metric('forage_store_up'), PATIENCE).toBe(0);
    await expect.poll(() => service.metric('forage_bus_up'), PATIENCE).toBe(0);
    expect(await planner.planWalk(request)).toEqual(walk);
    const personal = await planner.planWalk({ ...request, userId: site.photographers[0].userId });
    expect(personal.stops.length).toBeGreaterThan(1);
    expect(await service.health()).toBe('SERVING');
    expect((await planning.stop()).errors).toEqual([]);

    expect(await service.stop()).toBe(0);
    const started = service.start();
    await service.process.printed(/store not reachable/);
    expect([await service.health(), await service.health('liveness')]).toEqual(['NOT_SERVING', 'SERVING']);
    // Kafka stays down.
    await mongodb.start();
    await started;
    expect(await service.health()).toBe('SERVING');
    await expect.poll(() => planner.planWalk(request), PATIENCE).toEqual(walk);
  });
});
