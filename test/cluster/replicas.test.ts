// Two replicas of every service.
import {
  BuildState,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  SiteServiceDefinition,
  VisionServiceDefinition,
} from '@forage/api';
import { Random } from '@forage/random';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { servedVersion, useCluster, walkRequest } from './support/cluster.ts';
import { kafkaAdmin, PATIENCE, shared } from './support/servers.ts';
import { keepCalling, repeatEvents } from './support/traffic.ts';

/** Kafka's hash gives each of these a partition of its own, out of four. */
const SITE_IDS = ['pisa', 'rome', 'oslo', 'bonn'];

describe.skipIf(!shared)('two replicas of every service', () => {
  const cluster = useCluster(() => ({ replicaCount: 2, env: { FORAGE_VISION_WORKERS: '1' } }));
  const site = smallSite();
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  const plannerVersions = (siteId: string) =>
    Promise.all(
      cluster.stack
        .replicasOf('planner')
        .map(({ address }) => servedVersion(cluster.stack.connect(address), siteId)),
    );
  const addPhoto = (siteId: string) =>
    cluster.forage.to(PhotoServiceDefinition).importPhotos({
      siteId,
      photos: [{ photoId: crypto.randomUUID(), userId: 'ada', location: site.center }],
    });
  const siteOf = (siteId: string) => cluster.forage.to(SiteServiceDefinition).getSite({ siteId });

  /** Resolves when each group that the replicas share has both, and nothing is left to handle. */
  async function groupsSettle() {
    const admin = await kafkaAdmin();
    const unsettled = async () => {
      const ids = (await admin.listGroups()).groups.map(({ groupId }) => groupId);
      const { groups } = await admin.describeGroups(
        ids.filter((id) => RegExp(`^${cluster.name}\\.(?!listener)`).test(id)),
      );
      return groups.filter(({ state, members }) => state !== 'Stable' || members.length !== 2);
    };
    await expect.poll(unsettled, PATIENCE).toEqual([]);
    const lags = () =>
      Promise.all(cluster.stack.services.map((each) => each.metric('forage_consumer_lag_events')));
    await expect.poll(async () => sum(await lags()), PATIENCE).toBe(0);
  }

  beforeAll(async () => {
    for (const siteId of SITE_IDS) await plantSite(cluster.forage, siteId, site);
  });

  test('builds of different sites spread over the replicas, and both planners take up a new version', async () => {
    await groupsSettle();
    const builds = await Promise.all(SITE_IDS.map((siteId) => buildSite(cluster.forage, siteId)));
    expect(builds).toMatchObject(SITE_IDS.map(() => ({ state: BuildState.PUBLISHED })));
    const builders = cluster.stack.services.filter(
      ({ role }) => !['places', 'planner', 'gateway'].includes(role),
    );
    const idle = () => builders.filter(({ log }) => !log.some(({ msg }) => msg === 'stage finished'));
    await expect.poll(() => idle().map(({ role }) => role), PATIENCE).toEqual([]);

    await expect.poll(() => plannerVersions('pisa'), PATIENCE).toEqual([1, 1]);
    await buildSite(cluster.forage, 'pisa');
    await expect.poll(() => plannerVersions('pisa'), PATIENCE).toEqual([2, 2]);
  });

  test('under load, neither a version swap nor a rolling restart fails a call', async () => {
    const { stack, forage } = cluster;
    const request = walkRequest('rome', site.center, 30);
    const loads = [forage, stack.connect(stack.targetOf('planner'), 'read')].map((connection) =>
      keepCalling(
        async () => (await connection.to(PlannerServiceDefinition).planWalk(request)).modelVersion,
        {
          laneCount: 2,
        },
      ),
    );
    const importing = keepCalling(() => addPhoto('bonn'), { pauseMs: 50 });
    await expect.poll(() => loads.map(({ results }) => results[0]), PATIENCE).toEqual([1, 1]);
    await buildSite(forage, 'rome');

    for (const index of [0, 1]) {
      const replicas = [stack.replicasOf('planner')[index], stack.replicasOf('ingestion')[index]];
      expect(await Promise.all(replicas.map((replica) => replica.stop()))).toEqual([0, 0]);
      await Promise.all(replicas.map((replica) => replica.start()));
      // As a rollout does, it leaves the callers time to find a new replica before it stops the other.
      for (const replica of replicas) {
        await expect.poll(() => replica.metric('grpc_server_handled_total'), PATIENCE).toBeGreaterThan(20);
      }
    }
    for (const load of loads) {
      const { results, errors } = await load.stop();
      expect([results.at(-1), errors]).toEqual([2, []]);
    }
    expect((await importing.stop()).errors).toEqual([]);
  });

  test('an older build that ends late, or races a newer one, never takes its place', async () => {
    const { builds, table } = cluster;
    const watching = keepCalling(async () => (await siteOf('oslo')).servingVersion);
    const lateStage = { siteId: 'oslo', version: 2, stage: 'gain' };
    await table('stage_runs').insert({ ...lateStage, leaseExpireTime: new Date(Date.now() + 3_600_000) });
    const older = await builds.createBuild({ siteId: 'oslo' });
    await addPhoto('oslo');
    expect(await buildSite(cluster.forage, 'oslo')).toMatchObject({
      version: 3,
      state: BuildState.PUBLISHED,
    });
    await table('stage_runs').delete([lateStage]);
    expect(await cluster.ended(older)).toMatchObject({ version: 2, state: BuildState.SUPERSEDED });

    const racing = [];
    while (racing.length < 3)
      racing.push(await addPhoto('oslo').then(() => builds.createBuild({ siteId: 'oslo' })));
    await Promise.all(racing.map(cluster.ended));
    await expect.poll(() => plannerVersions('oslo'), PATIENCE).toEqual([6, 6]);
    const { results } = await watching.stop();
    expect(results).not.toContain(2);
    expect(results).toEqual(results.toSorted((first, second) => first - second));
  });

  test('repeating every event so far does not undo a rollback', async () => {
    await cluster.ok('rollback', '--site', 'pisa');
    // As if its publisher had died between moving the site and ending the build.
    await cluster.table('builds').patch({ siteId: 'pisa', version: 2 }, () => ({
      state: BuildState.RUNNING,
    }));
    const copies = await repeatEvents(cluster.name);
    await cluster.ended({ siteId: 'pisa', version: 2 });
    await expect.poll(() => copies, PATIENCE).toEqual(expect.arrayContaining(['builds/pisa', 'sites/pisa']));
    await groupsSettle();
    expect(await siteOf('pisa')).toMatchObject({ servingVersion: 1, pinned: true });
    await expect.poll(() => plannerVersions('pisa'), PATIENCE).toEqual([1, 1]);
  });

  test('the vision replicas share the images, and killing one loses none', async () => {
    const { stack, forage, table } = cluster;
    const photos = [...site.photos()].slice(0, 400);
    await plantSite(forage, 'pictured', site, photos);
    const replicas = stack.replicasOf('vision');
    const vision = stack.connect(replicas[1].address, 'ingest').to(VisionServiceDefinition);
    const random = new Random(1);
    const upload = async (from: number, to: number) => {
      const images = photos.slice(from, to).map(async ({ photoId }) => {
        const pixels = Uint8Array.from({ length: 8 * 8 * 3 }, () => random.index(256));
        const image = sharp(pixels, { raw: { width: 8, height: 8, channels: 3 } });
        return { photoId, content: await image.resize(256).jpeg().toBuffer() };
      });
      await vision.uploadImages({ siteId: 'pictured', images: await Promise.all(images) });
    };
    const embeddedBy = () => Promise.all(replicas.map((each) => each.metric('forage_images_embedded_total')));

    await groupsSettle();
    await upload(0, 24);
    await expect.poll(async () => sum(await embeddedBy()), PATIENCE).toBe(24);
    expect(await embeddedBy()).not.toContain(0);

    // Frozen first, so that it dies with its share of these images not yet embedded.
    replicas[0].process.signal('SIGSTOP');
    await upload(24, 48);
    await replicas[0].stop('SIGKILL');
    // No build is running, so only Kafka can bring them to the survivor.
    const stored = () => table('image_concepts').list();
    await expect.poll(stored, PATIENCE).toHaveLength(48);
    expect(await replicas[1].metric('forage_images_embedded_total', 'failed')).toBe(0);
    expect(await buildSite(forage, 'pictured')).toMatchObject({ state: BuildState.PUBLISHED });
  });
});
