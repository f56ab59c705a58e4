import { join } from 'node:path';
import { writeCsv } from '@forage/simulator';
import { describe, expect, test } from 'vitest';
import { forageAt, scratchFolder } from '../support/forage.ts';
import { smallSite } from '../support/simulated.ts';
import { useCluster } from './support/cluster.ts';
import { shared } from './support/servers.ts';

describe.skipIf(!shared)('a cluster', () => {
  const cluster = useCluster(() => ({ env: { FORAGE_PLANNER_TASTE_SECONDS: '60' } }));

  test('evaluates a site to the same figures as the embedded host', async () => {
    const file = join(scratchFolder(), 'photos.csv');
    await writeCsv(file, smallSite({ spotCount: 20 }).photos());
    const evaluation = async ({ ok }: { ok: typeof cluster.ok }) => {
      await ok('import', file, '--site', 'park');
      const options = ['--folds', '2', '--min-duration', '20m', '--min-spots', '4', '--min-quality', '0'];
      const json = await ok('evaluate', '--site', 'park', ...options, '--json');
      return JSON.parse(json, (key, value) => (/planningSeconds/i.test(key) ? undefined : value));
    };
    const embedded = await evaluation(forageAt('--data', scratchFolder()));
    expect(embedded.reproduction.tripCount).toBeGreaterThan(5);
    expect(await evaluation(cluster)).toEqual(embedded);
  });
});
