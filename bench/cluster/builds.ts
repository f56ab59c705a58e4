import { setTimeout as sleep } from 'node:timers/promises';
import { CENTRAL_PARK_SIZED_SITE, DEMO_SITE, simulateSite } from '@forage/simulator';
import { rounded, timed } from '../support/measure.ts';
import { plantSite, publishSite } from '../support/sites.ts';
import { type Bench, cpuSecondsOf, importPhotos } from './bench.ts';

/** Longer than a stage's idle thread lives. */
const COOL_DOWN_MS = 12_000;

/** Through the gateway into MongoDB, each batch journaled before it is acknowledged. */
export async function measureImport({ stack, modes }: Bench): Promise<object[]> {
  const site = simulateSite(CENTRAL_PARK_SIZED_SITE);
  const photos = [...site.photos()];
  const passes = {
    new: photos,
    'the same again': photos,
    'all changed': photos.map((photo) => ({ ...photo, title: 'changed' })),
  };
  const [ingestion] = stack.replicasOf('ingestion');
  await plantSite(modes.cluster, 'import', site, []);
  const rows = [];
  for (const [pass, sent] of Object.entries(passes)) {
    const cpuBefore = await cpuSecondsOf(ingestion);
    const { seconds } = await timed(() => importPhotos(modes.cluster, 'import', sent));
    rows.push({
      photos: `${sent.length}, ${pass}`,
      'photos/s': rounded(sent.length / seconds),
      'photos/CPU s of ingestion': rounded(sent.length / ((await cpuSecondsOf(ingestion)) - cpuBefore)),
    });
  }
  return rows;
}

/** A cold build starts every stage's thread; a warm one follows it at once. */
export async function measureBuilds({ modes }: Bench): Promise<object[]> {
  const rows = [];
  for (const options of [DEMO_SITE, CENTRAL_PARK_SIZED_SITE]) {
    const siteId = `build-${options.photoCount}`;
    const row: Record<string, number> = { photos: options.photoCount };
    for (const [mode, forage] of Object.entries(modes)) {
      await plantSite(forage, siteId, simulateSite(options));
      await sleep(COOL_DOWN_MS);
      for (const start of ['cold', 'warm'])
        row[`${mode} ${start} s`] = rounded((await timed(() => publishSite(forage, siteId))).seconds);
    }
    rows.push(row);
  }
  return rows;
}
