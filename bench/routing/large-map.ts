// A server is given a large simulated map, and is then asked for walks and a rename.
//
//   npx tsx bench/routing/large-map.ts [DATA_FOLDER]
//
// A folder that is named is kept, so that a second run skips the import and the build.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import {
  GuideServiceDefinition,
  PlannerServiceDefinition,
  SiteServiceDefinition,
  toDuration,
} from '@forage/api';
import { Random } from '@forage/random';
import { simulateSite, writeCsv } from '@forage/simulator';
import { gridOfWays, pointIn } from '../support/ground.ts';
import { median, rounded, timed } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startServer } from '../support/server.ts';

const siteId = 'city';
/** 957,900 points. */
const GRID = { blocks: 309, pointsPerWay: 5 };
const PATIENT = { timeoutMs: 30 * 60_000 };

const city = simulateSite({ seed: 1, photoCount: 120_000, spotCount: 4020, bulkUploaderCount: 0 });
const server = await startServer(process.argv[2] ?? scratchFolder());
try {
  const planner = server.connection.to(PlannerServiceDefinition);
  const guides = server.connection.to(GuideServiceDefinition);
  if ((await server.connection.to(SiteServiceDefinition).listSites({})).sites.length === 0) {
    const file = join(scratchFolder(), 'city.csv');
    await writeCsv(file, city.photos());
    const { west, south, east, north } = city.bounds;
    server.run('import', file, '--site', siteId, `--bbox=${west},${south},${east},${north}`);
    server.run('build', '--site', siteId);
  }
  const ways = gridOfWays(city.bounds, GRID.blocks, GRID.pointsPerWay);
  const random = new Random(1);
  const milliseconds = async (call: () => Promise<unknown>): Promise<number> =>
    rounded(1000 * (await timed(call)).seconds);
  const stops: string[] = [];
  const walk = (avoidSteps = false): Promise<number> =>
    milliseconds(async () => {
      const start = pointIn(city.bounds, random.next(), random.next());
      const request = {
        siteId,
        start,
        avoidSteps,
        localStartTime: '2027-05-01T10:00',
        duration: toDuration(3 * 3600),
      };
      stops.push(...(await planner.planWalk(request)).stops.map(({ spotId }) => spotId));
    });

  const probeScript = fileURLToPath(new URL('health-probe.ts', import.meta.url));
  const probe = spawn(process.execPath, ['--import', 'tsx', probeScript, server.address], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const results: Record<string, number> = {
    'set the ways': await milliseconds(() => guides.setWays({ siteId, ways: { ways } }, PATIENT)),
    'first walk': await walk(),
    'first walk without steps': await walk(true),
    rename: await milliseconds(() =>
      guides.editSpot({ siteId, spotId: stops[0], displayName: `Spot ${Date.now()}` }),
    ),
    'walk after the rename': await walk(),
  };
  const later: number[] = [];
  while (later.length < 20) later.push(await walk());
  probe.stdin.end();
  results['later walks, median'] = median(later);
  results['slowest health check'] = rounded(Number(await text(probe.stdout)));

  let [spotCount, pageToken] = [0, ''];
  do {
    const page = await planner.listSpots({ siteId, pageSize: 1000, pageToken });
    [spotCount, pageToken] = [spotCount + page.spots.length, page.nextPageToken];
  } while (pageToken);
  const megabytes = rounded((await server.metric('forage_planner_model_bytes')) / 2 ** 20);
  console.log(
    `${GRID.pointsPerWay * ways.length} points of ways, ${spotCount} spots, ${megabytes} MB of models. In ms:`,
  );
  console.table(results);
} finally {
  await server.stop();
}
