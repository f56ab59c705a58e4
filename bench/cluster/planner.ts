import { setTimeout as sleep } from 'node:timers/promises';
import { PlannerServiceDefinition, toDuration } from '@forage/api';
import { BUILDS, SITES } from '@forage/catalog/tables/ingestion';
import { ARTIFACT_CHUNKS, MANIFESTS } from '@forage/catalog/tables/work';
import { PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { CENTRAL_PARK_SIZED_SITE, DEMO_SITE, type SimulatedSite, simulateSite } from '@forage/simulator';
import { rounded, timed } from '../support/measure.ts';
import { plantSite, publishSite } from '../support/sites.ts';
import { type Bench, cpuSecondsOf, inLanes, residentMegabytesOf } from './bench.ts';

const WALK_COUNT = 500;
const SITE_COUNT = 1000;
const MEMORY_LIMITS_MB = [16, 256];
/** A client tries a lost address again only after a pause. */
const RECONNECT_MS = 2000;

/** Plans 90 minutes from one of the site's spots, straight at the planner. */
function walker(
  { stack }: Bench,
  { spots }: SimulatedSite,
): (siteId: string, index: number) => Promise<unknown> {
  const planner = stack.connect(stack.targetOf('planner'), 'read').to(PlannerServiceDefinition);
  return (siteId, index) =>
    planner.planWalk({
      siteId,
      start: spots[index % spots.length].location,
      localStartTime: `2027-05-01T${10 + (index % 8)}:00`,
      duration: toDuration(90 * 60),
    });
}

export async function measureWalks(bench: Bench): Promise<object[]> {
  const [service] = bench.stack.replicasOf('planner');
  const rows = [];
  for (const options of [DEMO_SITE, CENTRAL_PARK_SIZED_SITE]) {
    const [siteId, site] = [`walks-${options.spotCount}`, simulateSite(options)];
    await plantSite(bench.modes.cluster, siteId, site);
    await publishSite(bench.modes.cluster, siteId);
    const walk = walker(bench, site);
    await inLanes(WALK_COUNT / 5, 4, (index) => walk(siteId, index));
    const cpuBefore = await cpuSecondsOf(service);
    const { seconds } = await timed(() => inLanes(WALK_COUNT, 4, (index) => walk(siteId, index)));
    rows.push({
      spots: options.spotCount,
      'walks/s': rounded(WALK_COUNT / seconds),
      'walks/CPU s': rounded(WALK_COUNT / ((await cpuSecondsOf(service)) - cpuBefore)),
    });
  }
  return rows;
}

/** A new planner under each FORAGE_PLANNER_MEMORY_MB plans a walk at every site. */
export async function measureManySites(bench: Bench): Promise<object[]> {
  const { stack, modes } = bench;
  const site = simulateSite({ seed: 1, photoCount: 25_000, spotCount: 100 });
  await plantSite(modes.cluster, 'original', site);
  await publishSite(modes.cluster, 'original');
  await copyModel(
    stack.env,
    'original',
    Array.from({ length: SITE_COUNT }, (_, index) => `copy-${index}`),
  );

  const [service] = stack.replicasOf('planner');
  const rows = [];
  for (const limit of MEMORY_LIMITS_MB) {
    await service.stop();
    service.env.FORAGE_PLANNER_MEMORY_MB = String(limit);
    await service.start();
    await sleep(RECONNECT_MS);
    const [walk, atStart] = [walker(bench, site), await residentMegabytesOf(service)];
    let peak = atStart;
    await inLanes(SITE_COUNT, 4, async (index) => {
      await walk(`copy-${index}`, index);
      if (index % 50 === 49) peak = Math.max(await residentMegabytesOf(service), peak);
    });
    rows.push({
      'limit MB': limit,
      'models MB': rounded((await service.metric('forage_planner_model_bytes')) / 2 ** 20),
      'resident MB at start': atStart,
      'peak resident MB': peak,
    });
  }
  return rows;
}

/** Copies what a planner reads of a site's first version, which is far quicker than a thousand builds. */
async function copyModel(env: Record<string, string>, siteId: string, copyIds: string[]): Promise<void> {
  const store = await openStore(readConfig(PLATFORM_SETTINGS, {}, env));
  for (const table of [BUILDS, MANIFESTS, ARTIFACT_CHUNKS, SITES]) {
    const documents = (await store.find(table, { where: { siteId } })).filter(
      ({ name }) => !String(name).startsWith('snapshot/'),
    );
    await inLanes(copyIds.length, 8, (index) =>
      store.write(
        table,
        documents.map((document) => ({ document: { ...document, siteId: copyIds[index] }, ifRevision: 0 })),
      ),
    );
  }
  await store.close();
}
