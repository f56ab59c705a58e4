import {
  Audience,
  type AudienceComparison,
  InsightsServiceDefinition,
  MAX_PAGE_SIZE,
  photographerCountOf,
  SiteComparison,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Breakdown } from '@forage/formats/insights';
import { MONTH_NAMES } from '@forage/time/months';
import { type Command, Option } from 'commander';
import { connected } from '../../connect.ts';
import { parsePositiveCount, siteOption } from '../../option-values.ts';
import { mapCredit } from '../../terminal/map-credit.ts';
import { formatOf, percent, printJson } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';
import { compareAudiences } from './audiences.ts';
import { formatOption, otherSiteOption, type TableOptions } from './options.ts';
import { addPeriodOptions, periodOf } from './period.ts';
import { fineShare, printCsv, printSections } from './printing.ts';

const TABLE_ROWS = 5;

interface CompareOptions extends TableOptions {
  with: string;
  by: Breakdown | 'concept';
}

type Line = [label: string, cell: (site: AudienceComparison) => string | number];

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('set two sites side by side')
    .addOption(siteOption().makeOptionMandatory())
    .addOption(otherSiteOption().makeOptionMandatory())
    .option(
      '--count <n>',
      `how many sights and concepts of each kind in the table (default: ${TABLE_ROWS})`,
      parsePositiveCount,
    )
    .addOption(formatOption())
    .addOption(
      new Option('--by <what>', 'the rows of the CSV')
        .choices(['month', 'year', 'sight', 'concept'])
        .default('month'),
    );
  addPeriodOptions(command).action(connected(showComparison));
}

async function showComparison(forage: Connection, options: CompareOptions): Promise<void> {
  const { site: siteId, with: otherSiteId, by, count = TABLE_ROWS } = options;
  const period = periodOf(options);
  const firstPages = await forage
    .to(InsightsServiceDefinition)
    .compareSites({ siteId, otherSiteId, period, pageSize: MAX_PAGE_SIZE });
  const sites = await Promise.all(
    [firstPages.site!, firstPages.otherSite!].map(async (site) =>
      site.nextPageToken
        ? compareAudiences(forage, { siteId: site.siteId, modelVersion: site.modelVersion, period })
        : site,
    ),
  );
  const comparison = { ...firstPages, site: sites[0], otherSite: sites[1] };
  const siteGaps = sites.flatMap((site) =>
    site.gaps.map((gap) => ({ ...gap, message: `${site.siteId}: ${gap.message}` })),
  );
  const gaps = [...siteGaps, ...comparison.gaps];
  const format = formatOf(options);
  if (format === 'json') return printJson(SiteComparison, comparison);
  if (format === 'csv') {
    return by === 'concept'
      ? printCsv(({ writeConceptDifferences }) => writeConceptDifferences(comparison), gaps)
      : printCsv(({ writeAudiences }) => writeAudiences(sites, by), siteGaps);
  }
  await printSections(
    [
      siteTable('People', sites, HEAD_LINES),
      siteTable('People by month', sites, MONTH_LINES),
      siteTable('Clearly favored by locals', sites, sightLines(sites, Audience.LOCALS, count)),
      siteTable('Clearly favored by tourists', sites, sightLines(sites, Audience.TOURISTS, count)),
      conceptTable(comparison, count),
      mapCredit(...sites.map(({ attribution }) => attribution)),
    ],
    gaps,
  );
}

const ifKnown =
  (cell: Line[1]): Line[1] =>
  (site) =>
    site.photographers!.localShare === undefined ? '' : cell(site);

const HEAD_LINES: Line[] = [
  ['Photographers', ({ photographers }) => photographerCountOf(photographers!)],
  ['Locals', ifKnown(({ photographers }) => photographers!.localCount)],
  ['Tourists', ifKnown(({ photographers }) => photographers!.touristCount)],
  ["Locals' share", ifKnown(({ photographers }) => percent(photographers!.localShare!))],
];

const MONTH_LINES = MONTH_NAMES.map((name, index): Line => [
  name,
  ({ months }) => (months.length > 0 && photographerCountOf(months[index].photographers!)) || '',
]);

function sightLines(sites: AudienceComparison[], audience: Audience, count: number): Line[] {
  const namesAt = ({ sights }: AudienceComparison): string[] =>
    sights
      .filter(({ favoredBy, clear }) => clear && favoredBy === audience)
      .map(({ displayName }) => displayName);
  const length = Math.min(count, Math.max(...sites.map((site) => namesAt(site).length)));
  return Array.from({ length }, (_, rank) => [String(rank + 1), (site) => namesAt(site)[rank] ?? '']);
}

/** A line that is empty for both sites is left out. */
function siteTable(heading: string, sites: AudienceComparison[], all: Line[]): string {
  const lines = all.filter(([, cell]) => sites.some((site) => cell(site) !== ''));
  if (lines.length === 0) return '';
  const alignRight = sites.some((site) => typeof lines[0][1](site) === 'number');
  return formatTable(lines, [
    { heading, cell: ([label]) => label },
    ...sites.map((site) => ({ heading: site.siteId, cell: ([, cell]: Line) => cell(site), alignRight })),
  ]);
}

function conceptTable({ site, otherSite, concepts }: SiteComparison, count: number): string {
  if (concepts.length === 0) return '';
  const rows = [true, false].flatMap((isHere) =>
    concepts.filter(({ share, otherShare }) => share > otherShare === isHere).slice(0, count),
  );
  return formatTable(rows, [
    { heading: "Share of a person's photos", cell: ({ label }) => label },
    { heading: site!.siteId, cell: ({ share }) => fineShare(share), alignRight: true },
    { heading: otherSite!.siteId, cell: ({ otherShare }) => fineShare(otherShare), alignRight: true },
  ]);
}
