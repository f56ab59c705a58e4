import {
  GuideServiceDefinition,
  joinPages,
  ListSpotsResponse,
  PlannerServiceDefinition,
  type Spot,
  toSeconds,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { formatDuration } from '@forage/time/duration';
import { formatMonths } from '@forage/time/months';
import type { Command } from 'commander';
import { connected } from '../../connect.ts';
import { formatOf, formatPoint, formatShare, print, printJson } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';
import { addListOptions, type ListOptions } from '../sights/list-options.ts';

const BARS = ' ▁▂▃▄▅▆▇█';

export function addSpotsCommand(program: Command): void {
  const command = program.command('spots').description("list a site's spots, most popular first");
  addListOptions(command).action(connected(listSpots));
}

async function listSpots(forage: Connection, options: ListOptions): Promise<void> {
  const { site: siteId, modelVersion, all: showHidden } = options;
  const planner = forage.to(PlannerServiceDefinition);
  const all = await joinPages(
    (paging) => planner.listSpots({ siteId, modelVersion, showHidden, ...paging }),
    'spots',
  );
  const format = formatOf(options);
  if (format === 'json') return printJson(ListSpotsResponse, all);
  if (format !== 'table') {
    const { map } = await forage.to(GuideServiceDefinition).getGuide({ siteId });
    return print(
      (await import('@forage/formats/sights')).writeSpots(all.spots, format, map?.attribution ?? ''),
    );
  }
  await print(spotTable(all.spots));
  if (all.staysAssumed) await print('\nThe stays are assumed: too few photos show how long people stay.');
}

function spotTable(spots: Spot[]): string {
  return formatTable(spots, [
    { heading: 'Spot', cell: (spot) => spot.spotId },
    { heading: 'Where', cell: (spot) => formatPoint(spot.location!) },
    { heading: 'Photographers', cell: (spot) => spot.photographerCount, alignRight: true },
    { heading: 'Photos', cell: (spot) => spot.photoCount, alignRight: true },
    { heading: 'Locals', cell: (spot) => formatShare(spot.localShare) || '-', alignRight: true },
    { heading: 'Stay', cell: (spot) => formatDuration(toSeconds(spot.meanStayDuration)), alignRight: true },
    { heading: 'R²', cell: (spot) => spot.rSquared?.toFixed(2) ?? '-', alignRight: true },
    { heading: '0h    6h    12h   18h', cell: (spot) => sparkline(spot.hourlyShares) },
    { heading: 'Best', cell: bestOf },
    {
      heading: '',
      cell: (spot) =>
        [spot.displayName, spot.vantage && `(${spot.vantage})`, spot.hidden && '(hidden)', spot.openingHours]
          .filter(Boolean)
          .join('  '),
    },
  ]);
}

function bestOf({ favoredLight, seasonMonths }: Spot): string {
  return [favoredLight, formatMonths(seasonMonths)].filter(Boolean).join(', ');
}

function sparkline(shares: number[]): string {
  const highest = Math.max(...shares);
  return shares.map((share) => BARS[Math.round((share / highest) * (BARS.length - 1))]).join('');
}
