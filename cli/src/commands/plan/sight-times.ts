import {
  type BestTime,
  invalidArgument,
  joinPages,
  ListSightTimesResponse,
  PlannerServiceDefinition,
  type SightTimes,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { formatMonths } from '@forage/time/months';
import type { GlobalOptions } from '../../connect.ts';
import { print, printable, printJson } from '../../terminal/output.ts';

interface SightTimeOptions extends GlobalOptions {
  site?: string;
  modelVersion?: number;
  on?: string;
  sight?: string;
}

export async function printSightTimes(forage: Connection, options: SightTimeOptions): Promise<void> {
  const { site: siteId, modelVersion, on: date, sight, json } = options;
  if (!siteId) throw invalidArgument('site_id', 'MISSING_SITE', "Name the sight's site with --site ID.");
  const { listSightTimes } = forage.to(PlannerServiceDefinition);
  const all = await joinPages(
    (paging) => listSightTimes({ siteId, modelVersion, date, sight, ...paging }),
    'sights',
  );
  if (json) return printJson(ListSightTimesResponse, all);
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone: all.timeZone, timeStyle: 'short' });
  await print(all.sights.flatMap((each) => linesOf(each, clock)).join('\n'));
}

function linesOf(
  { sightId, displayName, bestTimes, seasonMonths }: SightTimes,
  clock: Intl.DateTimeFormat,
): string[] {
  const season = seasonMonths.length > 0 ? `, whose season is ${formatMonths(seasonMonths)}` : '';
  const lineOf = ({ startTime, endTime, spotId, reason }: BestTime): string =>
    `  ${clock.format(startTime)}-${clock.format(endTime)}  from ${spotId}  ${reason!.message}`;
  return [
    `${printable(displayName)} (${sightId})${season}`,
    ...(bestTimes.length > 0 ? bestTimes.map(lineOf) : ['  Closed, or the day is over.']),
  ];
}
