import {
  Audience,
  AudienceComparison,
  type CompareAudiencesRequest,
  type Fields,
  InsightsServiceDefinition,
  joinPages,
  type SightAudiences,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Breakdown } from '@forage/formats/insights';
import { MONTH_NAMES } from '@forage/time/months';
import { type Command, Option } from 'commander';
import { connected } from '../../connect.ts';
import { modelVersionOption, parsePositiveCount, siteOption } from '../../option-values.ts';
import { mapCredit } from '../../terminal/map-credit.ts';
import { formatOf, percent, printJson } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';
import { formatOption, type TableOptions } from './options.ts';
import { periodOf, addPeriodOptions } from './period.ts';
import { audienceLine, countColumns, printCsv, printSections } from './printing.ts';

const TABLE_SIGHTS = 10;

interface AudiencesOptions extends TableOptions {
  by: Breakdown;
  modelVersion?: number;
}

export function addAudiencesCommand(program: Command): void {
  const command = program
    .command('audiences')
    .description('list the sights where locals and tourists differ most')
    .addOption(siteOption().makeOptionMandatory())
    .addOption(
      new Option('--by <what>', 'what to count them by').choices(['sight', 'month', 'year']).default('sight'),
    )
    .option(
      '--count <n>',
      `how many sights of each audience in the table (default: ${TABLE_SIGHTS})`,
      parsePositiveCount,
    )
    .addOption(modelVersionOption('ask this version'))
    .addOption(formatOption());
  addPeriodOptions(command).action(connected(showAudiences));
}

/** With every page of its sights. */
export function compareAudiences(
  forage: Connection,
  request: Fields<CompareAudiencesRequest>,
): Promise<AudienceComparison> {
  return joinPages(
    (paging) => forage.to(InsightsServiceDefinition).compareAudiences({ ...request, ...paging }),
    'sights',
  );
}

async function showAudiences(forage: Connection, options: AudiencesOptions): Promise<void> {
  const { site: siteId, modelVersion, by, count = TABLE_SIGHTS } = options;
  const comparison = await compareAudiences(forage, { siteId, modelVersion, period: periodOf(options) });
  const { photographers, gaps } = comparison;
  const format = formatOf(options);
  if (format === 'json') return printJson(AudienceComparison, comparison);
  if (format === 'csv') return printCsv(({ writeAudiences }) => writeAudiences([comparison], by), gaps);
  const tables = by === 'sight' ? sightSections(comparison, count) : [calendarTable(comparison, by)];
  await printSections([audienceLine({ ...photographers!, gaps }), ...tables], gaps);
}

function sightSections({ sights, visits, attribution }: AudienceComparison, count: number): string[] {
  if (sights.length === 0) return [];
  const table = (heading: string, audience: Audience): string =>
    sightTable(heading, sights.filter(({ favoredBy }) => favoredBy === audience).slice(0, count));
  const favored = [
    table('Favored by locals', Audience.LOCALS),
    table('Favored by tourists', Audience.TOURISTS),
  ];
  const clearCount = sights.filter(({ clear }) => clear).length;
  return [
    ...(favored.some(Boolean) ? favored : [table('Most photographed', Audience.UNSPECIFIED)]),
    visits!.localShare === undefined
      ? ''
      : `Locals make ${percent(visits!.localShare)} of the visits to all sights. ` +
        `The share is clearly higher or lower at ${clearCount || 'none'} of ${sights.length}.`,
    mapCredit(attribution),
  ];
}

function sightTable(heading: string, sights: SightAudiences[]): string {
  if (sights.length === 0) return '';
  const interval = ({ localShareLow: low, localShareHigh: high }: SightAudiences): string =>
    low === undefined ? '' : `${percent(low)} to ${percent(high!)}`;
  return formatTable(sights, [
    { heading, cell: ({ displayName, nameGuessed }) => displayName + (nameGuessed ? ' (a guess)' : '') },
    ...countColumns(sights),
    ...(sights.some(interval) ? [{ heading: '95% interval', cell: interval, alignRight: true }] : []),
    { heading: '', cell: ({ favoredBy, clear }) => (favoredBy && !clear ? 'may be chance' : '') },
  ]);
}

function calendarTable({ months, years }: AudienceComparison, by: Breakdown): string {
  const rows = by === 'month' ? months : years;
  if (rows.length === 0) return '';
  return formatTable(rows, [
    by === 'month'
      ? { heading: 'Month', cell: ({ number }) => MONTH_NAMES[number - 1] }
      : { heading: 'Year', cell: ({ number }) => String(number) },
    ...countColumns(rows),
  ]);
}
