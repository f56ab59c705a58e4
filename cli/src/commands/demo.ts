import { toDuration } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected, type GlobalOptions } from '../connect.ts';
import { counted, print } from '../terminal/output.ts';
import { Progress } from '../terminal/progress.ts';
import { buildAndWait } from './build.ts';
import { planAndPrint } from './plan/index.ts';
import { changeSite } from './sites.ts';

const SITE = 'simulated-garden';

const NEXT_STEPS = `
To plan from your own photos (CSV, JSON, a Flickr or Google export, a folder of images):

  npx forage import photos.csv --site my-place
  npx forage build --site my-place
  npx forage plan --site my-place --from LAT,LON --for 90m`;

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('simulate a garden, build its model and plan a walk through it')
    .action(connected(runDemo));
}

async function runDemo(forage: Connection, { json }: GlobalOptions): Promise<void> {
  const { DEMO_SITE, simulateSite } = await import('@forage/simulator');
  const { importPhotos } = await import('./import/import-photos.ts');
  const garden = simulateSite(DEMO_SITE);
  const progress = new Progress();

  progress.log(`Importing ${counted(DEMO_SITE.photoCount, 'simulated photo')} as the site "${SITE}".`);
  const { storedCount } = await importPhotos(forage, garden.photos(), { site: SITE, bbox: garden.bounds });
  const { servingVersion } = await changeSite(forage, {
    site: SITE,
    name: storedCount > 0 ? 'Simulated garden' : undefined,
  });
  if (storedCount > 0 || !servingVersion) await buildAndWait(forage, { siteId: SITE });
  progress.log('');

  const request = {
    siteId: SITE,
    start: garden.center,
    localStartTime: '10:00',
    duration: toDuration(90 * 60),
  };
  await planAndPrint(forage, request, json ? 'json' : 'table');
  if (!json) await print(NEXT_STEPS);
}
