import { CHROMIUM, NO_CHROMIUM } from '../../test/support/browser.ts';
import { timeVisits, VISIT_COUNT } from '../page/visits.ts';
import { DAY, type Inputs, SITE_ID, WALK_SECONDS } from './inputs.ts';
import { megabytes, milliseconds, type Results, skipped } from './results.ts';

export function timePage(results: Results, { data, site }: Inputs): Promise<void> {
  return results.measure('page', "The page's JavaScript heap, at most", async () => {
    if (!CHROMIUM) return skipped(NO_CHROMIUM);
    const visitors = site.spots.slice(0, VISIT_COUNT).map(({ location, tags }) => ({
      siteId: SITE_ID,
      start: location,
      startTime: `${DAY}T10:00`,
      minutes: WALK_SECONDS / 60,
      otherLength: site.spots.length > 100 ? '3 h' : '45 min',
      interest: tags[0],
      search: `${location.latitude + 0.0002},${location.longitude}`,
    }));
    const { seconds, heapMegabytes } = await timeVisits(data, visitors);
    for (const [name, each] of Object.entries(seconds)) results.add('page', name, `${milliseconds(each)} ms`);
    return megabytes(heapMegabytes);
  });
}
