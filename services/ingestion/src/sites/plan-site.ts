import type { Site } from '@forage/api';
import { boxCenter } from '@forage/geo';
import { checkSiteId } from '@forage/platform';
import { completeArea } from './area.ts';
import { completeSettings } from './site-fields.ts';
import { checkedTimeZone, timeZoneAt } from './time-zone.ts';

/** A site that is not stored yet, complete enough to judge photos by. */
export async function planSite(siteId: string, given: Site): Promise<Site> {
  checkSiteId(siteId);
  const area = completeArea(given.area);
  const timeZone = given.timeZone
    ? checkedTimeZone(given.timeZone)
    : await timeZoneAt(boxCenter(area.bounds!));
  return { ...given, siteId, area, timeZone, settings: completeSettings(given.settings) };
}
