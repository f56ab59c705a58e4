import { setTimeout as sleep } from 'node:timers/promises';
import { DEMO_SITE, simulateSite } from '@forage/simulator';
import { rounded } from '../support/measure.ts';
import { plantSite, publishSite } from '../support/sites.ts';
import { type Bench, cpuSecondsOf, residentMegabytesOf } from './bench.ts';

/** For the stages' threads to end, and the heap to shrink. */
const SETTLE_SECONDS = 45;
const WATCH_SECONDS = 60;

/** Each service after a build, and after whatever this run has done before. */
export async function measureIdle({ stack, modes }: Bench): Promise<object[]> {
  await plantSite(modes.cluster, 'idle', simulateSite(DEMO_SITE));
  await publishSite(modes.cluster, 'idle');
  await sleep(SETTLE_SECONDS * 1000);
  return Promise.all(
    stack.services.map(async (service) => {
      const cpuBefore = await cpuSecondsOf(service);
      await sleep(WATCH_SECONDS * 1000);
      return {
        service: service.role,
        '% of a core': rounded((100 * ((await cpuSecondsOf(service)) - cpuBefore)) / WATCH_SECONDS),
        'resident MB': await residentMegabytesOf(service),
      };
    }),
  );
}
