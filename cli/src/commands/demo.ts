import { GuideServiceDefinition, toDuration } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Point } from '@forage/geo';
import type { Command } from 'commander';
import { type GlobalOptions, serverOf, withForage } from '../connect.ts';
import { counted, print } from '../terminal/output.ts';
import { FORAGE } from '../terminal/program-name.ts';
import { Progress } from '../terminal/progress.ts';
import { buildAndWait } from './build.ts';
import { storeMapFiles } from './guide/store-map.ts';
import { planAndPrint } from './plan/index.ts';
import { runServer } from './serve.ts';
import { changeSite } from './sites.ts';

const SITE = 'simulated-garden';
const START_TIME = '10:00';
const WALK_MINUTES = 90;

const NEXT_STEPS = `
To plan from your own photos (CSV, JSON, a Flickr or Google export, a folder of images):

  ${FORAGE} import photos.csv --site my-place
  ${FORAGE} guide --site my-place --download-map
  ${FORAGE} build --site my-place
  ${FORAGE} plan --site my-place --from LAT,LON --for 90m`;

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description(
      'simulate a garden, build its model, plan a walk through it and, on a terminal, serve its map',
    )
    .action(async (_, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions>();
      const start = await withForage(command, (forage) => runDemo(forage, options));
      if (process.stdout.isTTY && !options.json && !serverOf(options)) await serveMap(options.data, start);
    });
}

function serveMap(data: string | undefined, { latitude, longitude }: Point): Promise<void> {
  const walk = `#site=${SITE}&from=${latitude},${longitude}&at=${START_TIME}&minutes=${WALK_MINUTES}`;
  return runServer(
    'all',
    { data, port: 0, logLevel: 'error' },
    ({ mapUrl }) => `\nSee this walk on the map (Ctrl-C stops the server):\n\n  ${mapUrl}${walk}`,
  );
}

/** Returns where the walk starts. */
async function runDemo(forage: Connection, { json }: GlobalOptions): Promise<Point> {
  const { DEMO_SITE, simulateMap, simulateSite } = await import('@forage/simulator');
  const { importPhotos } = await import('./import/import-photos.ts');
  const garden = simulateSite(DEMO_SITE);
  const progress = new Progress();

  progress.log(`Importing ${counted(DEMO_SITE.photoCount, 'simulated photo')} as the site "${SITE}".`);
  const { storedCount } = await importPhotos(forage, garden.photos(), { site: SITE, bbox: garden.bounds });
  const { servingVersion } = await changeSite(forage, {
    site: SITE,
    ...(storedCount > 0 && { name: 'Simulated garden', spellingOnly: true }),
  });
  const { map } = await forage.to(GuideServiceDefinition).getGuide({ siteId: SITE });
  if (!map) await storeMapFiles(forage, SITE, { map: simulateMap(garden) });
  if (storedCount > 0 || !servingVersion) await buildAndWait(forage, { siteId: SITE });
  progress.log('');

  const request = {
    siteId: SITE,
    start: garden.center,
    localStartTime: START_TIME,
    duration: toDuration(WALK_MINUTES * 60),
  };
  await planAndPrint(forage, request, json ? 'json' : 'table');
  if (!json) await print(NEXT_STEPS);
  return garden.center;
}
