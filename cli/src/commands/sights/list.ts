import {
  joinPages,
  ListSightsResponse,
  NameSource,
  type Sight,
  SightServiceDefinition,
  toSeconds,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { formatDuration } from '@forage/time/duration';
import { type Command, Option } from 'commander';
import { connected } from '../../connect.ts';
import { mapCredit } from '../../terminal/map-credit.ts';
import { formatOf, formatPoint, print, printJson } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';
import { printSightTimes } from '../plan/sight-times.ts';
import { addListOptions, type ListOptions } from './list-options.ts';

export function addSightsCommand(program: Command): void {
  const command = program.command('sights').description("list a site's sights, most photographed first");
  addListOptions(command)
    .addOption(
      new Option('--on <date>', 'their best times on this day, such as 2027-05-01').conflicts([
        'format',
        'all',
      ]),
    )
    .action(connected(printSights));
}

export function listSights(forage: Connection, options: ListOptions): Promise<ListSightsResponse> {
  const { site: siteId, modelVersion, all: showHidden } = options;
  const service = forage.to(SightServiceDefinition);
  return joinPages((paging) => service.listSights({ siteId, modelVersion, showHidden, ...paging }), 'sights');
}

async function printSights(forage: Connection, options: ListOptions & { on?: string }): Promise<void> {
  if (options.on !== undefined) return printSightTimes(forage, options);
  const response = await listSights(forage, options);
  const { sights, attribution } = response;
  const format = formatOf(options);
  if (format === 'json') return printJson(ListSightsResponse, response);
  if (format !== 'table')
    return print((await import('@forage/formats/sights')).writeSights(sights, format, attribution));
  await print(sightTable(sights));
  if (attribution) await print(`\n${mapCredit(attribution)}`);
}

export function sightTable(sights: Sight[]): string {
  return formatTable(sights, [
    { heading: 'Sight', cell: (sight) => sight.sightId },
    { heading: 'Where', cell: (sight) => formatPoint(sight.location!) },
    { heading: 'Photographers', cell: (sight) => sight.photographerCount, alignRight: true },
    { heading: 'Spots', cell: (sight) => sight.spotIds.length, alignRight: true },
    {
      heading: 'Named by',
      cell: ({ nameSource }) =>
        nameSource === NameSource.DESCRIPTION ? '-' : NameSource[nameSource].toLowerCase(),
    },
    {
      heading: 'Name',
      cell: (sight) => [sight.displayName, ...remarksOn(sight).map((remark) => `(${remark})`)].join(' '),
    },
  ]);
}

function remarksOn({ nameGuessed, hidden, openingHours, visitDuration }: Sight): string[] {
  return [
    nameGuessed && 'a guess',
    hidden && 'hidden',
    openingHours === 'off' ? 'closed' : openingHours,
    visitDuration && `a visit takes ${formatDuration(toSeconds(visitDuration))}`,
  ].filter((remark): remark is string => Boolean(remark));
}
