// One process a service, with nothing going wrong underneath.
import { join } from 'node:path';
import { BuildState, PlannerServiceDefinition, StageState } from '@forage/api';
import { STAGES } from '@forage/catalog';
import { ALL_TABLES } from '@forage/catalog/open';
import { writeCsv } from '@forage/simulator';
import { describe, expect, test } from 'vitest';
import { findModel } from '../../services/vision/src/network/models.ts';
import { readVisionSettings } from '../../services/vision/src/settings.ts';
import { forageAt, scratchFolder } from '../support/forage.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import {
  embeddedChecksums,
  modelChecksums,
  servedVersion,
  useCluster,
  walkRequest,
} from './support/cluster.ts';
import { PATIENCE, shared } from './support/servers.ts';
import { storedPhotoIds } from './support/traffic.ts';

describe.skipIf(!shared)('a cluster', () => {
  const cluster = useCluster(() => ({ env: { FORAGE_WALK_QUEUE: '4', FORAGE_PLANNER_TASTE_SECONDS: '60' } }));
  const site = smallSite({ machineTags: true });

  test('makes the same model and the same walks from the same photos as the embedded host', async () => {
    const [data, file] = [scratchFolder(), join(scratchFolder(), 'photos.csv')];
    await writeCsv(file, site.photos());
    const plan = ['plan', '--site', 'park', `--from=${site.center.latitude},${site.center.longitude}`];
    const answers = async ({ ok }: { ok: typeof cluster.ok }) => {
      const json = async (...args: string[]) => JSON.parse(await ok(...args, '--json'));
      const imported = await json('import', file, '--site', 'park');
      await ok('build', '--site', 'park');
      return {
        imported,
        spots: await json('spots', '--site', 'park'),
        character: await json('character', '--site', 'park'),
        walks: [
          await json(...plan, '--at', '2027-05-01T09:30', '--for', '90m'),
          await json(...plan, '--at', '2027-11-20T15:00', '--for', '40m', '--strategy', 'paper'),
          await json(
            ...plan,
            '--at',
            '2027-05-01T09:30',
            '--for',
            '1h',
            '--user',
            site.photographers[0].userId,
          ),
        ],
      };
    };
    const embedded = await answers(forageAt('--data', data));
    expect(embedded.walks.map(({ stops }) => stops.length > 1)).toEqual([true, true, true]);
    expect(await answers(cluster)).toEqual(embedded);

    const build = { siteId: 'park', version: 1 };
    const checksums = await embeddedChecksums(data, build);
    expect(Object.keys(checksums)).toEqual(Object.keys(STAGES).sort());
    expect(await modelChecksums(cluster.catalog, build)).toEqual(checksums);
  });

  test("asks for a token at the gateway and at each service, and keeps to the token's scope", async () => {
    const { run, stack } = cluster;
    expect((await run(['sites'], '')).stderr).toContain('TOKEN_MISSING');
    expect((await run(['sites'], stack.tokens.read)).exitCode).toBe(0);
    expect((await run(['build', '--site', 'park'], stack.tokens.read)).stderr).toContain('SCOPE_MISSING');
    const direct = stack.connect(stack.targetOf('planner'), 'ingest').to(PlannerServiceDefinition);
    await expect(direct.listSpots({ siteId: 'park' })).rejects.toMatchObject({ code: 'PERMISSION_DENIED' });
  });

  test('fails a build whose event can never be handled, and finishes it when the dead letter is replayed', async () => {
    const { stack, forage, builds, table, ok } = cluster;
    await plantSite(forage, 'damaged', site);
    // Only vision reads this document once the snapshot is taken, and it cannot be read as an image's results.
    const [vision] = stack.replicasOf('vision');
    await vision.stop();
    const build = await builds.createBuild({ siteId: 'damaged' });
    await cluster.stagesReach(build, ['snapshot'], StageState.DONE);
    const link = { siteId: 'damaged', photoId: 'x', source: 'damaged', imageId: 'x', photographerHash: '' };
    const results = { imageId: 'x', modelId: (await findModel(readVisionSettings().visionModel)).modelId };
    await table('photo_images').insert(link);
    await table('image_concepts').insert({ ...results, concepts: 'no list' });
    await vision.start();

    expect(await cluster.ended(build)).toMatchObject({
      state: BuildState.FAILED,
      failure: { reason: 'EVENT_DEAD_LETTERED' },
    });
    expect(await ok('status')).toMatch(/damaged[^]*forage.js --server \S+ dead-letters --replay/);
    expect(await ok('dead-letters')).toContain('stage-words');
    expect(await vision.metric('forage_dead_letters_total')).toBeGreaterThan(0);

    for (const service of [vision, ...stack.replicasOf('ingestion')])
      await expect.poll(() => service.metric('forage_consumer_lag_events'), PATIENCE).toBe(0);
    await table('photo_images').delete([link]);
    await table('image_concepts').delete([results]);
    await ok('dead-letters', '--replay', 'all');
    expect(await cluster.ended(build)).toMatchObject({ state: BuildState.PUBLISHED });
  });

  test('erases a photographer from every collection, and nothing brings them back', async () => {
    const { forage, table, ok, run } = cluster;
    const userId = 'wants-to-be-forgotten';
    const photos = [...site.photos()].map((photo, index) => (index < 40 ? { ...photo, userId } : photo));
    const tablesThatHoldThem = async () => {
      const documents = await Promise.all(ALL_TABLES.map(({ name }) => table(name).list()));
      const holds = (document) =>
        Object.values(document).some((value) =>
          Buffer.from(Buffer.isBuffer(value) ? value : JSON.stringify([value])).includes(userId),
        );
      return ALL_TABLES.filter((_, index) => documents[index].some(holds)).map(({ name }) => name);
    };
    await plantSite(forage, 'erased', site, photos);
    await buildSite(forage, 'erased');
    await servedVersion(forage, 'erased');
    expect(await tablesThatHoldThem()).toEqual(expect.arrayContaining(['photos', 'artifact_chunks']));

    await cluster.builds.createBuild({ siteId: 'erased' });
    await ok('erase', '--user', userId, '--yes');
    await expect.poll(tablesThatHoldThem, PATIENCE).toEqual([]);
    await expect.poll(() => servedVersion(forage, 'erased'), PATIENCE).toBe(3);
    expect((await run(['rollback', '--site', 'erased', '--to', '1'])).exitCode).toBe(1);
    const file = join(scratchFolder(), 'photos.csv');
    await writeCsv(file, photos);
    expect(JSON.parse(await ok('import', file, '--site', 'erased', '--json')).rejections).toEqual({
      PHOTOGRAPHER_ERASED: 40,
    });
    expect(await storedPhotoIds(forage, 'erased')).toHaveLength(photos.length - 40);
  });

  test('sheds walks beyond its queue, and the planner stays healthy', async () => {
    const { stack } = cluster;
    await plantSite(cluster.forage, 'busy', site);
    await buildSite(cluster.forage, 'busy');
    const [service] = stack.replicasOf('planner');
    const planner = stack.connect(service.address, 'read').to(PlannerServiceDefinition);
    const request = walkRequest('busy', site.center);
    const walk = await planner.planWalk(request);

    const flood = Promise.allSettled(Array.from({ length: 200 }, () => planner.planWalk(request)));
    expect(await service.health()).toBe('SERVING');
    const outcomes = (await flood).map((each) => (each.status === 'fulfilled' ? 'OK' : each.reason.code));
    expect(new Set(outcomes)).toEqual(new Set(['OK', 'RESOURCE_EXHAUSTED']));
    expect(await planner.planWalk(request)).toEqual(walk);
  });

  test('logs nothing but JSON lines, without a token or a user id, and stops cleanly on SIGTERM', async () => {
    const { services, tokens } = cluster.stack;
    expect(await Promise.all(services.map((service) => service.stop()))).toEqual(services.map(() => 0));
    const entries = services.flatMap(({ log }) => log);
    expect(entries.filter(({ level }) => level === 'raw')).toEqual([]);
    const secrets = [...Object.values(tokens), 'wants-to-be-forgotten', site.photographers[0].userId];
    expect(secrets.filter((secret) => JSON.stringify(entries).includes(secret))).toEqual([]);
  });
});
